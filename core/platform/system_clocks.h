#pragma once

#include "core/platform/descriptor.h"

#include <QSocketNotifier>

#include <chrono>

namespace kedge {

/// Time since boot, sleep included.
std::chrono::nanoseconds timeSinceBoot();

/// Tells at once when the system's clock is set, and when the computer wakes. A QTimer sees neither.
class ClockStepWatcher : public QObject {
    Q_OBJECT

public:
    ClockStepWatcher();

Q_SIGNALS:
    void stepped();

private:
    void arm();

    Descriptor timer_;
    QSocketNotifier notifier_;
};

} // namespace kedge
