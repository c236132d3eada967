#pragma once

#include "core/job/job.h"
#include "core/store/connection.h"

namespace kedge {

class JobTable {
public:
    explicit JobTable(Connection& connection) : connection_(connection) {}

    /// In the order of their creation.
    std::vector<Job> all();
    std::optional<Job> find(JobId id);
    std::optional<JobId> idOf(const QString& name);
    std::vector<JobId> ids();
    QStringList names();
    std::vector<JobId> followersOf(const QString& project);

    /// Returns the job as stored, with its ids and its new revision.
    Job save(Job job);
    /// With its history.
    void remove(JobId id);

private:
    ScheduleId saveSchedule(JobId job, std::size_t position, const Schedule& schedule);

    Connection& connection_;
};

} // namespace kedge
