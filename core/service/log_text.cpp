#include "core/service/log_text.h"

#include <algorithm>

namespace kedge {
namespace {

constexpr qsizetype longestShownLine = 2000;
constexpr qsizetype longestEscape = 2048;
constexpr std::size_t linesSearchedAtOnce = 2048;
constexpr char escapeByte = 0x1B;

std::uint8_t nearestBasicColor(int red, int green, int blue)
{
    const int strong = std::max({red, green, blue}) * 2 / 3;
    return static_cast<std::uint8_t>((red > strong ? 1 : 0) | (green > strong ? 2 : 0) |
                                     (blue > strong ? 4 : 0));
}

/// xterm's 256 colours: 16 basic ones, a cube of 6 by 6 by 6, and greys.
std::uint8_t colorOfIndex(int index)
{
    const int cube = index - 16;
    if (cube < 0)
        return static_cast<std::uint8_t>(index & 7);
    return cube < 216 ? nearestBasicColor(cube / 36, cube / 6 % 6, cube % 6) : 0;
}

/// ECMA-48's "select graphic rendition". Backgrounds are left out.
TextStyle styleAfter(TextStyle style, QByteArray parameters)
{
    const QByteArrayList codes = parameters.replace("::", ":").replace(':', ';').split(';');
    for (qsizetype at = 0; at < codes.size(); ++at) {
        const auto ahead = [&](qsizetype by) { return codes.value(at + by).toInt(); };
        const int code = ahead(0);
        if (code == 0) {
            style = {};
        } else if (code == 1 || code == 22) {
            style.isBold = code == 1;
        } else if ((code / 10 == 3 || code / 10 == 9) && code % 10 < 8) {
            style.color = static_cast<std::uint8_t>(code % 10);
        } else if (code == 39) {
            style.color.reset();
        } else if (code == 38 || code == 48) {
            const bool isIndexed = ahead(1) == 5;
            if (code == 38)
                style.color = isIndexed ? colorOfIndex(ahead(2))
                                        : nearestBasicColor(ahead(2) & 255, ahead(3) & 255, ahead(4) & 255);
            at += isIndexed ? 2 : 4;
        }
    }
    return style;
}

} // namespace

void LogText::append(const LogChunk& chunk)
{
    if (lines_.back().stream != chunk.stream) {
        if (lines_.back().offset != end())
            startLine();
        lines_.back().stream = chunk.stream;
        isAfterReturn_ = false;
    }

    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < ' ' && byte != '\t'; };
    for (QByteArrayView rest = chunk.bytes; !rest.isEmpty();) {
        const char byte = rest.front();
        qsizetype taken = 1;
        if (byte == '\n') {
            escape_ = Escape::None;
            isAfterReturn_ = false;
            text_ += '\n';
            startLine();
        } else if (byte == escapeByte) {
            escape_ = Escape::Begun;
            parameters_.clear();
        } else if (escape_ != Escape::None) {
            takeEscapeByte(byte);
        } else if (byte == '\r') {
            isAfterReturn_ = true;
        } else if (!isControl(byte)) {
            taken = std::ranges::find_if(rest, isControl) - rest.begin();
            appendPlain(rest.first(taken));
        }
        rest = rest.sliced(taken);
    }
}

void LogText::appendPlain(QByteArrayView plain)
{
    if (std::exchange(isAfterReturn_, false)) {
        const TextStyle style = styles_.back().style;
        text_.truncate(lines_.back().offset);
        while (styles_.back().offset > end())
            styles_.pop_back();
        setStyle(style);
    }
    while (!plain.isEmpty()) {
        qsizetype piece =
            std::clamp<qsizetype>(longestShownLine - (end() - lines_.back().offset), 0, plain.size());
        // Never inside a character, which has up to three continuation bytes.
        for (int more = 0; more < 3 && piece < plain.size() && (plain[piece] & 0xC0) == 0x80; ++more)
            ++piece;
        text_ += plain.first(piece);
        plain = plain.sliced(piece);
        longestLine_ = std::max<qsizetype>(longestLine_, end() - lines_.back().offset);
        if (!plain.isEmpty())
            startLine();
    }
}

void LogText::startLine()
{
    lines_.push_back({end(), lines_.back().stream});
}

void LogText::takeEscapeByte(char byte)
{
    if (escape_ == Escape::Begun) {
        const bool isIntermediate = byte >= 0x20 && byte <= 0x2F;
        escape_ = byte == '['      ? Escape::Control
                  : byte == ']'    ? Escape::String
                  : isIntermediate ? Escape::Begun
                                   : Escape::None;
        return;
    }
    const bool isLast = escape_ == Escape::Control ? byte >= 0x40 : byte == '\a';
    if (escape_ == Escape::Control && byte == 'm')
        setStyle(styleAfter(styles_.back().style, parameters_));
    parameters_ += byte;
    if (isLast || parameters_.size() > longestEscape)
        escape_ = Escape::None;
}

void LogText::setStyle(const TextStyle& style)
{
    if (styles_.back().offset == end())
        styles_.back().style = style;
    else if (styles_.back().style != style)
        styles_.push_back({end(), style});
}

std::size_t LogText::lineCount() const
{
    return lines_.size() - (lines_.back().offset == end() ? 1 : 0);
}

std::size_t LogText::memoryUse() const
{
    return text_.size() + lines_.size() * sizeof(LineStart) + styles_.size() * sizeof(StyleChange);
}

QString LogText::textOfLines(std::size_t first, std::size_t last) const
{
    const auto offsetOf = [&](std::size_t index) {
        return index < lines_.size() ? lines_[index].offset : end();
    };
    return QString::fromUtf8(
        QByteArrayView(text_).sliced(offsetOf(first), offsetOf(last + 1) - offsetOf(first)));
}

LogLine LogText::line(std::size_t index) const
{
    LogLine shown{textOfLines(index, index), lines_[index].stream, {}};
    if (shown.text.endsWith(u'\n'))
        shown.text.chop(1);
    const std::uint32_t begin = lines_[index].offset;
    const std::uint32_t stop = index + 1 < lines_.size() ? lines_[index + 1].offset : end();
    for (auto change = std::ranges::upper_bound(styles_, begin, {}, &StyleChange::offset) - 1;
         change != styles_.end() && change->offset < stop; ++change) {
        const QByteArrayView before =
            QByteArrayView(text_).sliced(begin, std::max(change->offset, begin) - begin);
        shown.spans.push_back({QString::fromUtf8(before).size(), change->style});
    }
    return shown;
}

QString LogText::textBetween(LogPosition from, LogPosition to) const
{
    const QString text = textOfLines(from.line, to.line);
    return text.left(text.size() - textOfLines(to.line, to.line).size() + to.column).mid(from.column);
}

std::optional<LogPosition> LogText::findInLines(const QString& wanted, LogPosition from, LogPosition to,
                                                Direction direction) const
{
    // Many lines are searched as one text, and only those of a block that has a match one by one.
    const bool isForward = direction == Direction::Forward;
    const std::size_t count = to.line - from.line + 1;
    for (std::size_t done = 0; done < count; done += linesSearchedAtOnce) {
        const std::size_t size = std::min(linesSearchedAtOnce, count - done);
        const std::size_t first = isForward ? from.line + done : to.line + 1 - done - size;
        if (!textOfLines(first, first + size - 1).contains(wanted, Qt::CaseInsensitive))
            continue;
        for (std::size_t step = 0; step < size; ++step) {
            const std::size_t index = first + (isForward ? step : size - 1 - step);
            const QString text = textOfLines(index, index);
            const qsizetype before = index == to.line ? std::min(to.column, text.size()) : text.size();
            const qsizetype column =
                isForward    ? text.indexOf(wanted, index == from.line ? from.column : 0, Qt::CaseInsensitive)
                : before > 0 ? text.lastIndexOf(wanted, before - 1, Qt::CaseInsensitive)
                             : -1;
            if (column >= 0)
                return LogPosition{index, column};
        }
    }
    return std::nullopt;
}

std::optional<LogPosition> LogText::find(const QString& wanted, LogPosition from, Direction direction) const
{
    if (wanted.isEmpty() || lineCount() == 0)
        return std::nullopt;
    const LogPosition last{lineCount() - 1, std::numeric_limits<qsizetype>::max()};
    from.line = std::min(from.line, last.line);
    if (direction == Direction::Forward) {
        const auto found = findInLines(wanted, from, last, direction);
        return found ? found : findInLines(wanted, {}, {from.line, last.column}, direction);
    }
    const auto found = findInLines(wanted, {}, from, direction);
    return found ? found : findInLines(wanted, {from.line, 0}, last, direction);
}

} // namespace kedge
