#include "ui/jobs/job_actions.h"

#include "core/base/tr.h"
#include "core/job/placeholders.h"
#include "ui/imports/destination_dialog.h"
#include "ui/look/controls.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>
#include <QUrl>

namespace kedge {

JobActions::JobActions(JobBoard& board, QWidget* window)
    : QObject(window),
      run(add("runAction", Tr::tr("Run now"), "play", Qt::CTRL | Qt::Key_R,
              [this](const Job& job) { report(board_.service().requestRun(job.id, std::nullopt)); })),
      cancel(add("cancelAction", Tr::tr("Cancel run"), "stop", {},
                 [this](const Job& job) { report(board_.service().cancel(job.id)); })),
      edit(add("editAction", Tr::tr("Edit"), "edit", Qt::CTRL | Qt::Key_E,
               [this](const Job& job) { Q_EMIT editorRequested(draftOf(job), false); })),
      addSchedule(add("addScheduleAction", Tr::tr("Add schedule"), "plus", {},
                      [this](const Job& job) { Q_EMIT editorRequested(draftOf(job), true); })),
      pause(add("pauseAction", {}, "pause", {},
                [this](const Job& job) {
                    report(board_.service().setPaused(job.id, std::nullopt, !job.isPaused()));
                })),
      duplicate(add("duplicateAction", Tr::tr("Duplicate"), "copy", Qt::CTRL | Qt::Key_D,
                    [this](const Job& job) { Q_EMIT editorRequested(duplicateOf(job), false); })),
      archive(add("archiveAction", Tr::tr("Archive…"), "archive", {},
                  [this](const Job& job) { confirmArchiving(job); })),
      unarchive(add("unarchiveAction", Tr::tr("Unarchive…"), "archive", {},
                    [this](const Job& job) { Q_EMIT editorRequested(unarchivingOf(job), false); })),
      remove(add("deleteAction", Tr::tr("Delete…"), "delete", QKeySequence::Delete,
                 [this](const Job& job) { confirmDeleting(job); })),
      showRows(
          add("showRowsAction", Tr::tr("Show rows"), "table", {},
              [this](const Job& job) {
                  (new DestinationDialog(board_.service(), job, lastLoadOf(job), this->window()))->show();
              })),
      openFolder(add("openFolderAction", Tr::tr("Open folder"), "folder", {},
                     [this](const Job& job) { openFolderOf(job); })),
      board_(board)
{
    connect(&board, &JobBoard::changed, this, &JobActions::refresh);
    refresh();
}

QAction* JobActions::add(const char* name, const QString& text, const QString& iconName,
                         const QKeySequence& keys, const std::function<void(const Job&)>& act)
{
    auto* action = new QAction(icon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    window()->addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        // A copy, as acting on it changes the board.
        if (const JobStatus* status = board_.find(id_))
            act(Job(status->job));
    });
    return action;
}

void JobActions::setJob(JobId id)
{
    id_ = id;
    refresh();
}

void JobActions::refresh()
{
    const JobStatus* status = board_.find(id_);
    const bool isLive = status && !status->job.archived;
    const bool isPaused = status && status->job.isPaused();
    for (QAction* each : {edit, addSchedule, duplicate, remove})
        each->setVisible(status != nullptr);
    run->setVisible(isLive && status->state() != JobState::Running);
    cancel->setVisible(status && status->current);
    pause->setVisible(isLive && !std::ranges::all_of(status->job.schedules, &Schedule::isOnDemand));
    pause->setText(isPaused ? Tr::tr("Resume all schedules") : Tr::tr("Pause all schedules"));
    pause->setIcon(icon(isPaused ? "clock" : "pause"));
    for (QAction* each : {showRows, openFolder})
        each->setVisible(status && status->job.task.import);
    archive->setVisible(isLive);
    unarchive->setVisible(status && !isLive);
}

void JobActions::addSecondaryTo(QMenu* menu) const
{
    menu->addActions({pause, duplicate});
    menu->addSeparator();
    menu->addActions({archive, unarchive, remove});
}

void JobActions::setSchedulePaused(ScheduleId schedule, bool paused)
{
    report(board_.service().setPaused(id_, schedule, paused));
}

void JobActions::runSchedule(ScheduleId schedule)
{
    report(board_.service().requestRun(id_, schedule));
}

void JobActions::tryRemedy(JobId job, const QJsonObject& patch)
{
    const JobStatus* status = board_.find(job);
    if (!status || !status->job.task.import)
        return;
    report(patched(*status->job.task.import, patch).map([&](const ImportSpec& mended) {
        JobDraft draft = draftOf(status->job);
        draft.task.import = mended;
        Q_EMIT editorRequested(draft, false);
    }));
}

Instant JobActions::lastLoadOf(const Job& job) const
{
    const std::vector<Run> history = board_.service().history(job.id, 100).value_or(std::vector<Run>());
    const auto last = std::ranges::find(history, RunStatus::Succeeded, &Run::status);
    return last == history.end() ? board_.service().clock().instant() : last->slot.value_or(last->when());
}

void JobActions::openFolderOf(const Job& job)
{
    report(fillPlaceholders(job.task.import->destination, job.zone.toWall(lastLoadOf(job)))
               .and_then([&](const QString& path) -> Result<> {
                   const QString folder = QFileInfo(expandPath(path, expandPath(job.task.directory))).path();
                   if (QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
                       return {};
                   return fail(Tr::tr("No file manager would open %1.").arg(folder));
               }));
}

JobDraft JobActions::duplicateOf(const Job& job) const
{
    JobDraft draft = copyOf(job);
    const auto isTaken = [&](const auto& each) { return each.second.job.name == draft.name; };
    draft.name = Tr::tr("%1 (copy)").arg(job.name);
    for (int number = 2; std::ranges::any_of(board_.jobs(), isTaken); ++number)
        draft.name = Tr::tr("%1 (copy %2)").arg(job.name, QString::number(number));
    return draft;
}

void JobActions::confirmArchiving(const Job& job)
{
    confirm(
        window(), Tr::tr("Archive %1?").arg(quoted(job.name)),
        Tr::tr(
            "It stops running and keeps its history. Unarchiving it later resets its anchors; pausing would keep them."),
        Tr::tr("Archive"), [this, id = job.id] { report(board_.service().archive(id)); });
}

void JobActions::confirmDeleting(const Job& job)
{
    confirm(window(), Tr::tr("Delete %1?").arg(quoted(job.name)),
            Tr::tr("Its history and logs go with it. This cannot be undone."), Tr::tr("Delete"),
            [this, id = job.id] { report(board_.service().remove(id)); });
}

} // namespace kedge
