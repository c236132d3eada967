#pragma once

#include "core/service/job_board.h"

#include <QAction>
#include <QWidget>

class QMenu;

namespace kedge {

/// What can be done to the selected job, shared by its page, the list's menu and the keyboard.
class JobActions : public QObject {
    Q_OBJECT

public:
    JobActions(JobBoard& board, QWidget* window);

    void setJob(JobId id);
    void setSchedulePaused(ScheduleId schedule, bool paused);
    void runSchedule(ScheduleId schedule);
    /// Opens the editor with the remedy applied, for the user to review.
    void tryRemedy(JobId job, const QJsonObject& patch);
    /// Those that have no button of their own.
    void addSecondaryTo(QMenu* menu) const;

    QAction* const run;
    QAction* const cancel;
    QAction* const edit;
    QAction* const addSchedule;
    QAction* const pause;
    QAction* const duplicate;
    QAction* const archive;
    QAction* const unarchive;
    QAction* const remove;
    QAction* const showRows;
    QAction* const openFolder;

Q_SIGNALS:
    void editorRequested(const kedge::JobDraft& draft, bool withNewSchedule);
    void failed(const QString& message);

private:
    QAction* add(const char* name, const QString& text, const QString& iconName, const QKeySequence& keys,
                 const std::function<void(const Job&)>& act);
    void refresh();
    /// The slot of the job's last load, from which its destination's placeholders were filled.
    Instant lastLoadOf(const Job& job) const;
    void openFolderOf(const Job& job);
    void confirmArchiving(const Job& job);
    void confirmDeleting(const Job& job);
    JobDraft duplicateOf(const Job& job) const;

    template <typename T>
    void report(const Result<T>& result)
    {
        if (!result)
            Q_EMIT failed(result.error().message);
    }

    QWidget* window() const { return static_cast<QWidget*>(parent()); }

    JobBoard& board_;
    JobId id_{};
};

} // namespace kedge
