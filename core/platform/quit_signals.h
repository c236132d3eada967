#pragma once

#include "core/platform/descriptor.h"

#include <QSocketNotifier>

namespace kedge {

/// Turns Ctrl+C, SIGTERM and SIGHUP into a Qt signal while it lives. One at a time.
class QuitSignals : public QObject {
    Q_OBJECT

public:
    QuitSignals();
    ~QuitSignals() override;

Q_SIGNALS:
    void received();

private:
    Descriptor event_;
    QSocketNotifier notifier_;
};

} // namespace kedge
