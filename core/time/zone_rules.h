#pragma once

#include "core/time/zone.h"

#include <QTimeZone>

#include <date/tz.h>

namespace kedge {

/// One zone file, read whole.
class ZoneRules {
public:
    static constexpr Instant earliest = date::sys_days{date::year{-30000} / date::January / 1};
    static constexpr Instant latest = date::sys_days{date::year{30000} / date::January / 1};

    /// Null if the file is missing or is no zone file.
    static std::shared_ptr<const ZoneRules> read(const QString& folder, const QString& name);

    ZoneRules(QString name, std::unique_ptr<date::time_zone> table, QByteArray closingRule);
    ~ZoneRules();

    const QString& name() const { return name_; }
    ZonePeriod periodAt(Instant instant) const;

private:
    QString name_;
    std::unique_ptr<date::time_zone> table_;
    /// The daylight saving rule that holds after the table of changes ends, if any.
    QByteArray closingRule_;
};

} // namespace kedge
