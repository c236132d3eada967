#pragma once

#include "core/job/run.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace kedge {

class Banner;
class ImportResult;
class LogView;

/// A run's output, with why the run ended as it did, and the means to search, copy and save it.
class LogPanel : public QWidget {
    Q_OBJECT

public:
    LogPanel();

    void present(const std::optional<Run>& run, const QString& logPath);
    /// At the end of the row of tools.
    void addTool(QWidget* tool);
    Result<> saveTo(const QString& path);

Q_SIGNALS:
    void remedyChosen(const QJsonObject& patch);

private:
    void chooseFileAndSave();

    Banner* reason_;
    ImportResult* import_;
    LogView* view_;
    QLineEdit* search_;
    QBoxLayout* tools_;
};

} // namespace kedge
