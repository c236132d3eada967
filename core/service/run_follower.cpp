#include "core/service/run_follower.h"

#include "core/base/tr.h"
#include "core/engine/command_execution.h"
#include "core/engine/runner.h"

namespace kedge {

RunFollower::RunFollower(Service& service, const Run& run, WithoutEngine withoutEngine)
    : service_(service),
      id_(run.id),
      withoutEngine_(withoutEngine),
      log_(service.logPath(run)),
      runner_(std::make_unique<Runner>(*service.store_, service.home(), service.clock(),
                                       commandLauncher(service.home())))
{
    connect(&poll_, &QTimer::timeout, this, &RunFollower::look);
    connect(runner_.get(), &Runner::runEnded, this, &RunFollower::look, Qt::QueuedConnection);
    connect(&service, &Service::jobsChanged, this, &RunFollower::look, Qt::QueuedConnection);
    poll_.start(50ms);
    QMetaObject::invokeMethod(this, &RunFollower::look, Qt::QueuedConnection);
}

RunFollower::~RunFollower() = default;

void RunFollower::look()
{
    if (!poll_.isActive())
        return;
    // Staying connected also lets an engine that came up later know when we are gone.
    if (!service_.reachEngine() || runner_->count() > 0) {
        // A store that fails for a moment is no reason to end a run that is going.
        if (const auto stood = standInForEngine(); !stood && !runner_->hasProcesses())
            return finish(fail(stood.error()));
    }

    // Read before the log, so that a finished run's output is all there.
    const auto run = service_.run(id_);
    if (run && *run && (*run)->started) {
        for (auto chunks = log_.read(); !chunks.empty(); chunks = log_.read()) {
            for (const LogChunk& chunk : chunks)
                Q_EMIT printed(chunk);
        }
    }

    if (runner_->hasProcesses())
        return;
    if (!run)
        return finish(fail(run.error()));
    if (!*run)
        return finish(fail(Tr::tr("The run is no longer in the history.")));
    if (!(*run)->isUnfinished())
        return finish(**run);
    if ((*run)->status == RunStatus::Waiting && service_.clock().now() - (*run)->recorded > 1s &&
        std::exchange(toldReason_, (*run)->reason) != (*run)->reason)
        Q_EMIT waiting(**run);
}

Result<> RunFollower::standInForEngine()
{
    const std::size_t before = runner_->count();
    Result<> stepped = runner_->step([&](Tables& tables, Moment now) -> Result<> {
        const auto run = tables.runs.find(id_);
        if (withoutEngine_ == WithoutEngine::JustWatch || !run || run->status != RunStatus::Waiting)
            return {};
        return runner_->begin(tables, tables.jobs.find(run->job).value_or(Job()), *run, now).map([](bool) {});
    });
    if (runner_->count() != before)
        service_.announceChange();
    return stepped;
}

void RunFollower::finish(const Result<Run>& run)
{
    poll_.stop();
    Q_EMIT finished(run);
}

} // namespace kedge
