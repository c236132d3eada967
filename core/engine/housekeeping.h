#pragma once

#include "core/store/store.h"

namespace kedge {

/// However old they are, a job keeps this many runs.
inline constexpr int runsAlwaysKept = 100;

/// Removes history and logs older than the retention setting, a little at a time so that no slot is held up.
Result<> pruneHistory(Store& store, const Home& home, Moment now);

/// Makes a backup if the newest is a day old, or if there is none and there are jobs to lose.
Result<> backUpIfDue(Store& store, const Home& home, Instant now);

} // namespace kedge
