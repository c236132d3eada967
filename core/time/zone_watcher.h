#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace kedge {

/// Tells when the system's zone rules have been updated. Zones looked up from then on have the new rules.
class ZoneWatcher : public QObject {
    Q_OBJECT

public:
    ZoneWatcher();

Q_SIGNALS:
    void rulesChanged();

private:
    void watchFolders();

    QFileSystemWatcher folders_;
    QTimer settle_;
};

} // namespace kedge
