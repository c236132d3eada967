#include "core/time/zone_search.h"

#include "core/base/text.h"
#include "core/time/zone_database.h"

#include <QFile>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

namespace kedge {
namespace {

std::optional<std::chrono::seconds> offsetIn(const QString& query)
{
    static const QRegularExpression form("^(?:utc|gmt)? ?([+−-]) ?(\\d{1,2})(?::?(\\d\\d))?$");
    const auto match = form.match(query);
    if (!match.hasMatch())
        return std::nullopt;
    const std::chrono::seconds size = 1h * match.captured(2).toInt() + 1min * match.captured(3).toInt();
    return match.captured(1) == "+" ? size : -size;
}

QHash<QString, QString> countriesByZone()
{
    QHash<QString, QString> countries;
    QFile table(zoneFolder() + "/zone.tab");
    if (!table.open(QIODevice::ReadOnly))
        return countries;
    for (const QString& line : QString::fromUtf8(table.readAll()).split(u'\n')) {
        const QStringList fields = line.split(u'\t');
        if (fields.size() >= 3 && !line.startsWith(u'#'))
            countries.insert(fields[2], QLocale::territoryToString(QLocale::codeToTerritory(fields[0])));
    }
    return countries;
}

QStringList otherNamesOf(const Zone& zone, Instant now)
{
    const QTimeZone named(zone.name().toUtf8());
    const QDateTime time = QDateTime::fromSecsSinceEpoch(now.time_since_epoch().count(), Qt::UTC);
    return {named.abbreviation(time), named.abbreviation(time.addMonths(6)),
            named.displayName(QTimeZone::StandardTime, QTimeZone::LongName)};
}

/// Lower is better.
std::optional<int> rankOf(const ZoneEntry& entry, const QString& query)
{
    const QString city = foldedForSearch(entry.city);
    const QString name = foldedForSearch(entry.name);
    if (entry.isListed) {
        if (city == query || name == query)
            return 0;
        // Ahead of the old zones named EST and MST, which keep no summer time.
        if (entry.otherNames.contains(query, Qt::CaseInsensitive))
            return 1;
        if (city.startsWith(query))
            return 2;
        if (foldedForSearch(entry.country).contains(query) || name.contains(query))
            return 3;
        if (foldedForSearch(entry.otherNames.value(2)).contains(query))
            return 4;
    }
    return name.contains(query) ? std::optional(5) : std::nullopt;
}

} // namespace

ZoneSearch::ZoneSearch(Instant now)
{
    const QHash<QString, QString> countries = countriesByZone();
    for (const QString& name : zoneNames()) {
        const Zone zone = Zone::restore(name);
        if (!zone.isKnown())
            continue;
        const bool isListed = countries.contains(name) || name == "UTC";
        entries_.push_back({name, name.section(u'/', -1).replace(u'_', u' '),
                            countries.value(name, countries.value(zone.canonicalName())),
                            zone.periodAt(now).offset, isListed ? otherNamesOf(zone, now) : QStringList(),
                            isListed});
    }
    std::ranges::sort(entries_, {},
                      [](const ZoneEntry& entry) { return std::tie(entry.offset, entry.city); });
}

std::vector<ZoneEntry> ZoneSearch::find(const QString& query) const
{
    const QString wanted = foldedForSearch(query);
    const auto offset = offsetIn(wanted);
    std::vector<std::pair<int, const ZoneEntry*>> ranked;
    for (const ZoneEntry& entry : entries_) {
        if (wanted.isEmpty() || offset) {
            if (entry.isListed && entry.offset == offset.value_or(entry.offset))
                ranked.emplace_back(0, &entry);
        } else if (const auto rank = rankOf(entry, wanted)) {
            ranked.emplace_back(*rank, &entry);
        }
    }
    std::ranges::sort(ranked);

    std::vector<ZoneEntry> found;
    found.reserve(ranked.size());
    for (const auto& [rank, entry] : ranked)
        found.push_back(*entry);
    return found;
}

} // namespace kedge
