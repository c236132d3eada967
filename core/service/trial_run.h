#pragma once

#include "core/job/run.h"

#include <QObject>
#include <QTemporaryDir>

namespace kedge {

class Execution;
class Service;

/// Runs a job that need not be saved, just as the engine would, and leaves nothing in the history.
class TrialRun : public QObject {
    Q_OBJECT

public:
    /// Refused while the stored job is running. While the trial goes, the stored job's runs wait.
    static Result<std::unique_ptr<TrialRun>> start(Service& service, Job job);
    ~TrialRun() override;

    const Run& run() const { return run_; }
    QString logPath() const { return folder_.filePath("trial.log"); }
    void stop();

Q_SIGNALS:
    void finished();

private:
    struct Hold;

    TrialRun();

    QTemporaryDir folder_;
    Run run_;
    std::unique_ptr<Hold> hold_;
    std::unique_ptr<Execution> execution_;
};

} // namespace kedge
