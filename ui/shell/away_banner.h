#pragma once

#include "core/service/service.h"
#include "ui/look/banner.h"

class QSettings;

namespace kedge {

/// Sums up what happened while the user was not looking.
class AwayBanner : public Banner {
    Q_OBJECT

public:
    AwayBanner(Service& service, QSettings& state);

    void userArrived();
    void userLeft();

Q_SIGNALS:
    void jobChosen(kedge::JobId job);

private:
    void look(bool wasAway);
    void markAllSeen();

    Service& service_;
    QSettings& state_;
    QPushButton* showJob_;
    JobId troubledJob_{};
    RunId seen_{};
    Instant left_;
    bool isUserHere_ = false;
};

} // namespace kedge
