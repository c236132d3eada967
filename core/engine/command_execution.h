#pragma once

#include "core/engine/shell_process.h"

namespace kedge {

/// Runs a job's command into a log and, if the last attempt fails, its failure command after it.
class CommandExecution final : public Execution {
    Q_OBJECT

public:
    CommandExecution(Job job, Run run, const QString& logPath);

    void stop(const Outcome& outcome) override;
    QByteArray leader() const override;

private:
    std::unique_ptr<ShellProcess> start(Invocation invocation, const QString& command,
                                        std::optional<std::chrono::seconds> timeout,
                                        const std::optional<QByteArray>& input = {});
    void commandFinished(const Outcome& outcome);
    void runFailureCommand(const Outcome& failure);
    void finish(Outcome outcome);

    Job job_;
    Run run_;
    LogWriter log_;
    QByteArray recentOutput_;
    std::unique_ptr<ShellProcess> command_;
    std::unique_ptr<ShellProcess> failureCommand_;
};

/// Starts real processes, with their logs in the home.
Launcher commandLauncher(const Home& home);

/// For Run::processes.
QByteArray newRunToken();

} // namespace kedge
