#include "core/engine/engine_host.h"
#include "core/service/trial_run.h"
#include "core/time/zone_database.h"
#include "tests/support/programs.h"
#include "tests/support/test_home.h"

#include <QDir>
#include <QSignalSpy>

namespace kedge::test {

/// The whole engine, with real processes.
class CommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> home_;
    std::unique_ptr<EngineHost> host_;

    Run latestOnceOver(JobId job) const
    {
        const auto isOver = [&] {
            return !home_->history(job).empty() && !home_->history(job).back().isUnfinished();
        };
        return QTest::qWaitFor(isOver, 30'000) ? home_->history(job).back() : Run();
    }

    Run runOnce(const QString& job) const
    {
        return latestOnceOver(must(home_->service->requestRun(home_->apply(job), {})).job);
    }

    void passTo(const char* instant) const
    {
        home_->clock.passTo(at(instant));
        must(home_->service->changeSettings({})); // Has the engine look.
    }

    QString script(const QString& name, const QByteArray& text) const
    {
        const QString path = home_->folder.filePath(name);
        writeFile(path, "#!/bin/sh\n" + text);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

private Q_SLOTS:
    void init()
    {
        home_ = std::make_unique<TestHome>();
        host_ = must(EngineHost::start(home_->home, home_->clock));
    }

    void cleanup() { host_.reset(); }

    void recordsOutputAndExitStatus()
    {
        const Run run = runOnce("'command': 'pwd; cat; sleep 0.1; echo oops >&2; exit 3'");
        QCOMPARE(run.status, RunStatus::Failed);
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(home_->output(run), QDir::homePath().toUtf8() + "\noops\n");
        VERIFY_CONTAINS(explain(runOnce("'command': 'kill -KILL $$'")), "Signal 9");
        VERIFY_CONTAINS(explain(runOnce("'command': 'true; no-such-program'")), "not found");
    }

    void scheduledManualAndTestRunsGetTheSameEnvironment()
    {
        writeFile(expandPath("~/.profile"), "export FROM_PROFILE=yes\n");
        const JobId job = home_->apply(
            "'name': 'A $(job)', 'command': 'env | grep -v ^KEDGE_RUN | sort', 'directory': '/tmp', 'timezone': "
            "'Asia/Tokyo', 'environment': {'OWN': '$HOME; x'}, 'schedules': [{'cron': '0 * * * *'}]");
        passTo("2027-01-04T11:00:00Z");
        const QByteArray scheduled = home_->output(latestOnceOver(job));
        for (const char* line : {"FROM_PROFILE=yes", "OWN=$HOME; x", "PWD=/tmp", "KEDGE_JOB=A $(job)",
                                 "KEDGE_SLOT=2027-01-04T20:00:00+09:00", "KEDGE_LOAD="})
            VERIFY_CONTAINS(scheduled, QString("\n%1\n").arg(line));

        must(home_->service->requestRun(job, {}));
        QCOMPARE(home_->output(latestOnceOver(job)), scheduled);
        const auto trial = must(TrialRun::start(*home_->service, home_->job(job)));
        QTRY_COMPARE(trial->run().status, RunStatus::Succeeded);
        QCOMPARE(contentsOf(trial->logPath()), scheduled);
        QCOMPARE(home_->history(job).size(), 2U);
    }

    void aTestRunAndARealOneNeverOverlap()
    {
        const JobId job = home_->apply("'command': 'sleep 60'");
        auto trial = must(TrialRun::start(*home_->service, home_->job(job)));
        must(home_->service->requestRun(job, {}));
        QTRY_COMPARE(home_->story(job), QStringList{"waiting manual turn"});
        trial.reset();
        QTRY_COMPARE(home_->story(job), QStringList{"running manual"});
        VERIFY_CONTAINS(refusalOf(TrialRun::start(*home_->service, home_->job(job))), "is running");
    }

    void aPythonEnvironmentIsActivated()
    {
        const QString venv = QFileInfo(script("venv/bin/tool", "echo $VIRTUAL_ENV")).path().chopped(4);
        writeFile(venv + "/pyvenv.cfg", "");
        QCOMPARE(home_->output(runOnce("'command': 'tool', 'python': 'venv', 'directory': '" +
                                       home_->folder.path() + "'")),
                 venv.toUtf8() + '\n');

        const QString conda =
            QFileInfo(script("envs/geo/bin/tool", "echo $CONDA_DEFAULT_ENV $GDAL $SET")).path().chopped(4);
        writeFile(conda + "/conda-meta/state", R"({"env_vars": {"SET": "too"}})");
        writeFile(conda + "/etc/conda/activate.d/gdal.sh", "[[ -n $CONDA_PREFIX ]] && export GDAL=ready\n");
        writeFile(expandPath("~/.conda/environments.txt"), conda.toUtf8() + '\n');
        QCOMPARE(home_->output(runOnce("'command': 'tool', 'python': 'geo'")), "geo ready too\n");
    }

    void aTimeoutEndsTheWholeTreePolitelyFirst()
    {
        const QString tree = script("tree", "sleep 60 & echo $!\n"
                                            "env -i sleep 60 & echo $!\n"
                                            "(setsid sleep 60 & echo $!)\n"
                                            "(trap '' TERM; exec sleep 60) & echo $!\n"
                                            "trap 'echo tidied; exit' TERM; wait\n");
        const Run run = runOnce("'timeout': '1s', 'command': '" + tree + "'");
        QCOMPARE(run.status, RunStatus::TimedOut);
        const QByteArrayList lines = home_->output(run).trimmed().split('\n');
        QVERIFY(lines.contains("tidied"));
        for (const QByteArray& line : lines.first(4))
            QVERIFY(line.toInt() > 0 && !isAlive(line.toInt()));
    }

    void cancellingAndQuittingEndARunWithoutARetry()
    {
        const JobId job =
            home_->apply("'command': 'sleep 60', 'retries': 3, 'schedules': [{'cron': '0 * * * *'}]");
        passTo("2027-01-04T11:00:00Z");
        QTRY_COMPARE(home_->story(job), QStringList{"running 11:00"});
        VERIFY_CONTAINS(refusalOf(home_->service->remove(job)), "is running");
        must(home_->service->cancel(job));
        QTRY_COMPARE(home_->story(job), QStringList{"cancelled by-user 11:00"});

        passTo("2027-01-04T12:00:00Z");
        QTRY_COMPARE(home_->story(job).last(), "running 12:00");
        QSignalSpy stopped(host_.get(), &EngineHost::stopped);
        host_->shutDown();
        QTRY_VERIFY(!stopped.isEmpty());
        QCOMPARE(home_->story(job).last(), "interrupted quit 12:00");
    }

    void theFailureCommandRunsAfterTheLastAttempt()
    {
        const JobId job = home_->apply(
            "'command': 'echo evidence; exit 4', 'retries': 1, 'schedules': [{'cron': '0 * * * *'}], "
            "'on_failure': 'echo $KEDGE_STATUS $KEDGE_REASON $(cat) >> ~/told'");
        passTo("2027-01-04T11:00:00Z");
        QTRY_COMPARE(home_->story(job).value(1), "waiting retry retry-delay 11:00");
        passTo("2027-01-04T11:01:00Z");
        QCOMPARE(latestOnceOver(job).exitCode, 4);
        QCOMPARE(contentsOf(expandPath("~/told")), "failed The command ended with exit status 4. evidence\n");
    }

    void theFailureCommandAlsoTellsOfACrash()
    {
        const JobId job =
            home_->apply("'command': 'sleep 60', 'on_failure': 'echo $KEDGE_STATUS >> ~/crashes'");
        must(home_->service->requestRun(job, {}));
        QTRY_COMPARE(home_->story(job), QStringList{"running manual"});
        host_.reset();
        home_->service->settleRunsWithoutEngine();
        host_ = must(EngineHost::start(home_->home, home_->clock));
        QTRY_COMPARE(contentsOf(expandPath("~/crashes")), "interrupted\n");
    }

    void lateOutputIsKeptAndWhatLivesOnIsUnharmed()
    {
        QCOMPARE(home_->output(runOnce("'command': '(sleep 0.3; echo late) & echo early'")), "early\nlate\n");
        QCOMPARE(
            runOnce("'command': '(until test -e ~/over; do sleep 0.05; done; echo more; touch ~/survived) &'")
                .status,
            RunStatus::Succeeded);
        writeFile(expandPath("~/over"), "");
        QTRY_VERIFY(QFile::exists(expandPath("~/survived")));
    }

    void aSlowLoginShellHoldsUpOnlyTheRunThatNeedsIt()
    {
        const JobId going = home_->apply("'name': 'Going', 'command': 'echo; sleep 60'");
        const Run first = must(home_->service->requestRun(going, {}));
        QTRY_COMPARE(home_->output(first), "\n");
        writeFile(expandPath("~/.profile"),
                  "until test -e ~/answer; do sleep 0.05; done; export ANSWERED=yes\n");
        const JobId held =
            must(home_->service->requestRun(home_->apply("'command': 'echo $ANSWERED'"), {})).job;
        QTRY_COMPARE(home_->story(held), QStringList{"running manual"});

        must(home_->service->cancel(going));
        QCOMPARE(latestOnceOver(going).status, RunStatus::Cancelled);
        writeFile(expandPath("~/answer"), "");
        QCOMPARE(home_->output(latestOnceOver(held)), "yes\n");
    }

    void whatIsLeftOfATestRunEndsBeforeItsJobRuns()
    {
        const JobId job = home_->apply("");
        const Child leftover({"setsid", "env", "KEDGE_RUN=of-a-test-run", "sleep", "60"});
        QTRY_VERIFY(contentsOf(QString("/proc/%1/environ").arg(leftover.id())).contains("of-a-test-run"));
        must(tryLockJob(home_->home, job))->setNote("of-a-test-run");
        QCOMPARE(runOnce("").status, RunStatus::Succeeded);
        QVERIFY(!isAlive(leftover.id()));
    }

    void aFolderThatHasGoneIsNamed()
    {
        QTemporaryDir folder;
        const JobId job = home_->apply("'directory': '" + folder.path() + "', 'on_failure': 'echo told'");
        folder.remove();
        must(home_->service->requestRun(job, {}));
        const Run run = latestOnceOver(job);
        VERIFY_CONTAINS(explain(run), "There is no folder " + folder.path());
        VERIFY_CONTAINS(home_->output(run), "told");
    }

    void newZoneRulesAreFollowedAndRepeatNoSlot()
    {
        const QTemporaryDir zones;
        const auto install = [&](const char* like) {
            writeFile(zones.filePath("Test/new"), contentsOf(QString(systemZoneFolder) + like));
            std::rename(qPrintable(zones.filePath("Test/new")), qPrintable(zones.filePath("Test/Town")));
        };
        writeFile(zones.filePath("tzdata.zi"), "Z Test/Town 0 - X\n");
        install("/Etc/UTC");
        const QByteArray usual = qgetenv("TZDIR");
        const auto restore = qScopeGuard([&] {
            qputenv("TZDIR", usual);
            forgetZoneRules();
        });
        qputenv("TZDIR", zones.path().toUtf8());
        forgetZoneRules();
        host_.reset();
        host_ = must(EngineHost::start(home_->home, home_->clock));

        const JobId job = home_->apply("'timezone': 'Test/Town', 'schedules': [{'cron': '0 11,15 * * *'}]");
        QSignalSpy changed(home_->service.get(), &Service::zoneRulesChanged);
        passTo("2027-01-04T11:00:00Z");
        QCOMPARE(latestOnceOver(job).status, RunStatus::Succeeded);

        install("/Etc/GMT+1"); // 11:00 now falls at 12:00 UTC.
        QTRY_COMPARE(changed.size(), 1);
        passTo("2027-01-04T12:00:00Z");
        QTest::qWait(100);
        install("/Etc/GMT-2"); // And 15:00 at 13:00 UTC.
        QTRY_COMPARE(changed.size(), 2);
        passTo("2027-01-04T13:00:00Z");
        QTRY_COMPARE(home_->story(job), (QStringList{"succeeded 11:00", "succeeded 13:00"}));
    }
};
KEDGE_SUITE(CommandTest);

} // namespace kedge::test

#include "command_test.moc"
