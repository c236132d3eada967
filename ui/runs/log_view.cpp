#include "ui/runs/log_view.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

namespace kedge {
namespace {

/// Small enough to be taken in between two frames.
constexpr qint64 bytesAtATime = 256 << 10;
/// A log that goes on past its cap is read afresh, as its head and its tail.
constexpr std::size_t mostMemory = std::size_t{1} << 30;
constexpr int textMargin = 10;

QColor terminalColor(std::uint8_t number)
{
    const Colors& c = colors();
    return std::array{c.muted, c.bad, c.good, c.warning, c.accent, c.violet, c.teal, c.text}[number];
}

} // namespace

LogView::LogView()
{
    setObjectName("log");
    setAccessibleName(Tr::tr("Output"));
    setFrameShape(QFrame::NoFrame);
    setFont(fontFor(TextRole::Code));
    viewport()->setCursor(Qt::IBeamCursor);
    viewport()->setAutoFillBackground(false);
    poll_.setSingleShot(true);
    connect(&poll_, &QTimer::timeout, this, &LogView::readMore);
}

void LogView::open(const QString& path, bool isGrowing)
{
    isGrowing_ = isGrowing;
    if (std::exchange(path_, path) != path)
        restart();
    readMore();
}

void LogView::restart()
{
    reader_ = path_.isEmpty() ? nullptr : std::make_unique<LogReader>(path_);
    text_ = {};
    anchor_ = cursor_ = {};
    horizontalScrollBar()->setValue(0);
    updateScrollBars();
}

void LogView::setPlaceholder(const QString& text)
{
    placeholder_ = text;
    viewport()->update();
}

void LogView::readMore()
{
    if (isGrowing_ && (text_.memoryUse() > mostMemory || text_.bytes().size() > 2 * LogLimits().total()))
        restart();
    const std::vector<LogChunk> chunks = reader_ ? reader_->read(bytesAtATime) : std::vector<LogChunk>();
    for (const LogChunk& chunk : chunks)
        text_.append(chunk);
    isCaughtUp_ = chunks.empty();
    if (!isCaughtUp_)
        updateScrollBars();
    if (!isCaughtUp_ || isGrowing_)
        poll_.start(isCaughtUp_ ? 100ms : 0ms);
}

void LogView::catchUp()
{
    // Bounded, as a run may print faster than we read.
    for (qint64 taken = 0; !isCaughtUp_ && taken <= 2 * LogLimits().total(); taken += bytesAtATime)
        readMore();
}

int LogView::lineHeight() const
{
    return fontMetrics().height() + 2;
}

int LogView::linesInSight() const
{
    return std::max(1, (viewport()->height() - textMargin / 2) / lineHeight());
}

void LogView::updateScrollBars()
{
    QScrollBar* down = verticalScrollBar();
    const bool followsEnd = down->value() == down->maximum() && anchor_ == cursor_;
    down->setRange(0, std::max(0, static_cast<int>(text_.lineCount()) - linesInSight()));
    down->setPageStep(linesInSight());
    if (followsEnd)
        down->setValue(down->maximum());

    const qreal character = QFontMetricsF(font()).horizontalAdvance(u'0');
    const int widest = qRound(static_cast<qreal>(text_.longestLine()) * character) + 2 * textMargin;
    horizontalScrollBar()->setRange(0, std::max(0, widest - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(qRound(4 * character));
    viewport()->update();
}

void LogView::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollBars();
}

void LogView::layOut(QTextLayout& layout, const LogLine& line) const
{
    QList<QTextLayout::FormatRange> formats;
    for (std::size_t index = 0; index < line.spans.size(); ++index) {
        const auto& [start, style] = line.spans[index];
        if (style == TextStyle{})
            continue;
        QTextCharFormat format;
        if (style.color)
            format.setForeground(terminalColor(*style.color));
        format.setFontWeight(style.isBold ? QFont::Bold : QFont::Normal);
        const qsizetype stop = index + 1 < line.spans.size() ? line.spans[index + 1].start : line.text.size();
        formats.push_back({static_cast<int>(start), static_cast<int>(stop - start), format});
    }
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(u'0'));
    layout.setText(line.text);
    layout.setFont(font());
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (text_.lineCount() == 0) {
        painter.setFont(fontFor(TextRole::Body));
        painter.setPen(colors().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }

    const auto [from, to] = std::minmax(anchor_, cursor_);
    QTextCharFormat selected;
    selected.setBackground(colors().fill);
    selected.setForeground(Qt::white);
    int top = textMargin / 2;
    for (std::size_t index = verticalScrollBar()->value();
         index < text_.lineCount() && top < viewport()->height(); ++index) {
        const LogLine line = text_.line(index);
        if (line.stream == Stream::Error) {
            painter.fillRect(0, top, viewport()->width(), lineHeight(), washOf(Tone::Bad));
            painter.fillRect(0, top, 3, lineHeight(), colors().bad);
        }
        QList<QTextLayout::FormatRange> selection;
        if (from != to && index >= from.line && index <= to.line) {
            const qsizetype start = index == from.line ? from.column : 0;
            const qsizetype stop = index == to.line ? to.column : line.text.size();
            selection.push_back({static_cast<int>(start), static_cast<int>(stop - start), selected});
        }
        QTextLayout layout;
        layOut(layout, line);
        painter.setPen(colorOf(line.stream == Stream::Remark ? Tone::Accent : Tone::Plain));
        layout.draw(&painter, QPoint(textMargin - horizontalScrollBar()->value(), top + 1), selection);
        top += lineHeight();
    }
}

LogPosition LogView::positionAt(QPoint point) const
{
    if (text_.lineCount() == 0)
        return {};
    const int under =
        verticalScrollBar()->value() + (point.y() - textMargin / 2 + lineHeight()) / lineHeight() - 1;
    const std::size_t index = std::clamp(under, 0, static_cast<int>(text_.lineCount()) - 1);
    QTextLayout layout;
    layOut(layout, text_.line(index));
    return {index, layout.lineAt(0).xToCursor(point.x() - textMargin + horizontalScrollBar()->value())};
}

void LogView::reveal(LogPosition position)
{
    const auto line = static_cast<int>(position.line);
    QScrollBar* down = verticalScrollBar();
    down->setValue(std::clamp(down->value(), line - linesInSight() + 1, line));

    QTextLayout layout;
    layOut(layout, text_.line(position.line));
    const int x = qRound(layout.lineAt(0).cursorToX(static_cast<int>(position.column)));
    const int room = std::max(0, viewport()->width() - 2 * textMargin);
    horizontalScrollBar()->setValue(std::clamp(horizontalScrollBar()->value(), x - room, x));
    viewport()->update();
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    cursor_ = positionAt(event->pos());
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        anchor_ = cursor_;
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || text_.lineCount() == 0)
        return;
    cursor_ = positionAt(event->pos());
    reveal(cursor_);
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::SelectAll) && text_.lineCount() > 0) {
        anchor_ = {};
        cursor_ = {text_.lineCount() - 1, text_.line(text_.lineCount() - 1).text.size()};
        viewport()->update();
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        anchor_ = cursor_ = {};
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home ? QScrollBar::SliderToMinimum
                                                                        : QScrollBar::SliderToMaximum);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool LogView::find(const QString& wanted, LogText::Direction direction, bool moveOn)
{
    catchUp();
    LogPosition from = std::min(anchor_, cursor_);
    if (moveOn && direction == LogText::Direction::Forward && anchor_ != cursor_)
        ++from.column;
    const auto found = text_.find(wanted, from, direction);
    anchor_ = cursor_ = found.value_or(LogPosition());
    if (found) {
        cursor_.column += wanted.size();
        reveal(cursor_);
    }
    viewport()->update();
    return found.has_value();
}

void LogView::copy()
{
    catchUp();
    const auto [from, to] = std::minmax(anchor_, cursor_);
    QGuiApplication::clipboard()->setText(from == to ? QString::fromUtf8(text_.bytes())
                                                     : text_.textBetween(from, to));
}

} // namespace kedge
