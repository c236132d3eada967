#pragma once

#include "core/job/run.h"

namespace kedge {

inline constexpr std::size_t entriesForAdvice = 20;

/// What to change about a job whose slots are often skipped or missed. Empty for any other. `history` has the
/// newest first.
QString adviceOn(const Job& job, const std::vector<Run>& history);

} // namespace kedge
