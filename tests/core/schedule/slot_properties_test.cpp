#include "core/schedule/sentence.h"
#include "core/time/zone_database.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <random>

namespace kedge::test {

class SlotPropertiesTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{static_cast<unsigned>(scaled("KEDGE_SEED", 1))};

    int below(int bound) { return static_cast<int>(random_() % bound); }
    QString oneOf(const QStringList& choices) { return choices[below(static_cast<int>(choices.size()))]; }

    /// Mostly within hours of a change of the clocks, where faults live.
    Instant trickyInstant(const Zone& in)
    {
        const Instant somewhere = at("2005-01-01T00:00:00Z") + 1h * below(40 * 365 * 24);
        const Instant change = in.periodAt(somewhere).end;
        return (change < somewhere + 24h * 3650 ? change : somewhere) + 1s * (below(5 * 3600) - 4 * 3600);
    }

    Timing anyTiming(const Zone& in, Instant now)
    {
        if (below(2) == 0) {
            return must(Cron::parse(QStringList{
                oneOf({"*", "0", "30", "*/20", "15,45"}), oneOf({"*", "*", "0-3", "2", "22-2", "*/2"}),
                oneOf({"*", "*", "*", "L", "1,15", "*/2"}), oneOf({"*", "*", "*", "3,10"}),
                oneOf({"*", "*", "*", "0", "5L", "1-5"})}
                                        .join(u' ')));
        }
        const WallTime start =
            std::chrono::floor<std::chrono::minutes>(in.toWall(now)) + 1min * below(300) - 24h * below(3);
        return Recurrence::savedAt(now, in, static_cast<Frequency>(below(6)), 1 + below(3) * below(40),
                                   below(2) == 0 ? std::optional(start) : std::nullopt);
    }

private Q_SLOTS:
    void inEveryZoneSlotsRiseAndDoNotDependOnWhenOneAsks()
    {
        for (const QString& name : zoneNames()) {
            const Zone in = zone(name);
            for (int round = 0; round < 12; ++round) {
                const Instant now = trickyInstant(in);
                const Timing timing = anyTiming(in, now);
                const QByteArray which = (name + ' ' + toRfc3339(now, in) + ' ' + sentence(timing)).toUtf8();
                const std::vector<Slot> slots = nextSlots(timing, in, now, 12);
                QVERIFY2(slots.size() == 12, which);
                Instant previous = now;
                for (const Slot& slot : slots) {
                    QVERIFY2(slot.at > previous, which);
                    for (const Instant asked :
                         {slot.at - 1s, previous + 1s * static_cast<std::int64_t>(
                                                            random_() % (slot.at - previous).count())})
                        QVERIFY2(nextSlot(timing, in, asked) == slot, which);
                    QVERIFY2(SlotKey::of(slot, timing, in).instant() == slot.at, which);
                    previous = slot.at;
                }
            }
        }
    }

    /// Watches the clocks minute by minute, which shares no arithmetic with the code under test.
    void inEveryZoneCronFiresWhenTheClocksFirstReachAMatch()
    {
        for (const QString& name : zoneNames()) {
            const Zone in = zone(name);
            const Instant from = std::chrono::floor<std::chrono::minutes>(trickyInstant(in)) - 3h;
            const int minuteStep = std::array{1, 7, 20, 60}[below(4)];
            const int hourStep = 1 + below(3);
            const Cron cron = must(Cron::parse(QString("*/%1 */%2 * * *").arg(minuteStep).arg(hourStep)));

            WallTime reached = in.toWall(from);
            for (Instant now = from + 1min; now < from + 10h; now += 1min) {
                bool fires = false;
                while (reached < in.toWall(now)) {
                    reached += 1min;
                    const auto minute = timeOfDay(reached) / 1min;
                    fires = fires || (minute % 60 % minuteStep == 0 && minute / 60 % hourStep == 0);
                }
                QVERIFY2(fires == (cron.next(in, now - 1min)->at == now),
                         qPrintable(name + ' ' + toRfc3339(now, in)));
            }
        }
    }

    void anyExpressionIsRefusedInPlaceOrFires()
    {
        using rc::gen::container;
        const auto token = rc::gen::element<std::string>("*", "*", "*", "1", "2", "5", "7", "30", "31", "0",
                                                         "-", "/", ",", "L", "W", "#", "?", "feb", "sun");
        const auto field = rc::gen::weightedOneOf<std::vector<std::string>>(
            {{6, container<std::vector<std::string>>(1, rc::gen::element<std::string>("*", "2", "7"))},
             {2, container<std::vector<std::string>>(3, token)},
             {1, container<std::vector<std::string>>(2, token)}});
        QVERIFY(rc::check([&] {
            for (int round = 0; round < 30; ++round) {
                QString expression;
                for (int index = 0; index < 5; ++index) {
                    for (const std::string& each : *field)
                        expression += QString::fromStdString(each);
                    expression += u' ';
                }
                if (const auto cron = Cron::parse(expression)) {
                    RC_ASSERT(cron->next(Zone(), Instant{}).has_value());
                    RC_ASSERT(!sentence(*cron).contains(u'%'));
                } else {
                    RC_ASSERT(cron.error().length > 0);
                    RC_ASSERT(cron.error().position >= 0);
                    RC_ASSERT(cron.error().position + cron.error().length <= expression.size());
                }
            }
        }));
    }

    void theLongestIntervalsEndInsteadOfOverflowing()
    {
        const Instant now = at("2027-01-04T10:23:00Z");
        QVERIFY(!Recurrence::savedAt(now, Zone(), Frequency::Yearly, longestInterval).next(Zone(), now));
        QCOMPARE(
            nextSlots(Recurrence::savedAt(now, Zone(), Frequency::Weekly, longestInterval), Zone(), now, 9)
                .size(),
            4U);
    }
};
KEDGE_SUITE(SlotPropertiesTest);

} // namespace kedge::test

#include "slot_properties_test.moc"
