#pragma once

#include <QString>

// What the kernel knows, so that no particular desktop service is needed.
namespace kedge {

/// Whether there is a default route, over IPv4 or IPv6.
bool hasNetwork(const QString& netFolder = "/proc/net");

/// True too for a computer that has no battery.
bool hasMainsPower(const QString& supplyFolder = "/sys/class/power_supply");

} // namespace kedge
