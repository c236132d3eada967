#include "core/service/trial_run.h"

#include "core/base/tr.h"
#include "core/engine/command_execution.h"
#include "core/engine/runner.h"
#include "core/service/service.h"

namespace kedge {

struct TrialRun::Hold {
    FileLock lock;
};

TrialRun::TrialRun() = default;
TrialRun::~TrialRun() = default;

Result<std::unique_ptr<TrialRun>> TrialRun::start(Service& service, Job job)
{
    std::unique_ptr<TrialRun> trial(new TrialRun);
    if (!trial->folder_.isValid())
        return fail(Tr::tr("Cannot create a folder for the output: %1.").arg(trial->folder_.errorString()));
    if (job.id != JobId{}) {
        auto lock = tryLockJob(service.home(), job.id);
        if (!lock)
            return fail(lock.error());
        if (!*lock)
            return fail(
                Tr::tr("The job is running, and never runs twice at once. Try again when it has finished."));
        trial->hold_ = std::make_unique<Hold>(Hold{std::move(**lock)});
    }

    // Nobody wants a mail about a failure that they are watching.
    job.task.failureCommand.clear();
    const Clock& clock = service.clock();
    trial->run_ = {.job = job.id,
                   .status = RunStatus::Running,
                   .trigger = Trigger::Manual,
                   .recorded = clock.now(),
                   .started = clock.now(),
                   .processes = {newRunToken(), {}}};
    if (trial->hold_)
        trial->hold_->lock.setNote(trial->run_.processes.token);
    trial->execution_ = std::make_unique<CommandExecution>(std::move(job), trial->run_, trial->logPath());
    connect(trial->execution_.get(), &Execution::finished, trial.get(),
            [&self = *trial, &clock](const Outcome& outcome) {
                outcome.applyTo(self.run_);
                self.run_.finished = clock.now();
                if (self.hold_)
                    self.hold_->lock.setNote({});
                self.hold_.reset();
                Q_EMIT self.finished();
            });
    return trial;
}

void TrialRun::stop()
{
    execution_->stop({RunStatus::Cancelled, Reason::ByUser});
}

} // namespace kedge
