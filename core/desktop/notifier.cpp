#include "core/desktop/notifier.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace kedge {
namespace {

constexpr const char* notificationService = "org.freedesktop.Notifications";
constexpr const char* notificationPath = "/org/freedesktop/Notifications";

} // namespace

Notifier::Notifier(QDBusConnection sessionBus) : bus_(std::move(sessionBus))
{
    bus_.connect(notificationService, notificationPath, notificationService, "ActionInvoked", this,
                 SLOT(actionInvoked(uint, QString)));
    bus_.connect(notificationService, notificationPath, notificationService, "NotificationClosed", this,
                 SLOT(notificationClosed(uint)));
}

void Notifier::show(Notification notification)
{
    queue_.push_back(std::move(notification));
    if (queue_.size() == 1)
        sendNext();
}

void Notifier::sendNext()
{
    while (!queue_.empty() && queue_.front().onlyUpdates && !showing_.contains(queue_.front().topic))
        queue_.pop_front();
    // Asked each time, as the service may have been replaced.
    if (!queue_.empty())
        call("GetCapabilities", {},
             [this](const QVariant& capabilities) { send(capabilities.toStringList()); });
}

void Notifier::send(const QStringList& capabilities)
{
    const Notification& next = queue_.front();
    constexpr int serviceChoosesTimeout = -1;
    call("Notify",
         {"Kedge", showing_.value(next.topic), applicationId, next.title,
          capabilities.contains("body-markup") ? next.body.toHtmlEscaped() : next.body,
          capabilities.contains("actions") ? next.actions : QStringList(),
          QVariantMap{{"desktop-entry", applicationId}}, serviceChoosesTimeout},
         [this](const QVariant& id) {
             showing_.insert(queue_.front().topic, id.toUInt());
             finishFirst();
         });
}

void Notifier::call(const char* method, const QVariantList& arguments,
                    const std::function<void(const QVariant&)>& then)
{
    const auto answer = [this, then](const QDBusMessage& reply) {
        if (reply.type() == QDBusMessage::ReplyMessage)
            return then(reply.arguments().value(0));
        Q_EMIT undelivered(queue_.front().title, queue_.front().body);
        finishFirst();
    };
    // With no bus, a watcher would never finish.
    if (!bus_.isConnected())
        return answer({});

    QDBusMessage request =
        QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, method);
    request.setArguments(arguments);
    auto* pending = new QDBusPendingCallWatcher(bus_.asyncCall(request), this);
    connect(pending, &QDBusPendingCallWatcher::finished, this, [pending, answer] {
        pending->deleteLater();
        answer(pending->reply());
    });
}

void Notifier::finishFirst()
{
    queue_.pop_front();
    sendNext();
}

void Notifier::actionInvoked(uint id, const QString& action)
{
    // The signal comes for every program's notifications.
    if (const QString topic = showing_.key(id); !topic.isEmpty())
        Q_EMIT actionChosen(topic, action);
}

void Notifier::notificationClosed(uint id)
{
    showing_.remove(showing_.key(id));
}

} // namespace kedge
