#pragma once

#include "ui/jobs/job_list_model.h"

#include <QSplitter>
#include <QTimer>

class QSettings;

namespace kedge {

class JobActions;
class JobPage;

/// The list of jobs, and beside it the page of the selected one.
class JobBrowser : public QSplitter {
    Q_OBJECT

public:
    JobBrowser(JobBoard& board, JobActions& actions);

    void search(const QString& words);
    bool lists(JobId job) const { return model_->rowOf(job) >= 0; }
    void select(JobId job, RunId run = {});

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow(JobId job);
    void reselect();

    JobActions& actions_;
    JobListModel* model_;
    RowView* list_;
    JobPage* page_;
    JobId selected_{};
    int selectedRow_ = 0;
    QTimer second_;
};

} // namespace kedge
