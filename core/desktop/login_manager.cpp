#include "core/desktop/login_manager.h"

#include "core/base/tr.h"

#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace kedge {
namespace {

constexpr const char* logindService = "org.freedesktop.login1";
constexpr const char* logindPath = "/org/freedesktop/login1";
constexpr const char* logindInterface = "org.freedesktop.login1.Manager";

} // namespace

LoginManager::LoginManager(QDBusConnection systemBus) : bus_(std::move(systemBus))
{
    bus_.connect(logindService, logindPath, logindInterface, "PrepareForSleep", this,
                 SLOT(prepareForSleep(bool)));
}

void LoginManager::prepareForSleep(bool isGoingToSleep)
{
    if (!isGoingToSleep)
        Q_EMIT wokeUp();
}

void LoginManager::holdOffIdleSleep(bool hold)
{
    if (std::exchange(wantsHold_, hold) == hold)
        return;
    if (!hold) {
        inhibitor_ = {};
        return;
    }

    QDBusMessage request =
        QDBusMessage::createMethodCall(logindService, logindPath, logindInterface, "Inhibit");
    request.setArguments({"idle", "Kedge", Tr::tr("A job is running"), "block"});
    auto* call = new QDBusPendingCallWatcher(bus_.asyncCall(request), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        // A refusal is no reason to hold up the run.
        if (const QDBusPendingReply<QDBusUnixFileDescriptor> reply = *call; reply.isValid() && wantsHold_)
            inhibitor_ = reply.value();
        call->deleteLater();
    });
}

} // namespace kedge
