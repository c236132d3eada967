#pragma once

#include "core/job/draft.h"
#include "core/job/problem.h"

namespace kedge {

inline constexpr qsizetype longestName = 200;
inline constexpr std::size_t mostSchedules = 100;

/// What is wrong with a name for a job, a project or a schedule. Empty if nothing is.
QString nameProblem(const QString& name);

/// What can be told from the draft's text alone, timings apart.
std::vector<Problem> validate(const JobDraft& draft);

} // namespace kedge
