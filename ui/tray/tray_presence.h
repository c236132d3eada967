#pragma once

#include <QAbstractNativeEventFilter>
#include <QDBusServiceWatcher>

namespace kedge {

/// Whether the desktop has a tray, and word of it when one comes or goes. Qt would settle on a kind of tray
/// the first time that it is asked, so it must not be asked until there is one.
class TrayPresence : public QObject, QAbstractNativeEventFilter {
    Q_OBJECT

public:
    TrayPresence();

    bool exists() const;

Q_SIGNALS:
    void changed();

private:
    bool nativeEventFilter(const QByteArray& type, void* message, qintptr* result) override;

    QDBusServiceWatcher statusNotifier_;
    /// The X selection that an XEmbed tray owns.
    quint32 selection_ = 0;
};

} // namespace kedge
