#pragma once

#include "core/desktop/notifier.h"
#include "core/service/bulletin.h"

namespace kedge {

/// Tells the user of failures, recoveries, missed slots and the engine's trouble, without nagging.
class Announcer : public QObject {
    Q_OBJECT

public:
    enum class Actions { WithWindow, WithoutWindow };

    /// While `userKnows` says so, as when they are looking at the window, nothing is announced.
    Announcer(Service& service, Actions actions, std::function<bool()> userKnows,
              const QDBusConnection& bus = QDBusConnection::sessionBus());

    /// For what has no job: each `topic` is one notification.
    void tell(const QString& topic, const QString& title, const QString& body);

Q_SIGNALS:
    /// Both are zero where just the window is asked for.
    void openRequested(kedge::JobId job, kedge::RunId run);
    void undelivered(const QString& title, const QString& body);

private:
    struct Told {
        Notice::Kind kind;
        Moment when;
        JobId job;
        RunId run;
        std::optional<ScheduleId> schedule;
    };

    void announce(const std::vector<Notice>& notices);
    bool isRepeat(const Notice& notice) const;
    void act(const QString& topic, const QString& action);

    Service& service_;
    Actions actions_;
    std::function<bool()> userKnows_;
    Bulletin bulletin_;
    Notifier notifier_;
    QHash<QString, Told> told_;
};

} // namespace kedge
