#pragma once

#include "core/base/result.h"
#include "core/platform/descriptor.h"

#include <optional>

namespace kedge {

/// An exclusive lock that the system frees when its holder dies. QLockFile would guess at that from a
/// process id and the file's age, and a reused id or a clock step misleads it.
class FileLock {
public:
    /// Nothing if someone holds it, this process included.
    static Result<std::optional<FileLock>> tryAcquire(const QString& path);

    FileLock(FileLock&&) noexcept = default;
    FileLock& operator=(FileLock&&) noexcept = default;
    ~FileLock();

    /// A few bytes that a holder leaves for the next.
    QByteArray note() const;
    void setNote(const QByteArray& note);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

} // namespace kedge
