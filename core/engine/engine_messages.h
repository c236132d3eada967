#pragma once

#include <QByteArray>

// The lines that pass over the engine's socket. They only say "look at the store": all else is in there.
namespace kedge::message {

/// Either way.
inline constexpr const char* storeChanged = "changed";
/// From the engine.
inline constexpr const char* zoneRulesChanged = "zones";
/// From the engine, followed by a space and the trouble. Alone, it says that the trouble is over.
inline constexpr const char* trouble = "trouble";

} // namespace kedge::message
