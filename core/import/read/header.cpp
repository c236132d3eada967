#include "core/import/read/header.h"

#include "core/import/types/dates.h"
#include "core/import/types/numbers.h"

#include <algorithm>

namespace kedge::importing {
namespace {

constexpr std::size_t mostTitleRows = 40;

std::size_t filledIn(const Block& head, std::size_t index)
{
    return std::ranges::count_if(head.cellsOf(head.rows[index]), isFilled);
}

/// Taking a row of data for the header would drop the rows above it, so each must plainly be something else.
bool areTitles(const Block& head, std::size_t header, std::size_t widestAbove)
{
    const Row& row = head.rows[header];
    const auto below = std::span(head.rows).subspan(header + 1);
    const auto wider =
        std::ranges::count_if(below, [&](const Row& each) { return each.count > widestAbove; });
    if (below.empty() ? !row.followsGap : 2 * wider <= std::ssize(below))
        return false;
    if (widestAbove > 1 && std::ranges::any_of(head.cellsOf(row), looksLikeData))
        return false;

    // A header whose first name is missing, as an index column's is.
    const auto above = head.cellsOf(head.rows[header - 1]);
    if (!row.followsGap && row.count == 2 && above.size() == 2 && !isFilled(above.front()))
        return false;

    // Up to the last empty row anything narrower will do. After it: one cell, or a few spread over the
    // table's width.
    for (std::size_t index = header; index > 0 && !head.rows[index].followsGap; --index) {
        const std::size_t filled = filledIn(head, index - 1);
        if (filled > 1 && (2 * filled > filledIn(head, header) || head.rows[index - 1].count == filled))
            return false;
    }
    return true;
}

} // namespace

std::size_t findHeader(const Block& head)
{
    std::size_t header = 0;
    std::size_t widestAbove = filledIn(head, 0);
    for (std::size_t index = 1; index < std::min(head.rows.size(), mostTitleRows); ++index) {
        const std::size_t filled = filledIn(head, index);
        if (filled > widestAbove && areTitles(head, index, widestAbove))
            header = index;
        widestAbove = std::max(widestAbove, filled);
    }
    return header;
}

bool mayBeHeaderAbove(const Block& head, std::size_t header, bool hasFullRows)
{
    const Row& row = head.rows[header];
    if (header == 0 || row.followsGap || row.count != 2 || head.rows[header - 1].hasMergedCell ||
        (hasFullRows && head.rows[header - 1].count != 2))
        return false;
    const auto hasData = [&](const Row& each) {
        return std::ranges::any_of(head.cellsOf(each), looksLikeData);
    };
    return hasData(row) || std::ranges::none_of(std::span(head.rows).subspan(header + 1), hasData);
}

bool looksLikeData(const Cell& cell)
{
    const std::string_view text = trimmed(cell.text());
    const bool isClockTime =
        readDate("2000-01-01 " + std::string(text.substr(0, 30)), DateOrder::DayFirst, Strictness::Strict)
            .has_value();
    return cell.isNumber || isClockTime || readNumber(text, DecimalMark::Point, Strictness::Lenient) ||
           readNumber(text, DecimalMark::Comma, Strictness::Lenient) ||
           readDate(text, DateOrder::DayFirst, Strictness::Strict) ||
           readDate(text, DateOrder::MonthFirst, Strictness::Strict);
}

} // namespace kedge::importing
