#include "app/ctl/commands.h"
#include "app/ctl/review_output.h"
#include "app/terminal/terminal.h"
#include "core/base/tr.h"
#include "core/time/zone_database.h"

#include <QFileInfo>

namespace kedge::ctl {
namespace {

Result<Zone> zoneToUse(const Home& home, const Clock& clock, const Arguments& arguments)
{
    if (arguments.timezone)
        return Zone::find(*arguments.timezone);
    // Opening a store would create one.
    if (!QFileInfo::exists(home.storeFile()))
        return DefaultZones{std::nullopt, systemZone()}.choose().zone;
    return Service::open(home, clock)
        .and_then([](const auto& service) { return service->defaultZones(); })
        .map([](const DefaultZones& zones) { return zones.choose().zone; });
}

Result<Instant> instantOr(const std::optional<QString>& text, Instant otherwise)
{
    return text ? parseRfc3339(*text).map([](const Timestamp& time) { return time.instant; }) : otherwise;
}

Result<Timing> timingOf(const Arguments& arguments, const Zone& zone, Instant now)
{
    if (arguments.cron.has_value() == arguments.frequency.has_value())
        return badInput(Tr::tr("Give either --cron or --frequency."));
    if (arguments.cron) {
        if (arguments.interval || arguments.start)
            return badInput(Tr::tr("--interval and --start go with --frequency, not with --cron."));
        return Cron::parse(*arguments.cron).map_error([&](const CronError& error) {
            return Error{Error::Kind::BadInput,
                         error.message + markedExpression(*arguments.cron, error.position, error.length)};
        });
    }
    return parseKeyword<Frequency>(*arguments.frequency).and_then([&](Frequency frequency) -> Result<Timing> {
        const auto savedWith = [&](std::optional<WallTime> start) {
            return Timing(Recurrence::savedAt(now, zone, frequency, arguments.interval.value_or(1), start));
        };
        return arguments.start ? parseWallTime(*arguments.start).map(savedWith) : savedWith(std::nullopt);
    });
}

} // namespace

Ending next(const Home& home, const Clock& clock, const Arguments& arguments)
{
    const auto zone = zoneToUse(home, clock, arguments);
    if (!zone)
        return fail(zone.error());
    const auto now = instantOr(arguments.now, clock.instant());
    auto after = now.and_then([&](Instant saved) { return instantOr(arguments.after, saved); });
    const auto timing = after.and_then([&](Instant) { return timingOf(arguments, *zone, *now); });
    if (!timing)
        return fail(timing.error());
    if (!nextSlot(*timing, *zone, *after))
        return badInput(Tr::tr("This has no run before the year 10000. Shorten the interval."));

    for (const Slot& slot : nextSlots(*timing, *zone, *after, arguments.count.value_or(reviewedRuns)))
        print(toRfc3339(slot.at, *zone));
    return Exit::Done;
}

} // namespace kedge::ctl
