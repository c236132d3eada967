#pragma once

#include "core/service/log_text.h"

#include <QAbstractScrollArea>
#include <QTimer>

class QTextLayout;

namespace kedge {

/// Shows a log of any length, as it grows. Only the lines in sight are ever laid out.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LogView();

    /// An empty path shows nothing. Opening the same path again only says whether it still grows.
    void open(const QString& path, bool isGrowing);
    void setPlaceholder(const QString& text);

    const LogText& text() const { return text_; }
    /// Whether all that there is so far has been read.
    bool isCaughtUp() const { return isCaughtUp_; }
    void catchUp();
    /// Selects a match. With `moveOn`, it is one other than the selected one.
    bool find(const QString& wanted, LogText::Direction direction, bool moveOn);
    /// The selection, or everything if there is none.
    void copy();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void restart();
    void readMore();
    void updateScrollBars();
    int lineHeight() const;
    int linesInSight() const;
    void layOut(QTextLayout& layout, const LogLine& line) const;
    LogPosition positionAt(QPoint point) const;
    void reveal(LogPosition position);

    QString path_;
    bool isGrowing_ = false;
    bool isCaughtUp_ = true;
    std::unique_ptr<LogReader> reader_;
    LogText text_;
    QTimer poll_;
    QString placeholder_;
    LogPosition anchor_;
    LogPosition cursor_;
};

} // namespace kedge
