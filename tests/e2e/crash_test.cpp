#include "core/store/connection.h"
#include "tests/support/programs.h"

#include <QJsonArray>
#include <QThread>

#include <csignal>
#include <random>

namespace kedge::test {

class CrashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killingTheEngineAroundASlotDoublesNothingAndLeavesNothing()
    {
        Installation kedge;
        const QString starts = kedge.folder.filePath("starts");
        const QString children = kedge.folder.filePath("children");
        Instant slot = at("2027-01-04T10:00:00Z");
        kedge.clockShows = slot + 1s;
        QCOMPARE(
            kedge
                .apply(
                    {QString(
                         "'command': 'echo $KEDGE_SLOT >> %1; setsid sleep 60 & echo $! >> %2; sleep 0.04; kill $!', "
                         "'schedules': [{'cron': '* * * * *', 'missed': 'skip'}]")
                         .arg(starts, children)})
                .status,
            0);

        std::mt19937 random(scaled("KEDGE_SEED", 1));
        const int kills = scaled("KEDGE_KILLS", 20);
        for (int round = 0; round < kills; ++round) {
            slot += 1min;
            kedge.clockShows = slot - 250ms;
            const QDeadlineTimer moment(230ms + 1ms * (random() % 100));
            auto engine = kedge.serve();
            QThread::msleep(moment.remainingTime());
            engine->end(SIGKILL);

            // Half of the time the clock is back before the slot, which is the surest way to run it twice.
            kedge.clockShows = slot + (random() % 2 == 0 ? -100ms : 1000ms);
            engine = kedge.serve();
            QTRY_VERIFY_WITH_TIMEOUT(kedge.history().size() == round + 1 && kedge.latestStatus() != "running",
                                     20'000);
            QTest::qWait(150);
            QCOMPARE(engine->end(SIGTERM), 0);
            for (const QByteArray& child : contentsOf(children).simplified().split(' '))
                QVERIFY2(!isAlive(child.toInt()), child);
        }

        const QStringList started = QString(contentsOf(starts)).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(QSet(started.begin(), started.end()).size(), started.size());
        QMap<QString, int> endings;
        for (const QJsonValue run : kedge.history()) {
            const QString status = run["status"].toString();
            QVERIFY2(status == "interrupted" ||
                         (status == "succeeded" && started.contains(run["slot"].toString())),
                     qPrintable(status));
            ++endings[status];
        }
        qInfo() << kills << "kills:" << endings;
        QCOMPARE(kedge.history().size(), kills);
        QCOMPARE(Connection(kedge.store(), Connection::Access::ReadOnly, 1s)
                     .value<QString>("PRAGMA integrity_check"),
                 "ok");
    }
};
KEDGE_SUITE(CrashTest);

} // namespace kedge::test

#include "crash_test.moc"
