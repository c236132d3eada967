#include "core/engine/shell_process.h"

#include "core/base/tr.h"

#include <cstring>

namespace kedge {

ShellProcess::ShellProcess(const Invocation& invocation, const QString& command, const QByteArray& token,
                           std::optional<std::chrono::seconds> timeout,
                           const std::optional<QByteArray>& input)
    : tree_{token, {}}
{
    connect(&process_, &QProcess::readyReadStandardOutput, this,
            [this] { Q_EMIT printed(Stream::Output, process_.readAllStandardOutput()); });
    connect(&process_, &QProcess::readyReadStandardError, this,
            [this] { Q_EMIT printed(Stream::Error, process_.readAllStandardError()); });
    connect(&process_, &QProcess::finished, this,
            [this] { stoppedAs_ ? checkStopped() : finish(outcomeOfExit()); });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish({RunStatus::Failed, Reason::CannotStart, process_.errorString()});
    });
    connect(&timeout_, &QTimer::timeout, this, [this] { stop({RunStatus::TimedOut}); });
    connect(&stopCheck_, &QTimer::timeout, this, &ShellProcess::checkStopped);

    QProcessEnvironment variables = invocation.variables;
    variables.insert(runTokenVariable, token);
    startInOwnSession(process_);
    process_.setProcessEnvironment(variables);
    process_.setWorkingDirectory(invocation.directory);
    if (!input)
        process_.setStandardInputFile(QProcess::nullDevice());
    process_.start(invocation.shell.first(), invocation.shell.sliced(1) << command);
    tree_.leader = processIdentity(process_.processId());
    if (input) {
        process_.write(*input);
        process_.closeWriteChannel();
    }
    if (timeout) {
        timeout_.setTimerType(Qt::PreciseTimer);
        timeout_.start(*timeout);
    }
}

ShellProcess::~ShellProcess()
{
    process_.disconnect(this);
    if (!isFinished_) {
        tree_.endAndWait();
        process_.waitForFinished(1000);
    }
}

void ShellProcess::stop(const Outcome& outcome)
{
    if (isFinished_ || stoppedAs_)
        return;
    stoppedAs_ = outcome;
    // Until it has become the shell, the child has neither our token nor its own signal handling.
    process_.waitForStarted(1000);
    tree_.end(ProcessTree::Manner::Polite);
    politeUntil_.setRemainingTime(politeGrace);
    stopCheck_.start(100ms);
}

void ShellProcess::checkStopped()
{
    const bool someRemain =
        politeUntil_.hasExpired() ? tree_.end(ProcessTree::Manner::Forced) : !tree_.members().isEmpty();
    if (!someRemain && process_.state() == QProcess::NotRunning)
        finish(*stoppedAs_);
}

Outcome ShellProcess::outcomeOfExit() const
{
    const int code = process_.exitCode();
    // After a crash, Qt gives the signal's number as the exit code.
    if (process_.exitStatus() == QProcess::CrashExit)
        return {RunStatus::Failed, Reason::Signal,
                Tr::tr("Signal %1: %2.").arg(QString::number(code), ::strsignal(code))};
    return {code == 0 ? RunStatus::Succeeded : RunStatus::Failed, Reason::None, {}, code};
}

void ShellProcess::finish(const Outcome& outcome)
{
    if (std::exchange(isFinished_, true))
        return;
    timeout_.stop();
    stopCheck_.stop();
    QMetaObject::invokeMethod(this, [this, outcome] { Q_EMIT finished(outcome); }, Qt::QueuedConnection);
}

} // namespace kedge
