#include "core/time/clock.h"

#include "core/platform/system_clocks.h"

namespace kedge {

Moment SystemClock::now() const
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

Clock::Uptime SystemClock::uptime() const
{
    using std::chrono::floor;
    const auto awake = floor<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
    return {awake, floor<std::chrono::milliseconds>(timeSinceBoot()) - awake};
}

} // namespace kedge
