#pragma once

#include "core/job/run.h"

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace kedge {

class Findings;
class Label;

/// An import's progress while it runs, and then its counts, flags and remedies. Hidden for any other run.
class ImportResult : public QWidget {
    Q_OBJECT

public:
    ImportResult();

    /// `progressFile` is where the importer keeps its progress.
    void present(const std::optional<Run>& run, const QString& progressFile);

Q_SIGNALS:
    void remedyChosen(const QJsonObject& patch);

private:
    void showProgress();

    Label* summary_;
    QProgressBar* bar_;
    Findings* findings_;
    QString progressFile_;
    QTimer poll_;
};

} // namespace kedge
