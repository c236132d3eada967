#include "app/ctl/commands.h"
#include "app/terminal/terminal.h"
#include "core/base/tr.h"
#include "core/platform/quit_signals.h"
#include "core/service/run_follower.h"

#include <QEventLoop>

namespace kedge::ctl {
namespace {

void printChunk(const LogChunk& chunk)
{
    passOn(chunk.bytes, chunk.stream != Stream::Output);
}

Result<Run> awaitEnd(RunFollower& follower)
{
    QEventLoop loop;
    Result<Run> ended;
    QObject::connect(&follower, &RunFollower::waiting, [](const Run& run) { say(explain(run)); });
    QObject::connect(&follower, &RunFollower::finished, &loop, [&](const Result<Run>& run) {
        ended = run;
        loop.quit();
    });
    loop.exec();
    return ended;
}

QString endingOf(const Run& run)
{
    return Tr::tr("%1. %2", "status. reason").arg(describe(run.status), explain(run)).trimmed();
}

} // namespace

Ending run(Service& service, const JobStatus& status, const Arguments& arguments)
{
    const JobId job = status.job.id;
    const QuitSignals quitSignals;
    QObject::connect(&quitSignals, &QuitSignals::received, &service, [&] {
        if (const auto cancelled = service.cancel(job); !cancelled)
            say(cancelled.error().message);
    });
    QObject::connect(&service, &Service::engineTroubleChanged, &quitSignals, [&] {
        if (!service.engineTrouble().isEmpty())
            say(service.engineTrouble());
    });
    return chosenSchedule(status.job, arguments)
        .and_then([&](std::optional<ScheduleId> schedule) { return service.requestRun(job, schedule); })
        .and_then([&](const Run& requested) {
            RunFollower follower(service, requested, RunFollower::WithoutEngine::RunItHere);
            QObject::connect(&follower, &RunFollower::printed, printChunk);
            return awaitEnd(follower);
        })
        .and_then([](const Run& ended) -> Ending {
            if (ended.status != RunStatus::Succeeded)
                return fail(ended.report ? describe(ended.status) + u'.'
                                         : endingOf(ended)); // An import has said why.
            if (!ended.detail.isEmpty())
                say(ended.detail);
            return Exit::Done;
        });
}

Ending logs(Service& service, const JobStatus& status, const Arguments& arguments)
{
    const auto latest =
        arguments.follow && status.current ? status.current : service.lastStartedRun(status.job.id);
    if (!latest)
        return fail(latest.error());
    if (!*latest) {
        say(Tr::tr("%1 has not run yet.").arg(quoted(status.job.name)));
        return Exit::Done;
    }

    // Here the log is the result, so all of it goes to standard output.
    const auto printAll = [](const LogChunk& chunk) { passOn(chunk.bytes, false); };
    if (arguments.follow) {
        RunFollower follower(service, **latest, RunFollower::WithoutEngine::JustWatch);
        QObject::connect(&follower, &RunFollower::printed, printAll);
        return awaitEnd(follower).map([](const Run& ended) {
            say(endingOf(ended));
            return Exit::Done;
        });
    }
    LogReader log(service.logPath(**latest));
    for (auto chunks = log.read(); !chunks.empty(); chunks = log.read())
        std::ranges::for_each(chunks, printAll);
    return Exit::Done;
}

Ending cancel(Service& service, const JobStatus& status, const Arguments& /*arguments*/)
{
    return service.cancel(status.job.id).and_then([&](const std::vector<Run>& runs) -> Ending {
        if (runs.empty())
            say(Tr::tr("%1 is not running.").arg(quoted(status.job.name)));
        for (const Run& each : runs) {
            RunFollower follower(service, each, RunFollower::WithoutEngine::JustWatch);
            const auto ended = awaitEnd(follower);
            if (!ended)
                return fail(ended.error());
            say(endingOf(*ended));
        }
        return Exit::Done;
    });
}

} // namespace kedge::ctl
