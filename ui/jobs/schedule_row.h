#pragma once

#include "ui/jobs/job_actions.h"
#include "ui/look/controls.h"

namespace kedge {

/// One schedule on a job's page.
class ScheduleRow : public QFrame {
    Q_OBJECT

public:
    explicit ScheduleRow(JobActions& actions);

    void present(const JobStatus& status, const Schedule& schedule, const Zone& viewerZone, Instant now);

private:
    Label* sentence_ = new Label({}, TextRole::Strong, Tone::Plain, Label::Fit::Elide);
    Label* next_ = new Label({}, TextRole::Small, Tone::Muted, Label::Fit::Elide);
    Pill* load_ = new Pill;
    QPushButton* pause_ = button("pauseSchedule", {}, Look::Quiet);
    QToolButton* run_;
    ScheduleId id_{};
    bool isPaused_ = false;
};

} // namespace kedge
