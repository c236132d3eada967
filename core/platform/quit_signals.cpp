#include "core/platform/quit_signals.h"

#include <cerrno>
#include <csignal>
#include <sys/eventfd.h>

namespace kedge {
namespace {

volatile std::sig_atomic_t quitEvent = -1;

void noteQuitSignal(int /*number*/)
{
    const int interrupted = errno;
    ::eventfd_write(quitEvent, 1);
    errno = interrupted;
}

void handleQuitSignals(void (*handler)(int))
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, closing the terminal is no request to quit.
        if (std::signal(number, handler) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
    }
}

} // namespace

QuitSignals::QuitSignals()
    : event_(::eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)), notifier_(event_.number(), QSocketNotifier::Read)
{
    quitEvent = event_.number();
    handleQuitSignals(noteQuitSignal);
    // A reader that goes away, such as `head`, must not end us with a run unrecorded.
    std::signal(SIGPIPE, SIG_IGN);
    connect(&notifier_, &QSocketNotifier::activated, this, [this] {
        eventfd_t count = 0;
        ::eventfd_read(event_.number(), &count);
        Q_EMIT received();
    });
}

QuitSignals::~QuitSignals()
{
    handleQuitSignals(SIG_DFL);
}

} // namespace kedge
