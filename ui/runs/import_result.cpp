#include "ui/runs/import_result.h"

#include "core/base/tr.h"
#include "ui/imports/findings.h"
#include "ui/look/controls.h"
#include "ui/look/layouts.h"

#include <QProgressBar>

namespace kedge {

ImportResult::ImportResult()
    : summary_(new Label({}, TextRole::Strong, Tone::Plain, Label::Fit::Elide)),
      bar_(new QProgressBar),
      findings_(new Findings)
{
    summary_->setObjectName("importSummary");
    bar_->setAccessibleName(Tr::tr("Progress"));
    bar_->setTextVisible(false);
    bar_->setRange(0, 1000);
    setLayout(column({summary_, bar_, findings_}, 1.5));
    hide();
    connect(&poll_, &QTimer::timeout, this, &ImportResult::showProgress);
    connect(findings_, &Findings::remedyChosen, this, &ImportResult::remedyChosen);
}

void ImportResult::present(const std::optional<Run>& run, const QString& progressFile)
{
    const ImportReport report = run && run->report ? *run->report : ImportReport();
    progressFile_ = progressFile;
    bar_->hide();
    summary_->setTextOrHide(report.refusal ? QString() : report.counts());
    findings_->present(report.refusal, report.flags);
    setVisible(run && run->report);
    poll_.stop();
    if (run && run->status == RunStatus::Running) {
        poll_.start(100ms);
        showProgress();
    }
}

void ImportResult::showProgress()
{
    const auto progress = progressIn(progressFile_);
    if (!progress)
        return;
    summary_->setText(progress->rows > 0 ? Tr::tr("%1 · %L2 rows").arg(progress->activity).arg(progress->rows)
                                         : progress->activity);
    bar_->setValue(qRound(progress->fraction * bar_->maximum()));
    bar_->show();
    show();
}

} // namespace kedge
