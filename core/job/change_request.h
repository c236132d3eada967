#pragma once

#include "core/job/draft.h"

namespace kedge {

/// Changes that are reviewed together, and saved all or none.
struct ChangeRequest {
    std::vector<JobDraft> jobs;
    std::vector<ProjectDraft> projects;
    /// As in a job file: a draft replaces the stored job of its name.
    bool matchesByName = false;
};

} // namespace kedge
