#pragma once

#include "core/time/zone.h"

#include <QStringList>

#include <vector>

namespace kedge {

/// A zone as a picker lists it.
struct ZoneEntry {
    QString name;
    QString city;
    QString country;
    std::chrono::seconds offset{};
    /// Its abbreviations and its long name: EST, EDT, Eastern Standard Time.
    QStringList otherNames;
    /// False for old names, and for zones that are no place.
    bool isListed = false;
};

/// Finds zones by city, country, name, abbreviation or offset.
class ZoneSearch {
public:
    /// Offsets are those in force at `now`.
    explicit ZoneSearch(Instant now);

    /// The best matches first. An empty query lists the current zones from west to east.
    std::vector<ZoneEntry> find(const QString& query) const;

private:
    std::vector<ZoneEntry> entries_;
};

} // namespace kedge
