#include "tests/support/programs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

#include <csignal>

namespace kedge::test {

class CtlTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Installation> kedge_;

    QJsonDocument show(const QString& job = "Job") const
    {
        return kedge_->ctl({"show", job, "--json"}).json();
    }

    static void addRowsWithAndWithoutEngine()
    {
        QTest::addColumn<bool>("hasEngine");
        QTest::newRow("with an engine") << true;
        QTest::newRow("without one") << false;
    }

private Q_SLOTS:
    void init()
    {
        kedge_ = std::make_unique<Installation>();
        kedge_->clockShows = at("2026-07-26T10:23:00-04:00");
    }

    void aResetNeedsYesAndApplyingTwiceChangesNothing()
    {
        const QJsonValue created =
            kedge_->apply({"'timezone': null, 'schedules': [{'frequency': 'daily'}]"}, {"--json"}).json()[0];
        QCOMPARE(created["timezone_source"], "system");
        QCOMPARE(created["next_run"], "2026-07-27T11:00:00-04:00");

        kedge_->clockShows = at("2026-07-26T15:10:00-04:00");
        const QString moved = "'timezone': 'europe/stockholm', 'schedules': [{'frequency': 'daily'}]";
        const Ended refused = kedge_->apply({moved}, {"--json"});
        QCOMPARE(refused.status, 3);
        QCOMPARE(refused.json()[0]["warnings"][0]["code"], "anchor-reset");
        const Ended dry = kedge_->apply({moved}, {"--dry-run", "--yes"});
        VERIFY_CONTAINS(dry.out,
                        "was 2026-07-27T11:00:00-04:00 and becomes 2026-07-27T22:00:00+02:00. Keep 11:00");
        QCOMPARE(show()["timezone"], "America/New_York");

        QCOMPARE(kedge_->apply({moved}, {"--yes"}).status, 0);
        kedge_->clockShows = at("2026-07-26T19:10:00-04:00");
        QCOMPARE(kedge_->apply({moved}, {"--json"}).json()[0]["change"], "unchanged");
        QCOMPARE(show()["next_run"], "2026-07-27T22:00:00+02:00");
    }

    void oneBadJobStopsTheWholeFile()
    {
        const Ended ended =
            kedge_->apply({"'name': 'Good'", "'name': 'Bad', 'schedules': [{'cron': '0 25 * * *'}]",
                           "'timezone': 'Europe/Olso'"});
        QCOMPARE(ended.status, 2);
        QCOMPARE(ended.out, "");
        VERIFY_CONTAINS(ended.err, "Job “Bad”, schedule 1, “cron”: Hour");
        VERIFY_CONTAINS(ended.err, "  0 25 * * *\n    ^^\n");
        VERIFY_CONTAINS(ended.err, "“Europe/Oslo”");
        QCOMPARE(kedge_->ctl({"list", "--json"}).json().array().size(), 0);
    }

    void badArgumentsGiveStatus2()
    {
        for (const QStringList& arguments :
             QList<QStringList>{{},
                                {"lsit"},
                                {"list", "--jsno"},
                                {"show"},
                                {"show", "Nobody"},
                                {"apply", "/nowhere"},
                                {"apply", "/tmp"},
                                {"next"},
                                {"next", "--frequency", "daily", "--interval", "0"},
                                {"config", "colour"},
                                {"config", "workload", "many"},
                                {"project", "P", "--timezone", "Mars"}}) {
            const Ended ended = kedge_->ctl(arguments);
            QVERIFY2(ended.status == 2 && ended.out.isEmpty() && !ended.err.isEmpty(),
                     qPrintable(arguments.join(u' ')));
        }
    }

    void anExportGivesTheSameSlotsInAnotherHome()
    {
        QCOMPARE(kedge_->ctl({"project", "Austin", "--timezone", "America/Chicago"}).status, 0);
        QCOMPARE(
            kedge_
                ->apply(
                    {"'name': 'A', 'project': 'Austin', 'timezone': null, 'schedules': [{'frequency': 'monthly'}, "
                     "{'frequency': 'minutely', 'interval': 7}, {'frequency': 'weekly', 'start': '2027-03-07T03:00', 'load': 'full'}]",
                     "'name': 'B', 'archived': true, 'timeout': '30m', 'schedules': [{'cron': '@daily', 'paused': true}]"})
                .status,
            0);
        const QString file = kedge_->folder.filePath("export.json");
        writeFile(file, kedge_->ctl({"export"}).out.toUtf8());

        Installation other;
        other.clockShows = kedge_->clockShows = at("2026-09-13T18:47:10Z");
        QCOMPARE(other.ctl({"apply", file}).status, 0);
        QCOMPARE(other.ctl({"list", "--json"}).out, kedge_->ctl({"list", "--json"}).out);
        QCOMPARE(kedge_->ctl({"apply", file, "--json"}).json()[0]["change"], "unchanged");
        QCOMPARE(kedge_->ctl({"export", "B"}).json()["jobs"].toArray().size(), 1);
    }

    void pausingArchivingAndDeleting()
    {
        kedge_->apply({"'schedules': [{'name': 'soon', 'cron': '0 15 * * *'}, {'frequency': 'weekly'}]"});
        QCOMPARE(kedge_->ctl({"pause", "Job", "--schedule", "soon"}).status, 0);
        QCOMPARE(show()["next_run"], "2026-08-02T15:00:00+00:00");
        kedge_->ctl({"pause", "Job"});
        QVERIFY(show()["next_run"].isNull());
        VERIFY_CONTAINS(kedge_->ctl({"resume", "Job", "--schedule", "late"}).err, "Use “soon” or 2");
        kedge_->ctl({"resume", "Job"});
        VERIFY_CONTAINS(kedge_->ctl({"list"}).out, "2026-07-26T15:00:00+00:00");

        QCOMPARE(kedge_->ctl({"archive", "Job"}).status, 0);
        QCOMPARE(kedge_->ctl({"unarchive", "Job"}).status, 3);
        QCOMPARE(show()["archived"], true);
        QCOMPARE(kedge_->ctl({"unarchive", "Job", "--yes"}).status, 0);
        QCOMPARE(kedge_->ctl({"delete", "Job"}).status, 3);
        VERIFY_CONTAINS(kedge_->ctl({"show", "Job"}).out, "Every Sunday at 15:00");
        QCOMPARE(kedge_->ctl({"delete", "Job", "--yes"}).status, 0);
        QCOMPARE(kedge_->ctl({"show", "Job"}).status, 2);
    }

    void aProjectsZoneMovesItsFollowersAfterAReview()
    {
        kedge_->ctl({"config", "timezone", "asia/tokyo"});
        QCOMPARE(kedge_->ctl({"config", "timezone"}).out, "Asia/Tokyo\n");
        kedge_->apply({"'name': 'Follower', 'project': 'P', 'timezone': 'project'",
                       "'project': 'P', 'timezone': null"});
        const Ended asked = kedge_->ctl({"project", "P", "--timezone", "Europe/Oslo"});
        QCOMPARE(asked.status, 3);
        VERIFY_CONTAINS(asked.out, "Follower");
        QCOMPARE(kedge_->ctl({"project", "P", "--timezone", "Europe/Oslo", "--yes"}).status, 0);
        QCOMPARE(show("Follower")["timezone"], "Europe/Oslo");
        QCOMPARE(show()["timezone"], "Asia/Tokyo");
    }

    void runStreamsBothOutputsAndWaits_data() { addRowsWithAndWithoutEngine(); }
    void runStreamsBothOutputsAndWaits()
    {
        QFETCH(bool, hasEngine);
        const auto engine = hasEngine ? kedge_->serve() : nullptr;
        kedge_->apply(
            {"'command': 'echo load=$KEDGE_LOAD; sleep 0.1; echo oops >&2; test $KEDGE_LOAD', 'schedules': [{'name': 'rebuild', 'load': 'full'}]"});
        const Ended good = kedge_->ctl({"run", "Job", "--schedule", "rebuild"});
        QCOMPARE(std::tie(good.status, good.out, good.err), std::tuple(0, "load=full\n", "oops\n"));
        QCOMPARE(kedge_->ctl({"logs", "Job"}).out, "load=full\noops\n");
        QCOMPARE(kedge_->ctl({"run", "Job"}).status, 1);

        const QJsonObject latest = kedge_->history().first().toObject();
        QCOMPARE(latest["status"], "failed");
        QCOMPARE(latest["trigger"], "manual");
        QCOMPARE(latest["exit_code"], 1);
        QVERIFY(latest["slot"].isNull() && latest["started"].toString().startsWith("2026-07-26T14:2"));
    }

    void aRunCanBeFollowedAndCancelledButNotDoubled_data() { addRowsWithAndWithoutEngine(); }
    void aRunCanBeFollowedAndCancelledButNotDoubled()
    {
        QFETCH(bool, hasEngine);
        const auto engine = hasEngine ? kedge_->serve() : nullptr;
        kedge_->apply({"'command': 'echo $$; sleep 60'"});
        const auto runner = kedge_->start("kedgectl", {"run", "Job"});
        const QByteArray shell = runner->readLine();
        const auto follower = kedge_->start("kedgectl", {"logs", "Job", "--follow"});
        QCOMPARE(follower->readLine(), shell);
        QCOMPARE(kedge_->ctl({"run", "Job"}).status, 1);

        QCOMPARE(kedge_->ctl({"cancel", "Job"}).status, 0);
        QVERIFY(!isAlive(shell.toInt()));
        QCOMPARE(runner->wait(), 1);
        QCOMPARE(follower->wait(), 0);

        const auto interrupted = kedge_->start("kedgectl", {"run", "Job"});
        interrupted->readLine();
        QCOMPARE(interrupted->end(SIGINT), 1);
        QCOMPARE(kedge_->latestStatus(), "cancelled");
        QCOMPARE(kedge_->history().size(), 2);
    }

    void aRunIsInterruptedOnlyOnceItsOwnerIsDead()
    {
        kedge_->apply({"'command': 'echo $$; exec env -i sleep 60'"});
        const auto runner = kedge_->start("kedgectl", {"run", "Job"});
        const int command = runner->readLine().toInt();
        const auto engine = kedge_->serve();
        QCOMPARE(kedge_->ctl({"serve"}).status, 1);
        QCOMPARE(kedge_->latestStatus(), "running");

        runner->end(SIGKILL);
        QTRY_COMPARE(kedge_->latestStatus(), "interrupted");
        QVERIFY(!isAlive(command));
    }

    void aDamagedStoreIsRefusedAndItsBackupRestored()
    {
        kedge_->apply({""});
        auto engine = kedge_->serve();
        QTRY_VERIFY(!QDir(kedge_->folder.filePath("home/backups")).entryList({"kedge-*"}).isEmpty());
        engine.reset();
        writeFile(kedge_->store(), "not a database");
        for (const char* command : {"list", "serve"})
            VERIFY_CONTAINS(kedge_->ctl({command}).err, "is damaged");
        QCOMPARE(kedge_->start("kedge", {"--background"})->wait(), 1);
        QCOMPARE(kedge_->ctl({"restore"}).status, 3);
        QCOMPARE(contentsOf(kedge_->store()), "not a database");
        QCOMPARE(kedge_->ctl({"restore", "--yes"}).status, 0);
        QCOMPARE(show()["name"], "Job");
    }
};
KEDGE_SUITE(CtlTest);

} // namespace kedge::test

#include "ctl_test.moc"
