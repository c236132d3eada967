#include "core/time/zone.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/time/zone_database.h"
#include "core/time/zone_rules.h"

namespace kedge {
namespace {

/// No offset from UTC is larger than this, and no change of offset either.
constexpr auto widestOffset = 24h;

} // namespace

Result<Zone> Zone::find(const QString& name)
{
    const QString typed = name.trimmed().replace(u' ', u'_');
    if (Zone zone = restore(typed); zone.isKnown())
        return zone;
    const QString advice = Tr::tr("Use an IANA name such as “America/New_York” or “Europe/Berlin”.");
    return badInput(
        Tr::tr("There is no time zone %1. %2").arg(quoted(name), suggestion(typed, zoneNames(), advice)));
}

Zone Zone::restore(const QString& name)
{
    Zone zone;
    if (name.compare(zone.name_, Qt::CaseInsensitive) == 0)
        return zone;
    auto [spelling, rules] = lookUpZone(name);
    zone.isKnown_ = rules != nullptr;
    zone.name_ = rules ? spelling : name;
    zone.rules_ = std::move(rules);
    return zone;
}

QString Zone::canonicalName() const
{
    if (rules_)
        return rules_->name();
    return isKnown_ ? QStringLiteral("Etc/UTC") : name_;
}

ZonePeriod Zone::periodAt(Instant instant) const
{
    return rules_ ? rules_->periodAt(instant) : ZonePeriod{ZoneRules::earliest, ZoneRules::latest, 0s};
}

Instant Zone::toInstant(WallTime wall) const
{
    // The first period that has not ended by this wall time either shows it or begins by jumping over it.
    ZonePeriod period = periodAt(Instant{wall.time_since_epoch()} - widestOffset);
    while (period.toInstant(wall) >= period.end)
        period = periodAt(period.end);
    return std::max(period.toInstant(wall), period.begin);
}

Instant Zone::toInstant(WallTime wall, const ZonePeriod& likely) const
{
    const Instant guess = likely.toInstant(wall);
    return guess >= likely.begin + widestOffset && guess < likely.end ? guess : toInstant(wall);
}

} // namespace kedge
