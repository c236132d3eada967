#pragma once

#include "core/platform/descriptor.h"

#include <QSocketNotifier>

namespace kedge {

/// Carries a child's output. Unlike QProcess's own, it stays open after the child has exited, for as long as
/// something that the child started still writes.
class OutputPipe : public QObject {
    Q_OBJECT

public:
    OutputPipe();

    /// For the child to make its own. Close it here once the child has started.
    int writingEnd() const { return writing_.number(); }
    void closeWritingEnd() { writing_ = Descriptor(); }

    bool hasEnded() const { return !notifier_.isEnabled(); }
    /// Stops reading. Whatever still writes goes on unharmed, and its output is thrown away.
    void letGo();

Q_SIGNALS:
    void received(const QByteArray& bytes);
    void ended();

private:
    void read();

    Descriptor reading_;
    Descriptor writing_;
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace kedge
