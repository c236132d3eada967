#pragma once

#include "core/schedule/cron.h"

namespace kedge {

struct ParsedCron {
    CronFields fields;
    /// Where the day of the month stands, for a caller that finds that it never comes.
    CronError dayField;
};

tl::expected<ParsedCron, CronError> parseCronFields(const QString& expression);

} // namespace kedge
