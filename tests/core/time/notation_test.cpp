#include "core/time/time_words.h"
#include "tests/support/suite.h"

namespace kedge::test {

class NotationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void instantsCarryTheZonesOffset()
    {
        QCOMPARE(toRfc3339(at("2026-07-27T15:00:00Z"), zone("America/New_York")),
                 "2026-07-27T11:00:00-04:00");
        QCOMPARE(toRfc3339(at("2026-07-27 15:00:00.75+0000"), Zone()), "2026-07-27T15:00:00+00:00");
        const Instant old = at("1970-06-01T12:00:00Z");
        QCOMPARE(at(toRfc3339(old, zone("Africa/Monrovia"))), old);
    }

    void refusesTimesThatAreAmbiguousOrDoNotExist()
    {
        for (const char* text :
             {"2027-03-01T06:00:00", "2027-02-30T06:00:00Z", "2027-03-01T24:00:00Z", "tomorrow", ""})
            VERIFY_CONTAINS(refusalOf(parseRfc3339(text)), "is not an instant");
        VERIFY_CONTAINS(refusalOf(parseWallTime("01/03/2027 06:00")), "2027-03-01T06:00");
        VERIFY_CONTAINS(refusalOf(parseWallTime("2027-05-01T06:00Z")), "Write it as 2027-05-01T06:00");
        QCOMPARE(wall("2027-03-01 6:00:00"), wall("2027-03-01T06:00"));
    }

    void durationsNeedAUnit()
    {
        QCOMPARE(must(parseDuration("1 hour 30 MIN")), 90min);
        QCOMPARE(toNotation(must(parseDuration("90061s"))), "1d1h1m1s");
        for (const char* text : {"30", "", "1.5h", "-5m", "1 0m", "m", "500ms", "9999999999999999999d"})
            VERIFY_CONTAINS(refusalOf(parseDuration(text)), "is not a length of time");
    }

    void timesAreToldFromNow()
    {
        const Instant now = at("2027-01-04T23:30:00Z");
        QCOMPARE(nearbyText(now + 1h, Zone(), now), "Tomorrow 00:30");
        QCOMPARE(nearbyText(now + 1h, zone("America/New_York"), now), "Today 19:30");
        QCOMPARE(nearbyText(now + 24h * 400, Zone(), now), "Tue 8 Feb 2028, 23:30");
        QCOMPARE(relativeText(now + 45s, now), "in 45 s");
        QCOMPARE(relativeText(now + 3h + 19min + 5s, now), "in 3 h 20 min");
        QCOMPARE(relativeText(now - 25h, now), "1 day ago");
    }
};
KEDGE_SUITE(NotationTest);

} // namespace kedge::test

#include "notation_test.moc"
