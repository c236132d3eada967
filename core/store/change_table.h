#pragma once

#include "core/job/job.h"
#include "core/store/connection.h"

namespace kedge {

enum class ChangeNumber : qint64 {};

/// Lets a reader find which jobs have changed, without reading them all.
class ChangeTable {
public:
    explicit ChangeTable(Connection& connection) : connection_(connection) {}

    /// JobId{} stands for settings and projects.
    void note(JobId job) { connection_.run("REPLACE INTO changes (job_id) VALUES (?)", job); }

    ChangeNumber latest() { return connection_.value<ChangeNumber>("SELECT max(number) FROM changes"); }

    /// Deleted jobs too.
    std::vector<JobId> since(ChangeNumber seen)
    {
        return connection_.column<JobId>("SELECT job_id FROM changes WHERE number > ?", seen);
    }

private:
    Connection& connection_;
};

} // namespace kedge
