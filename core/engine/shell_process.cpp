#include "core/engine/shell_process.h"

#include "core/base/tr.h"

#include <cstring>

namespace kedge {
namespace {

/// A `tee` may still be passing output on when the shell exits.
constexpr auto waitForLastOutput = 2s;

} // namespace

ShellProcess::ShellProcess(const Invocation& invocation, const QString& command, const QByteArray& token,
                           std::optional<std::chrono::seconds> timeout,
                           const std::optional<QByteArray>& input)
    : tree_{token, {}}
{
    for (const auto& [pipe, stream] : {std::pair{&output_, Stream::Output}, {&errors_, Stream::Error}}) {
        connect(pipe, &OutputPipe::received, this,
                [this, on = stream](const QByteArray& bytes) { Q_EMIT printed(on, bytes); });
        connect(pipe, &OutputPipe::ended, this, &ShellProcess::finishIfOutputHasEnded);
    }
    connect(&process_, &QProcess::finished, this,
            [this] { stoppedAs_ ? checkStopped() : endWith(outcomeOfExit()); });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            endWith(
                {RunStatus::Failed, Reason::CannotStart, process_.program() + ": " + process_.errorString()});
    });
    connect(&timeout_, &QTimer::timeout, this, [this] { stop({RunStatus::TimedOut}); });
    connect(&stopCheck_, &QTimer::timeout, this, &ShellProcess::checkStopped);
    connect(&lastOutput_, &QTimer::timeout, this, &ShellProcess::finish);

    QProcessEnvironment variables = invocation.variables;
    variables.insert(runTokenVariable, token);
    process_.setProcessChannelMode(QProcess::ForwardedChannels);
    startInOwnSession(process_, output_.writingEnd(), errors_.writingEnd());
    process_.setProcessEnvironment(variables);
    process_.setWorkingDirectory(invocation.directory);
    if (!input)
        process_.setStandardInputFile(QProcess::nullDevice());
    process_.start(invocation.shell.first(), invocation.shell.sliced(1) << command);
    output_.closeWritingEnd();
    errors_.closeWritingEnd();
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
    if (!outcome_) {
        tree_.endAndWait();
        process_.waitForFinished(1000);
    }
}

void ShellProcess::stop(const Outcome& outcome)
{
    if (outcome_ || stoppedAs_)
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
        endWith(*stoppedAs_);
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

void ShellProcess::endWith(const Outcome& outcome)
{
    timeout_.stop();
    stopCheck_.stop();
    if (outcome_)
        return;
    outcome_ = outcome;
    lastOutput_.start(waitForLastOutput);
    finishIfOutputHasEnded();
}

void ShellProcess::finishIfOutputHasEnded()
{
    if (lastOutput_.isActive() && output_.hasEnded() && errors_.hasEnded())
        finish();
}

void ShellProcess::finish()
{
    lastOutput_.stop();
    output_.letGo();
    errors_.letGo();
    QMetaObject::invokeMethod(this, [this] { Q_EMIT finished(*outcome_); }, Qt::QueuedConnection);
}

} // namespace kedge
