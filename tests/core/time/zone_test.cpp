#include "core/time/zone_database.h"
#include "core/time/zone_search.h"
#include "tests/support/suite.h"

#include <ctime>

namespace kedge::test {

class ZoneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesOldNamesAndAnyCase()
    {
        QCOMPARE(zone(" america/new york ").name(), "America/New_York");
        QCOMPARE(zone("utc").name(), "UTC");
        QVERIFY(zone("Europe/Kiev").isSamePlaceAs(zone("EUROPE/KYIV")));
        QVERIFY(zone("Etc/UTC").isSamePlaceAs(Zone()));
        QVERIFY(!zone("Europe/Oslo").isSamePlaceAs(zone("Europe/London")));
    }

    void refusesWhatIsNoZone()
    {
        VERIFY_CONTAINS(refusalOf(Zone::find("Europe/Stokholm")), "Did you mean “Europe/Stockholm”");
        VERIFY_CONTAINS(refusalOf(Zone::find("Tokyo")), "“Asia/Tokyo”");
        for (const char* name : {"", "localtime", "posixrules", "Factory", "tzdata.zi", "Europe",
                                 "../zoneinfo/UTC", "right/UTC", "+02:00"})
            VERIFY_CONTAINS(refusalOf(Zone::find(name)), "There is no time zone");
    }

    void aStoredZoneThatIsGoneKeepsItsName()
    {
        const Zone gone = Zone::restore("Atlantis/Capital");
        QVERIFY(!gone.isKnown());
        QCOMPARE(gone.name(), "Atlantis/Capital");
    }

    /// The C library reads the same files with code of its own, the rule after 2037 included.
    void agreesWithTheCLibraryInEveryZone()
    {
        const QByteArray own = qgetenv("TZ");
        for (const QString& name : zoneNames()) {
            const Zone each = zone(name);
            qputenv("TZ", ':' + each.canonicalName().toUtf8());
            ::tzset();
            for (Instant from = at("2020-01-01T00:00:00Z"); from < at("2046-01-01T00:00:00Z");) {
                const ZonePeriod period = each.periodAt(from);
                for (const Instant probe : {from, std::min(period.end - 1s, from + 24h * 3000)}) {
                    const std::time_t seconds = probe.time_since_epoch().count();
                    std::tm parts{};
                    ::localtime_r(&seconds, &parts);
                    QVERIFY2(parts.tm_gmtoff == period.offset.count(),
                             qPrintable(name + ' ' + toRfc3339(probe, Zone())));
                }
                QVERIFY(period.begin <= from && from < period.end);
                from = period.end;
            }
        }
        qputenv("TZ", own);
    }

    void aSkippedTimeIsTheJumpAndARepeatedOneTheFirst()
    {
        const Zone newYork = zone("America/New_York");
        QCOMPARE(newYork.toInstant(wall("2027-03-14T02:30")), at("2027-03-14T03:00:00-04:00"));
        QCOMPARE(newYork.toInstant(wall("2027-11-07T01:30")), at("2027-11-07T01:30:00-04:00"));
        QCOMPARE(newYork.toInstant(wall("2040-03-11T02:30")), at("2040-03-11T03:00:00-04:00"));
        QCOMPARE(zone("Pacific/Apia").toInstant(wall("2011-12-30T11:00")), at("2011-12-31T00:00:00+14:00"));
    }

    void isFoundByCityCountryNameOrOffset()
    {
        const ZoneSearch search(at("2027-01-04T00:00:00Z"));
        const auto best = [&](const char* query) { return search.find(query).at(0).name; };
        QCOMPARE(best("são paulo"), "America/Sao_Paulo");
        QCOMPARE(best("sweden"), "Europe/Stockholm");
        QCOMPARE(best("europe/kiev"), "Europe/Kiev");
        QCOMPARE(best("utc"), "UTC");
        QCOMPARE(best("UTC+5:45"), "Asia/Kathmandu");
        QCOMPARE(best("−0330"), "America/St_Johns");
        QVERIFY(search.find("est").at(0).isListed);
        QVERIFY(search.find("atlantis").empty());
    }
};
KEDGE_SUITE(ZoneTest);

} // namespace kedge::test

#include "zone_test.moc"
