#pragma once

#include "core/base/keyword.h"
#include "core/time/zone.h"

namespace kedge {

/// Where a job's zone came from.
enum class ZoneSource { Job, Project, Account, System, Utc };
template <>
inline constexpr std::array keywords<ZoneSource>{"job", "project", "account", "system", "utc"};

struct ChosenZone {
    Zone zone;
    ZoneSource source = ZoneSource::Utc;
};

/// The zones that stand in for a job that has none of its own.
struct DefaultZones {
    std::optional<Zone> account;
    std::optional<Zone> system;

    ChosenZone choose() const;
    /// The zone of the clocks that the user is looking at.
    Zone viewer() const { return system.value_or(choose().zone); }
};

/// "your account's zone"
QString describe(ZoneSource source);

} // namespace kedge
