#include "core/platform/rendezvous.h"
#include "tests/bench/measuring.h"
#include "tests/support/test_home.h"

#include <QDir>
#include <QThread>

namespace kedge::test {
namespace {

double statusFigure(const QString& path, const QByteArray& name)
{
    const QByteArray status = contentsOf(path + "/status");
    return status.mid(status.indexOf('\n' + name + ':') + name.size() + 2)
        .simplified()
        .split(' ')
        .first()
        .toDouble();
}

double mebibytes(const Child& process, const QByteArray& name)
{
    return statusFigure(QString("/proc/%1").arg(process.id()), name) / 1024;
}

/// A thread that goes back to sleep has woken once.
double wakeUps(const Child& process)
{
    double total = 0;
    for (const QFileInfo& thread :
         QDir(QString("/proc/%1/task").arg(process.id())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        total += statusFigure(thread.filePath(), "voluntary_ctxt_switches");
    return total;
}

Home homeOf(const Installation& kedge)
{
    return Home::in(kedge.environment.value("KEDGE_HOME"));
}

/// On the real clock, so that nothing stands between the timer and the kernel. It takes five minutes.
void measureStartDelay(benchmark::UserCounters& counters)
{
    const Installation kedge;
    const QString stamps = kedge.folder.filePath("stamps");
    kedge.apply(manyJobs(9'999));
    const auto engine = kedge.serve();
    kedge.apply({"'command': 'date +%s.%N >> " + stamps + "', 'schedules': [{'cron': '* * * * *'}]"});
    while (contentsOf(stamps).count('\n') < 5)
        QThread::sleep(1);

    std::vector<double> delays;
    for (const QByteArray& stamp : contentsOf(stamps).trimmed().split('\n'))
        delays.push_back(std::fmod(stamp.toDouble(), 60) * 1000);
    counters["median_ms"] = median(delays);
    counters["worst_ms"] = std::ranges::max(delays);
}

/// From starting the program until it has started a run that was waiting.
void measureReadiness(const QString& program, const QStringList& arguments, benchmark::UserCounters& counters)
{
    const Installation kedge;
    kedge.apply(manyJobs(10'000));
    const SystemClock clock;
    const auto service = must(Service::open(homeOf(kedge), clock));
    std::vector<double> taken;
    for (int round = 0; round < 9; ++round) {
        const RunId run = must(service->requestRun(JobId{1}, {})).id;
        std::unique_ptr<Child> engine;
        taken.push_back(millisecondsFor([&] {
            engine = kedge.start(program, arguments);
            while (must(service->run(run))->status == RunStatus::Waiting)
                QThread::msleep(1);
        }));
    }
    counters["ms"] = median(taken);
}

/// With a real tray and a bus. It takes over ten minutes.
void measureIdling(benchmark::UserCounters& counters)
{
    const Screen screen;
    const auto tray = screen.startTray();
    const PrivateBus bus;
    Installation kedge;
    screen.showOnIt(kedge.environment);
    kedge.environment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
    kedge.apply(manyJobs(100));
    const auto app = kedge.start("kedge", {"--background"});
    QThread::sleep(45);

    const double before = wakeUps(*app);
    QThread::sleep(scaled("KEDGE_IDLE_SECONDS", 600));
    counters["wake_ups"] = wakeUps(*app) - before;
    counters["resident_MiB"] = mebibytes(*app, "VmRSS");
    counters["private_MiB"] = mebibytes(*app, "RssAnon");

    kedge.start("kedge", {})->wait();
    QThread::sleep(3);
    screen.xdotool({"key", "alt+F4"});
    QThread::sleep(3);
    counters["after_window_resident_MiB"] = mebibytes(*app, "VmRSS");
    counters["after_window_private_MiB"] = mebibytes(*app, "RssAnon");
}

void measureMemoryOverRuns(benchmark::UserCounters& counters)
{
    const Installation kedge;
    kedge.apply(manyJobs(100));
    const auto app = kedge.start("kedge", {"--background"});
    const SystemClock clock;
    const auto service = must(Service::open(homeOf(kedge), clock));
    for (int runs = 100; runs <= 10'000; runs += 100) {
        RunId last{};
        for (qint64 job = 1; job <= 100; ++job)
            last = must(service->requestRun(JobId{job}, {})).id;
        while (must(service->settledUpTo()) < last)
            QTest::qWait(10);
        if (runs == 1'000 || runs == 10'000)
            counters["private_MiB_after_" + std::to_string(runs)] = mebibytes(*app, "RssAnon");
    }
}

void measureCommandLine(int jobs, benchmark::UserCounters& counters)
{
    const Installation kedge;
    const QStringList file = manyJobs(jobs);
    counters["first_apply_ms"] = millisecondsFor([&] { kedge.apply(file); });
    const QList<QStringList> commands{{"apply", kedge.folder.filePath("jobs.json")},
                                      {"list", "--json"},
                                      {"export"},
                                      {"show", "Feed 1"},
                                      {"run", "Feed 1"},
                                      {"history", "Feed 1"},
                                      {"next", "--cron", "0 6 * * 1"}};
    for (const QStringList& command : commands)
        counters[command.first().toStdString() + "_ms"] = medianMilliseconds(7, [&] { kedge.ctl(command); });
    counters["help_ms"] = medianMilliseconds(7, [&] { kedge.ctl({"--help"}); });
}

const bool hasEngineBenchmarks = [] {
    measure("ready/kedgectl serve",
            [](auto& counters) { measureReadiness("kedgectl", {"serve"}, counters); });
    measure("ready/kedge", [](auto& counters) { measureReadiness("kedge", {"--background"}, counters); });
    for (const int jobs : {10, 10'000})
        measure("kedgectl/" + std::to_string(jobs) + " jobs",
                [=](auto& counters) { measureCommandLine(jobs, counters); });
    measure("slow/memoryOverRuns", measureMemoryOverRuns);
    measure("slow/startDelay", measureStartDelay);
    measure("slow/idleInTray", measureIdling);
    return true;
}();

} // namespace
} // namespace kedge::test
