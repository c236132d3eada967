#include "core/service/announcer.h"
#include "tests/support/programs.h"
#include "tests/support/test_engine.h"

#include <QSignalSpy>

namespace kedge::test {

class NotificationTest : public QObject {
    Q_OBJECT

    /// The arguments of org.freedesktop.Notifications.Notify.
    enum Argument { ReplacesId = 1, Summary = 3, Body = 4, Actions = 5 };

    struct Scene {
        Scene()
        {
            bus.mockNotifications();
            announcer.emplace(
                *home.service, Announcer::Actions::WithWindow, [this] { return userKnows; },
                bus.connection());
        }

        /// With no socket in this test, any change of the service's own has it look at the store.
        void letAnnouncerLook() const { must(home.service->changeSettings({})); }

        void run(JobId job, const Outcome& outcome)
        {
            must(home.service->requestRun(job, {}));
            engine.tick();
            engine.going.front()->end(outcome);
            engine.tick();
            letAnnouncerLook();
        }

        QList<QVariantList> sent() const { return bus.callsOf("Notify"); }

        PrivateBus bus;
        TestHome home;
        TestEngine engine{home};
        bool userKnows = false;
        std::optional<Announcer> announcer;
    };

private Q_SLOTS:
    void failuresAreFoldedIntoOneThatTheRecoveryReplaces()
    {
        Scene s;
        const JobId job = s.home.apply("");
        s.run(job, {});
        s.run(job, {RunStatus::Failed, Reason::CannotStart, "No <b>R&D</b> folder."});
        s.run(job, {RunStatus::TimedOut});
        s.run(job, {});
        s.run(job, {});
        QTRY_COMPARE(s.sent().size(), 3);

        const auto sent = s.sent();
        QCOMPARE(sent[0][Summary], "“Job” failed");
        VERIFY_CONTAINS(sent[0][Body].toString(), "No &lt;b&gt;R&amp;D&lt;/b&gt; folder.");
        QCOMPARE(sent[0][Actions].toStringList().mid(2), (QStringList{"log", "Open log", "run", "Run now"}));
        QCOMPARE(sent[1][Summary], "“Job” has failed 2 times in a row");
        QCOMPARE(sent[2][Summary], "“Job” works again");
        QCOMPARE((QVariantList{sent[0][ReplacesId], sent[1][ReplacesId], sent[2][ReplacesId]}),
                 (QVariantList{0U, 1U, 1U}));
    }

    void aDismissedFailureComesBackOnlyAfterHours()
    {
        Scene s;
        const JobId job = s.home.apply("");
        s.run(job, {RunStatus::Failed});
        QTRY_COMPARE(s.sent().size(), 1);
        s.bus.emitSignal("NotificationClosed", "uu", {1U, 2U});
        QTest::qWait(200);

        s.run(job, {RunStatus::Failed});
        s.home.clock.passTo(s.home.clock.now() + 24h);
        s.run(job, {RunStatus::Failed});
        QTRY_COMPARE(s.sent().size(), 2);
        QCOMPARE(s.sent()[1][Summary], "“Job” has failed 3 times in a row");
    }

    void theActionsOpenTheLogAndRunTheJob()
    {
        Scene s;
        const JobId job = s.home.apply("");
        QSignalSpy opened(&*s.announcer, &Announcer::openRequested);
        s.run(job, {RunStatus::Failed});
        QTRY_COMPARE(s.sent().size(), 1);
        QTest::qWait(100);

        s.bus.emitSignal("ActionInvoked", "us", {99U, "run"});
        s.bus.emitSignal("ActionInvoked", "us", {1U, "log"});
        QTRY_COMPARE(opened.size(), 1);
        QCOMPARE(opened[0][1].value<RunId>(), s.home.history(job)[0].id);
        QCOMPARE(s.home.history(job).size(), 1U);
        s.bus.emitSignal("ActionInvoked", "us", {1U, "run"});
        QTRY_COMPARE(s.home.story(job).last(), "waiting manual workload");
    }

    void aMissedSlotOffersToRunAndManyAreOneNotification()
    {
        Scene s;
        s.home.apply("'schedules': [{'frequency': 'hourly', 'interval': 100}]");
        for (const char* name : {"A", "B", "C", "D"})
            s.home.apply(QString("'name': '%1', 'schedules': [{'cron': '0 14 * * *'}]").arg(name));
        for (const char* wake : {"2027-01-04T12:00:00Z", "2027-01-04T15:00:00Z"}) {
            s.home.clock.sleepTo(at(wake));
            s.engine.tick();
            s.letAnnouncerLook();
        }
        QTRY_COMPARE(s.sent().size(), 2);
        QCOMPARE(s.sent()[0][Summary], "“Job” missed its 11:00 run");
        QCOMPARE(s.sent()[0][Body], "The computer was asleep.");
        QVERIFY(s.sent()[0][Actions].toStringList().contains("Run now"));
        QCOMPARE(s.sent()[1][Body], "4 slots were missed: “A”, “B”, “C” and 1 more.");
    }

    void saysNothingOfAnAttemptThatIsRetriedOrOfWhatTheUserSees()
    {
        Scene s;
        const JobId retried =
            s.home.apply("'name': 'Retried', 'retries': 1, 'schedules': [{'cron': '0 11 * * *'}]");
        s.engine.runUntil(at("2027-01-04T11:00:00Z"));
        s.engine.finish(retried, RunStatus::Failed);
        s.letAnnouncerLook();
        s.engine.runUntil(at("2027-01-04T11:01:00Z"));
        s.engine.finish(retried);
        s.letAnnouncerLook();
        s.userKnows = true;
        s.run(s.home.apply("'name': 'Watched'"), {RunStatus::Failed});
        s.userKnows = false;
        must(s.home.service->changeSettings({{Setting::Notifications, "off"}}));
        s.run(s.home.apply("'name': 'Silenced'"), {RunStatus::Failed});

        s.announcer->tell("last", "Last", {});
        QTRY_VERIFY(!s.sent().isEmpty());
        QCOMPARE(s.sent()[0][Summary], "Last");
    }

    void withNoServiceItHandsTheMessageBack()
    {
        const PrivateBus empty;
        for (const QDBusConnection& bus : {empty.connection(), QDBusConnection::sessionBus()}) {
            Notifier notifier(bus);
            QSignalSpy undelivered(&notifier, &Notifier::undelivered);
            notifier.show({"a", "One"});
            notifier.show({"b", "Two"});
            QTRY_COMPARE(undelivered.size(), 2);
        }
    }
};
KEDGE_SUITE(NotificationTest);

} // namespace kedge::test

#include "notification_test.moc"
