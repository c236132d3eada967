#pragma once

#include "core/job/run.h"

#include <QDialog>

namespace kedge {

class Label;
class LogPanel;
class Pill;
class Service;
class TrialRun;

/// One run's output in a window of its own.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    /// A run from the history, which it follows while that is unfinished.
    static RunDialog* ofRun(Service& service, const QString& jobName, const Run& run, QWidget* parent);
    /// Closing it ends the trial.
    static RunDialog* ofTrial(std::unique_ptr<TrialRun> trial, QWidget* parent);

    void reject() override;

Q_SIGNALS:
    void remedyChosen(const QJsonObject& patch);

private:
    RunDialog(const QString& title, QWidget* parent);
    void present(const Run& run, const QString& logPath);

    Pill* status_;
    Label* took_;
    LogPanel* log_;
    QPushButton* stop_;
    TrialRun* trial_ = nullptr;
};

} // namespace kedge
