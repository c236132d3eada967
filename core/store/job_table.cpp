#include "core/store/job_table.h"

#include "core/job/task_json.h"
#include "core/store/change_table.h"

#include <QJsonDocument>

#include <algorithm>

#define KEDGE_SELECT_JOBS                                                                                    \
    "SELECT id, revision, name, project, zone, follows_project_zone, archived, task FROM jobs "
#define KEDGE_SELECT_SCHEDULES                                                                                     \
    "SELECT job_id, id, name, missed, load, paused, cron, frequency, interval, anchor_wall, anchor_at, has_start " \
    "FROM schedules "

namespace kedge {
namespace {

auto jobReader(const Connection& connection)
{
    return [&connection](Connection::Row& row) {
        Job job;
        row.into(job.id, job.revision, job.name, job.project);
        job.zone = Zone::restore(row.take<QString>());
        row.into(job.followsProjectZone, job.archived);

        JsonReader reader(QJsonDocument::fromJson(row.take<QByteArray>()).object(), job.name);
        job.task = readTask(reader);
        if (!reader.finish() || (job.task.command.isEmpty() && !job.task.import))
            connection.throwDamaged(job.name);
        return job;
    };
}

auto scheduleReader(const Connection& connection)
{
    return [&connection](Connection::Row& row) {
        JobId job{};
        Schedule schedule;
        std::optional<QString> expression;
        std::optional<Frequency> frequency;
        row.into(job, schedule.id, schedule.name, schedule.missed, schedule.load, schedule.paused, expression,
                 frequency);
        if (expression) {
            auto cron = Cron::parse(*expression);
            if (!cron)
                connection.throwDamaged(cron.error().message);
            schedule.timing = std::move(*cron);
        } else if (frequency) {
            Recurrence rule{*frequency};
            row.into(rule.interval, rule.anchor.wall, rule.anchor.instant, rule.hasStart);
            if (rule.interval < 1 || rule.interval > longestInterval)
                connection.throwDamaged(QString::number(rule.interval));
            schedule.timing = rule;
        }
        return std::pair{job, std::move(schedule)};
    };
}

/// NULL has SQLite choose the id.
template <typename Id>
std::optional<Id> unlessNew(Id id)
{
    return id == Id{} ? std::nullopt : std::optional(id);
}

} // namespace

std::vector<Job> JobTable::all()
{
    std::vector<Job> jobs = connection_.rows(KEDGE_SELECT_JOBS "ORDER BY id", jobReader(connection_));
    for (auto& [id, schedule] :
         connection_.rows(KEDGE_SELECT_SCHEDULES "ORDER BY job_id, position", scheduleReader(connection_))) {
        if (const auto job = std::ranges::lower_bound(jobs, id, {}, &Job::id);
            job != jobs.end() && job->id == id)
            job->schedules.push_back(std::move(schedule));
    }
    return jobs;
}

std::optional<Job> JobTable::find(JobId id)
{
    auto job = connection_.row(KEDGE_SELECT_JOBS "WHERE id = ?", jobReader(connection_), id);
    if (job) {
        for (auto& [owner, schedule] :
             connection_.rows(KEDGE_SELECT_SCHEDULES "WHERE job_id = ? ORDER BY position",
                              scheduleReader(connection_), id))
            job->schedules.push_back(std::move(schedule));
    }
    return job;
}

std::optional<JobId> JobTable::idOf(const QString& name)
{
    return connection_.value<std::optional<JobId>>("SELECT id FROM jobs WHERE name = ?", name);
}

std::vector<JobId> JobTable::ids()
{
    return connection_.column<JobId>("SELECT id FROM jobs");
}

QStringList JobTable::names()
{
    const auto names = connection_.column<QString>("SELECT name FROM jobs");
    return {names.begin(), names.end()};
}

std::vector<JobId> JobTable::followersOf(const QString& project)
{
    return connection_.column<JobId>(
        "SELECT id FROM jobs WHERE project = ? AND follows_project_zone ORDER BY name", project);
}

Job JobTable::save(Job job)
{
    const bool isNew = job.id == JobId{};
    ++job.revision;
    connection_.run(R"(
        INSERT INTO jobs (id, revision, name, project, zone, follows_project_zone, archived, task)
        VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, name = excluded.name, project = excluded.project,
            zone = excluded.zone, follows_project_zone = excluded.follows_project_zone, archived = excluded.archived,
            task = excluded.task)",
                    unlessNew(job.id), job.revision, job.name, job.project, job.zone.name(),
                    job.followsProjectZone, job.archived,
                    QJsonDocument(toJson(job.task)).toJson(QJsonDocument::Compact));
    if (isNew) {
        job.id = connection_.value<JobId>("SELECT last_insert_rowid()");
    } else {
        for (const ScheduleId stored :
             connection_.column<ScheduleId>("SELECT id FROM schedules WHERE job_id = ?", job.id)) {
            if (!job.schedule(stored))
                connection_.run("DELETE FROM schedules WHERE id = ?", stored);
        }
    }
    for (std::size_t position = 0; position < job.schedules.size(); ++position)
        job.schedules[position].id = saveSchedule(job.id, position, job.schedules[position]);
    ChangeTable(connection_).note(job.id);
    return job;
}

ScheduleId JobTable::saveSchedule(JobId job, std::size_t position, const Schedule& schedule)
{
    const auto* cron = std::get_if<Cron>(&schedule.timing);
    const auto* rule = std::get_if<Recurrence>(&schedule.timing);
    const Recurrence values = rule ? *rule : Recurrence();
    const auto ifRecurring = [&](const auto& value) { return rule ? std::optional(value) : std::nullopt; };
    connection_.run(R"(
        INSERT INTO schedules (id, job_id, position, name, missed, load, paused, cron, frequency, interval,
            anchor_wall, anchor_at, has_start)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET position = excluded.position, name = excluded.name, missed = excluded.missed,
            load = excluded.load, paused = excluded.paused, cron = excluded.cron, frequency = excluded.frequency,
            interval = excluded.interval, anchor_wall = excluded.anchor_wall, anchor_at = excluded.anchor_at,
            has_start = excluded.has_start)",
                    unlessNew(schedule.id), job, position, schedule.name, schedule.missed, schedule.load,
                    schedule.paused, cron ? std::optional(cron->expression()) : std::nullopt,
                    ifRecurring(values.frequency), ifRecurring(values.interval),
                    ifRecurring(values.anchor.wall), ifRecurring(values.anchor.instant),
                    ifRecurring(values.hasStart));
    return schedule.id == ScheduleId{} ? connection_.value<ScheduleId>("SELECT last_insert_rowid()")
                                       : schedule.id;
}

void JobTable::remove(JobId id)
{
    connection_.run("DELETE FROM jobs WHERE id = ?", id);
    ChangeTable(connection_).note(id);
}

} // namespace kedge
