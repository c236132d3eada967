#pragma once

#include "core/base/result.h"
#include "core/time/instant.h"

#include <memory>

namespace kedge {

class ZoneRules;

/// A stretch of time, from `begin` up to `end`, through which a zone's offset from UTC holds.
struct ZonePeriod {
    Instant begin;
    Instant end;
    std::chrono::seconds offset{};

    WallTime toWall(Instant instant) const { return WallTime{instant.time_since_epoch() + offset}; }
    Instant toInstant(WallTime wall) const { return Instant{wall.time_since_epoch() - offset}; }
};

/// An IANA time zone, under the rules that were installed when it was looked up. Cheap to copy.
class Zone {
public:
    /// UTC.
    Zone() = default;

    /// Takes old names and any letter case. An unknown name is refused with the nearest ones.
    static Result<Zone> find(const QString& name);
    /// For a name that was stored. If this system lacks the zone, the name is kept and isKnown() is false.
    static Zone restore(const QString& name);

    const QString& name() const { return name_; }
    bool isKnown() const { return isKnown_; }
    /// The name that all names of this zone lead to: Europe/Kyiv for Europe/Kiev.
    QString canonicalName() const;
    bool isSamePlaceAs(const Zone& other) const { return canonicalName() == other.canonicalName(); }

    ZonePeriod periodAt(Instant instant) const;
    WallTime toWall(Instant instant) const { return periodAt(instant).toWall(instant); }

    /// A wall time that the clocks jump over is the jump. One that occurs twice is the first time.
    Instant toInstant(WallTime wall) const;
    /// The same, without a look-up if the answer lies well inside `likely`.
    Instant toInstant(WallTime wall, const ZonePeriod& likely) const;

    bool operator==(const Zone& other) const { return name_ == other.name_; }

private:
    QString name_ = QStringLiteral("UTC");
    bool isKnown_ = true;
    std::shared_ptr<const ZoneRules> rules_;
};

} // namespace kedge
