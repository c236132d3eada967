#pragma once

#include "core/engine/execution.h"
#include "core/platform/file_lock.h"
#include "core/store/store.h"
#include "core/time/clock.h"

#include <map>

namespace kedge {

/// Owns the runs that this process has started: it holds their jobs' locks and records how they end.
class Runner : public QObject {
    Q_OBJECT

public:
    Runner(Store& store, Home home, const Clock& clock, Launcher launcher);

    /// One transaction: records the runs that have ended or been abandoned, then lets `decide` begin()
    /// others. Their processes start only once that is safely stored. After a failure nothing is lost; try
    /// again.
    Result<> step(const std::function<Result<>(Tables&, Moment now)>& decide);
    /// Call it from `decide`. False if another process has the job.
    Result<bool> begin(Tables& tables, const Job& job, Run run, Moment now);

    void stopAll(const Outcome& outcome);
    /// Runs that are going, or whose end is not stored yet.
    std::size_t count() const { return runs_.size(); }
    bool hasProcesses() const;
    bool owns(RunId run) const { return runs_.contains(run); }

Q_SIGNALS:
    /// Time for a step().
    void runEnded();

private:
    struct OwnRun {
        Job job;
        Run run;
        /// Null until the start is stored.
        std::unique_ptr<Execution> execution;
        std::optional<Outcome> outcome;
    };

    void recordEnd(Tables& tables, const OwnRun& own, Moment now);
    void launchBegunRuns();
    void recordLeaders();

    Store& store_;
    Home home_;
    const Clock& clock_;
    Launcher launcher_;
    std::map<JobId, FileLock> locks_; // Declared first, so that they outlive the processes.
    std::map<RunId, OwnRun> runs_;
};

/// Marks as interrupted each running run whose job's lock is free, once its leftover processes are ended.
/// Runs take their locks inside a write transaction too, so a look at one never makes a start fail.
Result<> settleAbandonedRuns(Tables& tables, const Home& home, Moment now);

/// Nothing if another has the job. A test run is not in the store, so it notes its token in the lock, and
/// what is left of one whose owner died is ended here.
Result<std::optional<FileLock>> tryLockJob(const Home& home, JobId job);
QString jobLockFile(const Home& home, JobId job);

} // namespace kedge
