#include "core/schedule/sentence.h"

#include "core/base/tr.h"
#include "core/schedule/cron_sentence.h"
#include "core/time/time_words.h"

namespace kedge {
namespace {

QString recurrenceSentence(const Recurrence& rule)
{
    const int count = rule.interval;
    const date::year_month_day day{dayOf(rule.anchor.wall)};
    const QString clock = clockText(timeOfDay(rule.anchor.wall));
    switch (rule.frequency) {
    case Frequency::Minutely: return Tr::tr("Every %n minute(s)", nullptr, count);
    case Frequency::Hourly: {
        const QString hours = Tr::tr("Every %n hour(s)", nullptr, count);
        return clock.endsWith(":00") ? hours
                                     : Tr::tr("%1 at %2", "every hour at :15").arg(hours, clock.last(3));
    }
    case Frequency::Daily: return Tr::tr("Every %n day(s) at %1", nullptr, count).arg(clock);
    case Frequency::Weekly:
        return Tr::tr("Every %n week(s) on %1 at %2", nullptr, count)
            .arg(weekdayName(date::weekday{dayOf(rule.anchor.wall)}), clock);
    case Frequency::Monthly:
        return Tr::tr("Every %n month(s) on the %1 at %2", nullptr, count)
            .arg(ordinalDay(static_cast<unsigned>(day.day())), clock);
    case Frequency::Yearly: break;
    }
    return Tr::tr("Every %n year(s) on %1 %2 at %3", nullptr, count)
        .arg(QString::number(static_cast<unsigned>(day.day())), monthName(day.month()), clock);
}

} // namespace

QString sentence(const Timing& timing)
{
    if (const auto* cron = std::get_if<Cron>(&timing))
        return cronSentence(cron->fields());
    if (const auto* recurrence = std::get_if<Recurrence>(&timing))
        return recurrenceSentence(*recurrence);
    return Tr::tr("On demand");
}

} // namespace kedge
