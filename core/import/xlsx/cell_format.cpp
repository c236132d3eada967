#include "core/import/xlsx/cell_format.h"

#include "core/import/refusal.h"
#include "core/import/types/dates.h"
#include "core/import/types/numbers.h"

#include <QRegularExpression>

#include <date/date.h>

#include <charconv>
#include <cmath>

namespace kedge::importing {
namespace {

constexpr std::int64_t millisecondsPerDay = 86'400'000;
/// 31 December 9999, the last day that a spreadsheet shows.
constexpr double lastSerial = 2'958'465;

std::string clockOf(std::int64_t milliseconds)
{
    QString text = QString::asprintf("%02lld:%02d:%02d", static_cast<long long>(milliseconds / 3'600'000),
                                     static_cast<int>(milliseconds / 60'000 % 60),
                                     static_cast<int>(milliseconds / 1000 % 60));
    if (milliseconds % 1000 != 0)
        text += QString::asprintf(".%03d", static_cast<int>(milliseconds % 1000));
    return text.toStdString();
}

std::optional<std::string> timeText(double serial, CellFormat::Kind kind, DateSystem system)
{
    if (serial < 0 || serial >= lastSerial + 1)
        return std::nullopt;
    const std::int64_t milliseconds = std::llround(serial * millisecondsPerDay);
    const auto days = static_cast<int>(milliseconds / millisecondsPerDay);
    const bool isClock = kind == CellFormat::Kind::Time || system == DateSystem::From1900;
    if (kind == CellFormat::Kind::Duration || (days == 0 && isClock))
        return clockOf(milliseconds);

    // The 1900 system counts a 29 February 1900, day 60, that never was.
    using namespace date::literals;
    if (system == DateSystem::From1900 && days == 60)
        return "1900-02-29";
    const date::sys_days zero = system == DateSystem::From1904 ? 1904_y / 1 / 1
                                : days < 60                    ? 1899_y / 12 / 31
                                                               : 1899_y / 12 / 30;
    const date::year_month_day day{zero + date::days{days}};
    std::string text =
        isoText({static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
                 static_cast<int>(static_cast<unsigned>(day.day()))},
                false);
    // Whatever the format shows: many programs give every date one with a time.
    if (milliseconds % millisecondsPerDay != 0)
        text += ' ' + clockOf(milliseconds % millisecondsPerDay);
    return text;
}

} // namespace

CellFormat CellFormat::builtIn(int id)
{
    // ECMA-376 part 1, 18.8.30. Those from 27 to 36 and 50 to 58 are East Asian, and from 71 Thai.
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (id == 22 || id == 77)
        return {Kind::Date};
    if (id == 46 || id == 79)
        return {Kind::Duration};
    if (within(18, 21) || within(32, 33) || within(45, 47) || within(75, 80))
        return {Kind::Time};
    return {within(14, 17) || within(27, 36) || within(50, 58) || within(71, 81) ? Kind::Date : Kind::Number};
}

CellFormat CellFormat::of(std::string_view code)
{

    static const QRegularExpression literals(
        R"re("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm|e[+-])re");
    const QString letters = toQString(code.substr(0, 255)).toLower().remove(literals).section(u';', 0, 0);
    // Such as 00000;@ or 000\-00\-0000.
    static const QRegularExpression zeros("^0[-0 ]{0,38}0$");
    if (zeros.match(letters).hasMatch())
        return {Kind::Code, static_cast<std::size_t>(letters.count(u'0'))};
    const bool hasTime = letters.contains(u'h') || letters.contains(u's');
    if (letters.contains(u'['))
        return {Kind::Duration};
    if (letters.contains(u'y') || letters.contains(u'd') || (letters.contains(u'm') && !hasTime))
        return {Kind::Date};
    return {hasTime ? Kind::Time : Kind::Number};
}

Cell numberCell(std::string_view written, CellFormat format, DateSystem system, std::string& scratch)
{
    const bool isDigits = written.find_first_not_of("0123456789") == std::string_view::npos;
    if (format.kind == CellFormat::Kind::Code && isDigits && written.size() < format.digits) {
        scratch.assign(format.digits - written.size(), '0').append(written);
        return Cell::of(scratch);
    }
    const bool isPlain = format.kind == CellFormat::Kind::Number || format.kind == CellFormat::Kind::Code;
    if (isPlain && (isDigits || written.size() <= 15))
        return Cell::of(written, true);

    double number = 0;
    const auto [end, error] = std::from_chars(written.data(), written.data() + written.size(), number);
    if (error != std::errc() || end != written.data() + written.size() || !std::isfinite(number))
        return Cell::of(written);
    if (auto time = isPlain ? std::nullopt : timeText(number, format.kind, system)) {
        scratch = std::move(*time);
        return Cell::of(scratch);
    }
    // Spreadsheets write 0.103 as 0.10299999999999999, which is the same double.
    if (written.find_first_of(".eE") != std::string_view::npos)
        scratch = decimalText(number);
    else
        scratch = written;
    return Cell::of(scratch, true);
}

} // namespace kedge::importing
