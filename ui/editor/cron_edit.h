#pragma once

#include "core/job/problem.h"

#include <QLineEdit>

namespace kedge {

/// A cron expression, with a mark on the characters at fault.
class CronEdit : public QLineEdit {
    Q_OBJECT

public:
    CronEdit();

    /// Null if there is none.
    void mark(const Problem* problem);
    QString markedText() const { return text().mid(markStart_, markLength_); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qsizetype markStart_ = 0;
    qsizetype markLength_ = 0;
};

} // namespace kedge
