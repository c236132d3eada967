#pragma once

#include "core/import/write/destination.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace kedge::importing {

/// Writes blocks on a thread of its own while the next are being read. Writing is the slower half.
class WritePipe {
public:
    explicit WritePipe(Destination& destination);
    ~WritePipe();

    /// Takes the block and leaves a used one in its place. Throws what the destination has thrown.
    void push(std::unique_ptr<Block>& block);
    /// Waits until all is written.
    void drain();

private:
    void work();
    void waitUntil(std::unique_lock<std::mutex>& lock, const std::function<bool()>& holds);

    Destination& destination_;
    std::mutex mutex_;
    std::condition_variable changed_;
    /// The first is the one being written.
    std::deque<std::unique_ptr<Block>> queue_;
    std::size_t queuedBytes_ = 0;
    std::vector<std::unique_ptr<Block>> used_;
    std::exception_ptr failure_;
    bool isClosing_ = false;
    std::thread thread_;
};

} // namespace kedge::importing
