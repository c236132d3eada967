#pragma once

#include <QDBusConnection>
#include <QDBusUnixFileDescriptor>

namespace kedge {

/// systemd-logind, which puts the computer to sleep. Where there is none, this does nothing.
class LoginManager : public QObject {
    Q_OBJECT

public:
    explicit LoginManager(QDBusConnection systemBus);

    /// Keeps the computer from going to sleep for being idle. Closing the lid still works.
    void holdOffIdleSleep(bool hold);

Q_SIGNALS:
    void wokeUp();

private Q_SLOTS:
    void prepareForSleep(bool isGoingToSleep);

private:
    QDBusConnection bus_;
    bool wantsHold_ = false;
    QDBusUnixFileDescriptor inhibitor_;
};

} // namespace kedge
