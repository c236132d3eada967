#pragma once

#include "core/job/review.h"
#include "core/time/clock.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace kedge {

class FormField;
class ScheduleForm;
class TaskForm;
class ZoneButton;

/// All the fields of a job. It turns them into a draft, and decides nothing about it.
class JobForm : public QWidget {
    Q_OBJECT

public:
    JobForm(const JobDraft& draft, const Clock& clock);

    JobDraft draft() const;
    /// Those that a draft cannot hold, such as a timeout that is no length of time.
    std::vector<Problem> problems() const;
    void present(const Review& review);

    void addSchedule();
    void chooseStart(std::size_t schedule, WallTime start);

Q_SIGNALS:
    void edited();

private:
    ScheduleForm* addForm(const ScheduleDraft& draft);
    void showOptions(bool shown);
    void reveal(QWidget* part);

    JobDraft draft_;
    QLineEdit* name_;
    FormField* nameField_;
    ZoneButton* zone_;
    FormField* zoneField_;
    TaskForm* task_;
    QBoxLayout* scheduleList_;
    std::vector<ScheduleForm*> schedules_;
    QPushButton* addSchedule_;
    QPushButton* optionsToggle_;
    QWidget* options_;
};

} // namespace kedge
