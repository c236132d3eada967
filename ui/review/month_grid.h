#pragma once

#include "core/job/job.h"

#include <QWidget>

namespace kedge {

class Label;

/// A small calendar with the days marked on which a job runs.
class MonthGrid : public QWidget {
    Q_OBJECT

public:
    MonthGrid();

    /// Turns to the month of the first run whenever that changes.
    void present(const Job& job, Instant now);

    const std::vector<date::local_days>& runDays() const { return runDays_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void turnTo(date::year_month month);

    Label* title_;
    QWidget* days_;
    Job job_;
    Instant now_;
    std::optional<date::year_month> monthOfFirstRun_;
    date::year_month month_{};
    std::vector<date::local_days> runDays_;
};

} // namespace kedge
