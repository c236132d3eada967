#pragma once

#include "core/job/import_report.h"

#include <QDeadlineTimer>

namespace kedge::importing {

/// A bar in a terminal, and a file for the engine and the window.
class ProgressDisplay {
public:
    explicit ProgressDisplay(QString reportFile);

    void show(const ImportProgress& progress);
    void clear();
    void finish(const ImportReport& report);

private:
    void keep(const QJsonObject& json) const;

    QString reportFile_;
    bool isOnTerminal_;
    bool isBarShown_ = false;
    QDeadlineTimer nextUpdate_;
};

void printReport(const ImportReport& report, bool asJson);
void printPreview(const ImportPreview& preview, bool asJson);

} // namespace kedge::importing
