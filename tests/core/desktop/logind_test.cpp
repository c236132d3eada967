#include "core/engine/engine_host.h"
#include "tests/support/programs.h"
#include "tests/support/test_home.h"

#include <QDBusArgument>

namespace kedge::test {

class LogindTest : public QObject {
    Q_OBJECT

    PrivateBus bus_;

    bool isSleepHeldOff() const
    {
        const auto inhibitors =
            bus_.call("org.freedesktop.login1.Manager", "ListInhibitors").first().value<QDBusArgument>();
        inhibitors.beginArray();
        return !inhibitors.atEnd();
    }

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", bus_.address().toUtf8());
        bus_.mock("org.freedesktop.login1", "/org/freedesktop/login1", {"--template", "logind"});
    }

    void wakingIsActedOnThoughTheTimerHasLongToGo()
    {
        TestHome home;
        const JobId witness = home.apply("'name': 'Witness'");
        const JobId job = home.apply("'schedules': [{'cron': '0 * * * *'}]");
        const auto host = must(EngineHost::start(home.home, home.clock));
        must(home.service->requestRun(witness, {}));
        QTRY_COMPARE(home.story(witness), QStringList{"succeeded manual"});

        bus_.emitSignal("PrepareForSleep", "b", {true});
        home.clock.sleepTo(at("2027-01-04T13:30:00Z"));
        QTest::qWait(100);
        QCOMPARE(home.story(job), QStringList());
        bus_.emitSignal("PrepareForSleep", "b", {false});
        QTRY_COMPARE(home.story(job), (QStringList{"missed asleep 11:00 x3", "succeeded catch-up 13:00"}));
    }

    void idleSleepIsHeldOffJustWhileARunIsGoing()
    {
        const TestHome home;
        const JobId job = home.apply("'command': 'sleep 60'");
        const auto host = must(EngineHost::start(home.home, home.clock));
        QTRY_VERIFY(!isSleepHeldOff());

        must(home.service->requestRun(job, {}));
        QTRY_VERIFY(isSleepHeldOff());
        QCOMPARE(bus_.callsOf("Inhibit").last(),
                 (QVariantList{"idle", "Kedge", "A job is running", "block"}));
        must(home.service->cancel(job));
        QTRY_VERIFY(!isSleepHeldOff());
    }
};
KEDGE_SUITE(LogindTest);

} // namespace kedge::test

#include "logind_test.moc"
