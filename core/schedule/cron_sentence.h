#pragma once

#include "core/schedule/cron.h"

namespace kedge {

/// Says what the fields select, not how they were written: */45 is "at :00 and :45".
QString cronSentence(const CronFields& fields);

} // namespace kedge
