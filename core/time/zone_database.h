#pragma once

#include "core/time/zone.h"

#include <QStringList>

#include <optional>

namespace kedge {

inline constexpr const char* systemZoneFolder = "/usr/share/zoneinfo";

/// $TZDIR, as for the C library, or the system's zone folder.
QString zoneFolder();

/// Every name, old ones included, in alphabetical order.
QStringList zoneNames();

/// The name's proper spelling and its rules, which are null if there is no such zone. Safe from any thread.
std::pair<QString, std::shared_ptr<const ZoneRules>> lookUpZone(const QString& name);

/// Has later look-ups read the zone files again.
void forgetZoneRules();

/// The zone of this computer's clock, if it has an IANA name. Honours $TZ.
std::optional<Zone> systemZone();

} // namespace kedge
