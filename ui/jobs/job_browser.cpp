#include "ui/jobs/job_browser.h"

#include "core/base/tr.h"
#include "ui/jobs/job_page.h"
#include "ui/look/layouts.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>

namespace kedge {

JobBrowser::JobBrowser(JobBoard& board, JobActions& actions)
    : actions_(actions),
      model_(new JobListModel(board)),
      list_(new RowView("jobList", *model_, RowView::Lines::Two, {0, 37, 36, 32})),
      page_(new JobPage(board, actions))
{
    model_->setParent(this);
    list_->setAccessibleName(Tr::tr("Jobs"));
    list_->setPlaceholder(Tr::tr("No job matches the search."));
    list_->header()->setSortIndicator(JobListModel::Name, Qt::AscendingOrder);
    list_->setSortingEnabled(true);
    list_->setMinimumWidth(space(135));
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    addWidget(card(padded(column({list_}), 2, 1.5)));
    addWidget(page_);
    setChildrenCollapsible(false);
    setHandleWidth(space(3));
    setSizes({5600, 4400});
    setFocusProxy(list_);

    auto* menu = new QMenu(this);
    menu->addActions({actions.run, actions.cancel, actions.edit});
    actions.addSecondaryTo(menu);
    connect(list_, &QWidget::customContextMenuRequested, this, [this, menu](QPoint at) {
        if (list_->currentRow() >= 0)
            menu->popup(list_->viewport()->mapToGlobal(at));
    });
    connect(list_, &RowView::doubleClicked, actions.edit, &QAction::trigger);
    connect(list_, &RowView::currentRowChanged, this, [this] { follow(model_->idAt(list_->currentRow())); });
    connect(model_, &JobListModel::modelReset, this, &JobBrowser::reselect);
    connect(&second_, &QTimer::timeout, this, [this] {
        model_->tick();
        list_->viewport()->update();
        page_->tick();
    });
    reselect();
}

void JobBrowser::follow(JobId job)
{
    selected_ = job;
    selectedRow_ = std::max(list_->currentRow(), 0);
    actions_.setJob(job);
    page_->setJob(job);
}

void JobBrowser::reselect()
{
    // If the job is gone from the list, its neighbour takes its place.
    const int row = model_->rowOf(selected_);
    list_->setCurrentRow(row >= 0 ? row : std::min(selectedRow_, model_->rowCount() - 1));
    follow(model_->idAt(list_->currentRow()));
}

void JobBrowser::search(const QString& words)
{
    selectedRow_ = 0;
    model_->search(words);
    list_->scrollTo(list_->currentIndex());
}

void JobBrowser::select(JobId job, RunId run)
{
    if (const int row = model_->rowOf(job); row >= 0) {
        list_->setCurrentRow(row);
        list_->scrollTo(list_->currentIndex());
        page_->showRun(run);
    }
}

void JobBrowser::showEvent(QShowEvent* /*event*/)
{
    second_.start(1s);
}

void JobBrowser::hideEvent(QHideEvent* /*event*/)
{
    second_.stop();
}

void JobBrowser::saveLayout(QSettings& settings) const
{
    settings.setValue("jobs/split", saveState());
    settings.setValue("jobs/columns", list_->header()->saveState());
    settings.setValue("jobs/selected", static_cast<qint64>(selected_));
}

void JobBrowser::restoreLayout(const QSettings& settings)
{
    restoreState(settings.value("jobs/split").toByteArray());
    list_->header()->restoreState(settings.value("jobs/columns").toByteArray());
    model_->sort(list_->header()->sortIndicatorSection(), list_->header()->sortIndicatorOrder());
    select(static_cast<JobId>(settings.value("jobs/selected").toLongLong()));
}

} // namespace kedge
