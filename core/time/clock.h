#pragma once

#include "core/time/instant.h"

namespace kedge {

class Clock {
public:
    /// Time since boot. Unlike now(), neither part ever steps.
    struct Uptime {
        std::chrono::milliseconds awake{};
        std::chrono::milliseconds asleep{};
    };

    virtual ~Clock() = default;

    virtual Moment now() const = 0;
    virtual Uptime uptime() const = 0;

    Instant instant() const { return toInstant(now()); }
};

class SystemClock final : public Clock {
public:
    Moment now() const override;
    Uptime uptime() const override;
};

} // namespace kedge
