#pragma once

#include "core/schedule/timing.h"
#include "core/store/connection.h"

// A slot's key takes two columns, a time and a zone. Both are NULL where there is none.
namespace kedge {

inline std::optional<SlotKey> takeSlotKey(Connection::Row& row)
{
    const auto time = row.take<std::optional<qint64>>();
    auto zone = row.take<QString>();
    return time ? std::optional(SlotKey{std::chrono::seconds(*time), std::move(zone)}) : std::nullopt;
}

inline std::optional<qint64> timeColumn(const std::optional<SlotKey>& key)
{
    return key ? std::optional<qint64>(key->time.count()) : std::nullopt;
}

inline std::optional<QString> zoneColumn(const std::optional<SlotKey>& key)
{
    return key ? std::optional(key->zone) : std::nullopt;
}

} // namespace kedge
