#pragma once

#include "core/job/job.h"
#include "core/store/connection.h"

namespace kedge {

/// How far an active schedule's slots are accounted for.
struct Progress {
    ScheduleId schedule{};
    JobId job{};
    /// No slot up to here is owed: the schedule was saved or resumed then, or the clock set back to it.
    Instant armed;
    /// The latest slot accounted for since. As a key, it moves with the zone's rules.
    std::optional<SlotKey> last;
    /// When the next slot is due. It only says when to look: what fires is worked out afresh.
    std::optional<Instant> due;

    /// Set while the clock is behind where it once was: up to here, every slot was settled before it went
    /// back. If the clock was wrong and leaps forward again, those slots have not been missed.
    std::optional<Instant> settled;

    Instant accountedUntil() const { return last ? std::max(armed, last->instant()) : armed; }
};

class ProgressTable {
public:
    explicit ProgressTable(Connection& connection) : connection_(connection) {}

    std::vector<Progress> all();
    std::optional<Progress> find(ScheduleId schedule);
    std::vector<Progress> dueBy(Instant now);
    /// Those that have got further than the clock, which must have been set back.
    std::vector<Progress> aheadOf(Instant now);
    std::optional<Instant> earliestDue();

    void save(const Progress& progress);
    void remove(ScheduleId schedule);

private:
    Connection& connection_;
};

} // namespace kedge
