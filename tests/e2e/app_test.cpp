#include "tests/support/programs.h"

#include <QDBusVariant>
#include <QJsonArray>

#include <csignal>

namespace kedge::test {

class AppTest : public QObject {
    Q_OBJECT

    static bool hasEngine(const Installation& kedge)
    {
        return QFileInfo::exists(kedge.folder.filePath("home/locks/engine.socket"));
    }

    static QString mainWindowOn(const Screen& screen)
    {
        for (const QString& id : screen.xdotool({"search", "--onlyvisible", "--name", "^Kedge$"})
                                     .split(u'\n', Qt::SkipEmptyParts)) {
            if (screen.xdotool({"getwindowgeometry", id})
                    .section("Geometry: ", 1)
                    .section(u'x', 0, 0)
                    .toInt() > 600)
                return id;
        }
        return {};
    }

private Q_SLOTS:
    void aJobSavedWithKedgectlFiresInTheRunningApp_data()
    {
        QTest::addColumn<bool>("hasDisplay");
        QTest::newRow("in the background") << true;
        QTest::newRow("with no display") << false;
    }

    void aJobSavedWithKedgectlFiresInTheRunningApp()
    {
        QFETCH(bool, hasDisplay);
        Installation kedge;
        if (!hasDisplay)
            kedge.environment.remove("QT_QPA_PLATFORM");
        kedge.clockShows = at("2027-03-14T01:59:56-05:00");
        const auto app = kedge.start("kedge", {"--background"});
        QTRY_VERIFY(hasEngine(kedge));
        kedge.apply(
            {"'command': 'echo $KEDGE_SLOT', 'timezone': 'America/New_York', 'schedules': [{'cron': '30 2 * * *'}]"});

        QTRY_COMPARE_WITH_TIMEOUT(kedge.latestStatus(), "succeeded", 30'000);
        const QJsonArray history = kedge.history();
        QCOMPARE(history.size(), 1);
        QCOMPARE(history[0]["trigger"], "schedule");
        QCOMPARE(history[0]["slot"], "2027-03-14T03:00:00-04:00");
        QVERIFY(at(history[0]["started"].toString()) >= at(history[0]["slot"].toString()));
        QCOMPARE(kedge.ctl({"logs", "Job"}).out, "2027-03-14T03:00:00-04:00\n");
        QCOMPARE(app->end(SIGTERM), 0);
        QCOMPARE(app->process().readAllStandardError().contains("There is no display"), !hasDisplay);
    }

    void theIconFindsALateTrayAndStartingAgainRaisesTheWindow()
    {
        const Screen screen;
        Installation kedge;
        screen.showOnIt(kedge.environment);
        const auto app = kedge.start("kedge", {"--background"});
        const auto shownWindows = [&] {
            return screen.xdotool({"search", "--onlyvisible", "--class", "kedge"});
        };
        QTRY_VERIFY(hasEngine(kedge));
        QCOMPARE(shownWindows(), "");

        const auto tray = screen.startTray();
        QTRY_VERIFY_WITH_TIMEOUT(!shownWindows().isEmpty(), 20'000);
        QCOMPARE(mainWindowOn(screen), "");
        QCOMPARE(kedge.start("kedge", {})->wait(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(!mainWindowOn(screen).isEmpty(), 20'000);

        screen.xdotool({"windowactivate", "--sync", mainWindowOn(screen), "key", "alt+F4"});
        QTRY_COMPARE(mainWindowOn(screen), "");
        QVERIFY(isAlive(app->id()));
        QCOMPARE(app->end(SIGTERM), 0);
    }

    void theIconFindsALateStatusNotifierTray()
    {
        const Screen screen;
        PrivateBus bus;
        Installation kedge;
        screen.showOnIt(kedge.environment);
        kedge.environment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
        const auto app = kedge.start("kedge", {"--background"});
        QTRY_VERIFY(hasEngine(kedge));

        // Held still until the mock has its method, as a real tray would have from the start.
        const QString watcher = "org.kde.StatusNotifierWatcher";
        ::kill(app->id(), SIGSTOP);
        bus.mock(watcher, "/StatusNotifierWatcher", {watcher, "/StatusNotifierWatcher", watcher});
        bus.call("org.freedesktop.DBus.Mock", "AddMethod", {"", "RegisterStatusNotifierItem", "s", "", ""});
        bus.call("org.freedesktop.DBus.Mock", "AddProperty",
                 {"", "IsStatusNotifierHostRegistered", QVariant::fromValue(QDBusVariant(true))});
        ::kill(app->id(), SIGCONT);
        QTRY_VERIFY_WITH_TIMEOUT(!bus.callsOf("RegisterStatusNotifierItem").isEmpty(), 20'000);
    }
};
KEDGE_SUITE(AppTest);

} // namespace kedge::test

#include "app_test.moc"
