#pragma once

#include <QDBusConnection>
#include <QHash>

#include <deque>

namespace kedge {

inline constexpr const char* applicationId = "app.kedge.Kedge";

struct Notification {
    /// A notification takes the place of the one that is showing on the same topic.
    QString topic;
    QString title;
    QString body;
    /// Pairs of an id and a label. The id "default" is a click on the notification itself.
    QStringList actions;
    /// It is not shown anew if the earlier one has been closed.
    bool onlyUpdates = false;
};

/// The desktop's notification service, org.freedesktop.Notifications.
class Notifier : public QObject {
    Q_OBJECT

public:
    explicit Notifier(QDBusConnection sessionBus);

    void show(Notification notification);

Q_SIGNALS:
    void actionChosen(const QString& topic, const QString& action);
    /// There is no such service, or it refused.
    void undelivered(const QString& title, const QString& body);

private Q_SLOTS:
    void actionInvoked(uint id, const QString& action);
    void notificationClosed(uint id);

private:
    void call(const char* method, const QVariantList& arguments,
              const std::function<void(const QVariant&)>& then);
    void sendNext();
    void send(const QStringList& capabilities);
    void finishFirst();

    QDBusConnection bus_;
    /// One at a time: replacing a notification takes the id that the service answers with.
    std::deque<Notification> queue_;
    QHash<QString, uint> showing_;
};

} // namespace kedge
