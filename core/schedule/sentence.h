#pragma once

#include "core/schedule/timing.h"

namespace kedge {

/// "Every weekday at 06:00". Times are on the clocks of the schedule's zone.
QString sentence(const Timing& timing);

} // namespace kedge
