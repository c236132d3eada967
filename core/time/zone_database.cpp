#include "core/time/zone_database.h"

#include "core/time/zone_rules.h"

#include <QFile>

#include <algorithm>
#include <map>
#include <mutex>
#include <vector>

namespace kedge {
namespace {

struct ZoneName {
    QByteArray spelling;
    QByteArray target;
};

struct ZoneCache {
    std::mutex mutex;
    std::vector<ZoneName> names;
    std::map<QString, std::pair<QString, std::shared_ptr<const ZoneRules>>> found;
};

ZoneCache& zoneCache()
{
    static ZoneCache cache;
    return cache;
}

/// The folder also holds files that are not zones (localtime, posixrules), and may lack the old names.
/// Its index has the truth: "Z name …" for a zone and "L target name" for another name of one.
const std::vector<ZoneName>& indexedNames(ZoneCache& cache)
{
    QFile index(zoneFolder() + "/tzdata.zi");
    if (!cache.names.empty() || !index.open(QIODevice::ReadOnly))
        return cache.names;
    while (!index.atEnd()) {
        const QByteArray line = index.readLine();
        if (!line.startsWith("Z ") && !line.startsWith("L "))
            continue;
        const QByteArrayList words = line.trimmed().split(' ');
        if (words.size() >= 3 && words[1] != "Factory")
            cache.names.push_back({words[0] == "Z" ? words[1] : words[2], words[1]});
    }
    return cache.names;
}

} // namespace

QString zoneFolder()
{
    const QString folder = qEnvironmentVariable("TZDIR");
    return folder.isEmpty() ? systemZoneFolder : folder;
}

QStringList zoneNames()
{
    const std::scoped_lock lock(zoneCache().mutex);
    QStringList names;
    for (const ZoneName& name : indexedNames(zoneCache()))
        names << name.spelling;
    names.sort();
    return names;
}

std::pair<QString, std::shared_ptr<const ZoneRules>> lookUpZone(const QString& name)
{
    ZoneCache& cache = zoneCache();
    const std::scoped_lock lock(cache.mutex);
    if (const auto known = cache.found.find(name); known != cache.found.end())
        return known->second;

    const std::vector<ZoneName>& names = indexedNames(cache);
    const QByteArray wanted = name.toUtf8();
    const auto match = std::ranges::find_if(
        names, [&](const ZoneName& each) { return each.spelling.compare(wanted, Qt::CaseInsensitive) == 0; });
    auto rules = match == names.end() ? nullptr : ZoneRules::read(zoneFolder(), match->target);
    if (!rules)
        return {};
    return cache.found[name] = {match->spelling, std::move(rules)};
}

void forgetZoneRules()
{
    const std::scoped_lock lock(zoneCache().mutex);
    zoneCache().names.clear();
    zoneCache().found.clear();
}

std::optional<Zone> systemZone()
{
    // $TZ may also name a zone by its file.
    const QString name = QString::fromUtf8(QTimeZone::systemTimeZoneId()).section("zoneinfo/", -1);
    const Zone zone = Zone::restore(name);
    return zone.isKnown() ? std::optional(zone) : std::nullopt;
}

} // namespace kedge
