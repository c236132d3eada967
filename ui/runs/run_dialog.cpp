#include "ui/runs/run_dialog.h"

#include "core/base/tr.h"
#include "core/service/service.h"
#include "core/service/trial_run.h"
#include "core/time/time_words.h"
#include "ui/look/controls.h"
#include "ui/look/layouts.h"
#include "ui/runs/log_panel.h"

namespace kedge {

RunDialog::RunDialog(const QString& title, QWidget* parent)
    : QDialog(parent),
      status_(new Pill),
      took_(new Label({}, TextRole::Body, Tone::Muted)),
      log_(new LogPanel),
      stop_(button("stopRun", Tr::tr("Cancel run"), Look::Plain, "stop"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    status_->setObjectName("runStatus");
    QPushButton* close = button("close", Tr::tr("Close"));
    connect(close, &QPushButton::clicked, this, &RunDialog::reject);
    connect(log_, &LogPanel::remedyChosen, this, &RunDialog::remedyChosen);
    setLayout(padded(
        column({Growing{card(padded(column({log_}), 4, 3.5))}, row({status_, took_, Spring(), stop_, close})},
               3),
        4, 4));
    resize(space(230), space(140));
}

RunDialog* RunDialog::ofRun(Service& service, const QString& jobName, const Run& run, QWidget* parent)
{
    auto* dialog = new RunDialog(
        Tr::tr("Run %1 of %2").arg(QString::number(static_cast<qint64>(run.id)), quoted(jobName)), parent);
    dialog->present(run, service.logPath(run));
    connect(dialog->stop_, &QPushButton::clicked, dialog, [&service, job = run.job] { service.cancel(job); });
    connect(&service, &Service::jobsChanged, dialog, [&service, dialog, id = run.id] {
        if (const auto now = service.run(id); now && *now)
            dialog->present(**now, service.logPath(**now));
    });
    return dialog;
}

RunDialog* RunDialog::ofTrial(std::unique_ptr<TrialRun> trial, QWidget* parent)
{
    auto* dialog = new RunDialog(Tr::tr("Test run"), parent);
    dialog->trial_ = trial.release();
    dialog->trial_->setParent(dialog);
    const auto refresh = [dialog] { dialog->present(dialog->trial_->run(), dialog->trial_->logPath()); };
    connect(dialog->stop_, &QPushButton::clicked, dialog->trial_, &TrialRun::stop);
    connect(dialog->trial_, &TrialRun::finished, dialog, refresh);
    refresh();
    return dialog;
}

void RunDialog::reject()
{
    if (!trial_ || !trial_->run().isUnfinished())
        return QDialog::reject();
    // It gets the same polite end as any run.
    connect(trial_, &TrialRun::finished, this, &RunDialog::reject);
    trial_->stop();
    took_->setText(Tr::tr("Ending the run…"));
}

void RunDialog::present(const Run& run, const QString& logPath)
{
    status_->present(headline(run), badgeOf(run.status));
    took_->setText(run.duration() ? Tr::tr("after %1").arg(durationText(*run.duration())) : QString());
    stop_->setVisible(run.isUnfinished());
    log_->present(run, logPath);
}

} // namespace kedge
