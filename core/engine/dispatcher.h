#pragma once

#include "core/job/run.h"

namespace kedge {

/// The longest that one catch-up run holds up the next.
inline constexpr auto catchUpHold = 5min;

/// The pause before a retry that follows `earlierAttempts` failures.
std::chrono::seconds retryDelay(int earlierAttempts);

/// What a job may ask for before it runs.
struct Conditions {
    std::function<bool()> hasNetwork;
    std::function<bool()> hasMainsPower;
};

/// Decides which waiting runs may start now. Show it the oldest first.
class Dispatcher {
public:
    Dispatcher(const std::vector<Run>& running, int workload, Conditions conditions, Moment now);

    bool isFull() const { return std::ssize(busyJobs_) >= workload_; }
    bool holdsCatchUps() const { return catchUpsHeldUntil_ > now_; }

    /// Reason::None if it may start.
    Reason whyWait(const Run& run, const Task& task);
    void noteStart(const Run& run, Moment started);

    /// When the passing of time alone may free a run that has to wait.
    std::optional<Moment> lookAgainAt() const;

private:
    Reason waitUntil(Moment moment, Reason reason);

    int workload_;
    Conditions conditions_;
    Moment now_;
    std::vector<JobId> busyJobs_;
    Moment catchUpsHeldUntil_ = Moment::min();
    std::optional<Moment> lookAgain_;
};

} // namespace kedge
