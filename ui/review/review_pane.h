#pragma once

#include "core/job/review.h"

#include <QFrame>

class QBoxLayout;
class QScrollArea;

namespace kedge {

class Label;
class MonthGrid;
class SchedulePreview;

/// Shows a review: exactly when the job will run, and what the edit moves.
class ReviewPane : public QFrame {
    Q_OBJECT

public:
    ReviewPane();

    void present(const Review& review);

Q_SIGNALS:
    void keepChosen(std::size_t schedule, kedge::WallTime start);

private:
    Label* zone_;
    Label* origin_;
    Label* remark_;
    QBoxLayout* scheduleList_;
    std::vector<SchedulePreview*> schedules_;
    MonthGrid* calendar_;
    QScrollArea* area_;
    std::optional<std::size_t> firstReset_;
};

} // namespace kedge
