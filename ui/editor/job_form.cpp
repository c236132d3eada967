#include "ui/editor/job_form.h"

#include "core/base/tr.h"
#include "core/job/validation.h"
#include "ui/editor/form_field.h"
#include "ui/editor/schedule_form.h"
#include "ui/editor/task_form.h"
#include "ui/look/controls.h"
#include "ui/look/layouts.h"
#include "ui/zones/zone_picker.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

namespace kedge {
namespace {

std::vector<ZoneShortcut> zoneShortcutsFor(const JobDraft& draft)
{
    std::vector<ZoneShortcut> shortcuts;
    if (draft.id == JobId{})
        shortcuts.push_back({Tr::tr("The default for new jobs"), {}});
    if (!draft.project.isEmpty())
        shortcuts.push_back({Tr::tr("The zone of the project %1").arg(quoted(draft.project)),
                             {ZoneDraft::Kind::Project, {}}});
    return shortcuts;
}

} // namespace

JobForm::JobForm(const JobDraft& draft, const Clock& clock)
    : draft_(draft),
      name_(lineEdit("name", Tr::tr("What the job is for"))),
      nameField_(new FormField(name_)),
      zone_(new ZoneButton(clock, zoneShortcutsFor(draft))),
      zoneField_(new FormField(zone_)),
      scheduleList_(column({}, 3)),
      addSchedule_(button("addSchedule", Tr::tr("Add schedule"), Look::Quiet, "plus")),
      optionsToggle_(button("moreOptions", {}, Look::Quiet))
{
    QFormLayout* main = form();
    QFormLayout* options = form();
    name_->setText(draft.name);
    addFormRow(main, Tr::tr("Name"), nameField_);
    task_ = new TaskForm(draft.task, main, options, this);
    addFormRow(main, Tr::tr("Time zone"), zoneField_);
    options_ = card(padded(options, 4, 4));
    setLayout(column({scrolling(
        padded(column({card(padded(main, 4, 4)),
                       row({new Label(Tr::tr("Schedules"), TextRole::Heading), Spring(), addSchedule_}),
                       scheduleList_, row({optionsToggle_, Spring()}), options_, Spring()},
                      3),
               5, 5))}));
    for (const ScheduleDraft& each : draft.schedules)
        addForm(each);
    showOptions(draft.task != Task{draft.task.command, draft.task.directory});
    setFocusProxy(name_);

    connect(name_, &QLineEdit::textChanged, this, &JobForm::edited);
    connect(task_, &TaskForm::edited, this, &JobForm::edited);
    connect(addSchedule_, &QPushButton::clicked, this, &JobForm::addSchedule);
    connect(optionsToggle_, &QPushButton::clicked, this, [this] {
        showOptions(options_->isHidden());
        reveal(options_);
    });
    connect(zone_, &ZoneButton::chosen, this, [this](const ZoneDraft& choice) {
        draft_.zone = choice;
        Q_EMIT edited();
    });
}

void JobForm::showOptions(bool shown)
{
    options_->setVisible(shown);
    relabel(optionsToggle_, Tr::tr("Timeout, retries and environment"), shown ? "down" : "right");
}

void JobForm::reveal(QWidget* part)
{
    // It has a place only once the layout has run.
    QTimer::singleShot(50ms, part, [this, part] {
        if (part->isVisible())
            findChild<QScrollArea*>()->ensureWidgetVisible(part, 0, space(5));
    });
}

ScheduleForm* JobForm::addForm(const ScheduleDraft& draft)
{
    auto* added = schedules_.emplace_back(new ScheduleForm(draft));
    scheduleList_->addWidget(added);
    connect(added, &ScheduleForm::edited, this, &JobForm::edited);
    connect(added, &ScheduleForm::removeRequested, this, [this, added] {
        std::erase(schedules_, added);
        added->hide();
        added->deleteLater();
        Q_EMIT edited();
    });
    orderTabsByLayout(window());
    return added;
}

void JobForm::addSchedule()
{
    reveal(addForm({.timing = RecurrenceDraft()}));
    Q_EMIT edited();
}

void JobForm::chooseStart(std::size_t schedule, WallTime start)
{
    schedules_.at(schedule)->chooseStart(start);
}

JobDraft JobForm::draft() const
{
    JobDraft made = draft_;
    made.name = name_->text();
    made.task = task_->task();
    made.schedules.clear();
    for (const ScheduleForm* each : schedules_)
        made.schedules.push_back(each->draft());
    return made;
}

std::vector<Problem> JobForm::problems() const
{
    return task_->problems();
}

void JobForm::present(const Review& review)
{
    const Problem* zoneProblem = review.problemIn(Field::Zone);
    zone_->present(zoneProblem ? Zone::restore(draft_.zone.name) : review.job.zone,
                   review.zoneSource == ZoneSource::Job || zoneProblem ? QString()
                                                                       : describe(review.zoneSource));
    zoneField_->showProblem(zoneProblem);
    nameField_->showProblem(name_->text().isEmpty() ? nullptr : review.problemIn(Field::Name));
    task_->present(review);
    for (std::size_t index = 0; index < schedules_.size(); ++index)
        schedules_[index]->present(review, index);
    addSchedule_->setEnabled(schedules_.size() < mostSchedules);
}

} // namespace kedge
