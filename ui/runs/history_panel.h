#pragma once

#include "core/service/service.h"

#include <QSplitter>

namespace kedge {

class HistoryModel;
class LogPanel;
class RowView;

/// A job's history, and under it the output of the selected run.
class HistoryPanel : public QSplitter {
    Q_OBJECT

public:
    explicit HistoryPanel(Service& service);

    /// The selection follows the newest run, unless the user has picked an older one.
    Result<> present(const Job& job, const Zone& viewerZone);
    void select(RunId run);
    /// Lets times that count up move on.
    void tick();

    const std::vector<Run>& runs() const;

Q_SIGNALS:
    void remedyChosen(kedge::JobId job, const QJsonObject& patch);

private:
    Result<> reload();
    void showSelectedRun();
    std::optional<Run> selectedRun() const;

    Service& service_;
    Job job_;
    qint64 limit_ = 0;
    HistoryModel* model_;
    RowView* list_;
    LogPanel* log_;
};

} // namespace kedge
