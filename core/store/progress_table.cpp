#include "core/store/progress_table.h"

#include "core/store/slot_key_columns.h"

#define KEDGE_SELECT_PROGRESS                                                                                \
    "SELECT schedule_id, job_id, armed_at, due_at, settled_at, last_key_time, last_key_zone FROM progress "

namespace kedge {
namespace {

Progress readProgress(Connection::Row& row)
{
    Progress progress;
    row.into(progress.schedule, progress.job, progress.armed, progress.due, progress.settled);
    progress.last = takeSlotKey(row);
    return progress;
}

} // namespace

std::vector<Progress> ProgressTable::all()
{
    return connection_.rows(KEDGE_SELECT_PROGRESS, readProgress);
}

std::optional<Progress> ProgressTable::find(ScheduleId schedule)
{
    return connection_.row(KEDGE_SELECT_PROGRESS "WHERE schedule_id = ?", readProgress, schedule);
}

std::vector<Progress> ProgressTable::dueBy(Instant now)
{
    return connection_.rows(KEDGE_SELECT_PROGRESS "WHERE due_at <= ?", readProgress, now);
}

std::vector<Progress> ProgressTable::aheadOf(Instant now)
{
    return connection_.rows(KEDGE_SELECT_PROGRESS "WHERE accounted_at > ?", readProgress, now);
}

std::optional<Instant> ProgressTable::earliestDue()
{
    return connection_.value<std::optional<Instant>>("SELECT min(due_at) FROM progress");
}

void ProgressTable::save(const Progress& progress)
{
    connection_.run(
        "REPLACE INTO progress (schedule_id, job_id, armed_at, due_at, last_key_time, last_key_zone, "
        "accounted_at, settled_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        progress.schedule, progress.job, progress.armed, progress.due, timeColumn(progress.last),
        zoneColumn(progress.last), progress.accountedUntil(), progress.settled);
}

void ProgressTable::remove(ScheduleId schedule)
{
    connection_.run("DELETE FROM progress WHERE schedule_id = ?", schedule);
}

} // namespace kedge
