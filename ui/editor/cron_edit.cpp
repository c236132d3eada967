#include "ui/editor/cron_edit.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace kedge {

CronEdit::CronEdit()
{
    setObjectName("cron");
    setPlaceholderText(Tr::tr("Blank: on demand"));
    QFont spaced = fontFor(TextRole::Code);
    spaced.setWordSpacing(space(1));
    setFont(spaced);
}

void CronEdit::mark(const Problem* problem)
{
    markStart_ = problem ? problem->position : 0;
    markLength_ = problem ? problem->length : 0;
    update();
}

void CronEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (markLength_ == 0)
        return;

    // The cursor is the one thing whose place Qt gives away, however the text is scrolled.
    const auto widthOf = [&](qsizetype characters) {
        return QFontMetricsF(font()).horizontalAdvance(text().left(characters));
    };
    const QRectF caret = cursorRect();
    const qreal origin = caret.center().x() - widthOf(cursorPosition());
    const QRectF marked(QPointF(origin + widthOf(markStart_) - 1, caret.top()),
                        QPointF(origin + widthOf(markStart_ + markLength_) + 1, caret.bottom()));
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(3, 0, -3, 0));
    painter.fillRect(marked, washOf(Tone::Bad));
    painter.fillRect(QRectF(marked.bottomLeft(), QSizeF(marked.width(), 2)), colors().bad);
}

} // namespace kedge
