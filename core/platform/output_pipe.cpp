#include "core/platform/output_pipe.h"

#include <QProcess>

#include <array>
#include <fcntl.h>

namespace kedge {

OutputPipe::OutputPipe()
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    reading_ = Descriptor(ends[0]);
    writing_ = Descriptor(ends[1]);
    ::fcntl(reading_.number(), F_SETFL, O_NONBLOCK);
    notifier_.setSocket(reading_.number());
    notifier_.setEnabled(true);
    connect(&notifier_, &QSocketNotifier::activated, this, &OutputPipe::read);
}

void OutputPipe::read()
{
    QByteArray bytes(64 << 10, Qt::Uninitialized);
    const ssize_t size = ::read(reading_.number(), bytes.data(), bytes.size());
    if (size > 0) {
        bytes.resize(size);
        Q_EMIT received(bytes);
    } else if (size == 0) {
        notifier_.setEnabled(false);
        Q_EMIT ended();
    }
}

void OutputPipe::letGo()
{
    if (hasEnded())
        return;
    read();
    notifier_.setEnabled(false);

    // A pipe without a reader would kill its writer.
    QProcess sink;
    sink.setProgram("cat");
    sink.setStandardInputFile(QString("/proc/self/fd/%1").arg(reading_.number()));
    sink.setStandardOutputFile(QProcess::nullDevice());
    sink.setStandardErrorFile(QProcess::nullDevice());
    sink.setWorkingDirectory("/");
    sink.startDetached();
}

} // namespace kedge
