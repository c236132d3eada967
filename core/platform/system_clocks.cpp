#include "core/platform/system_clocks.h"

#include <ctime>
#include <sys/timerfd.h>

namespace kedge {

std::chrono::nanoseconds timeSinceBoot()
{
    timespec time{};
    ::clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

ClockStepWatcher::ClockStepWatcher()
    : timer_(::timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC)),
      notifier_(timer_.number(), QSocketNotifier::Read)
{
    connect(&notifier_, &QSocketNotifier::activated, this, [this] {
        std::uint64_t expiries = 0;
        [[maybe_unused]] const auto cancelled = ::read(timer_.number(), &expiries, sizeof expiries);
        arm();
        Q_EMIT stepped();
    });
    arm();
}

void ClockStepWatcher::arm()
{
    // The timer is never meant to expire. Setting the clock cancels it, and that makes it readable.
    constexpr std::time_t tenYears = 315'360'000;
    itimerspec never{};
    never.it_value.tv_sec = std::time(nullptr) + tenYears;
    ::timerfd_settime(timer_.number(), TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, nullptr);
}

} // namespace kedge
