#include "core/import/source/total_row.h"

#include "core/import/refusal.h"
#include "core/import/types/conversion.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace kedge::importing {
namespace {

std::optional<double> amountIn(const Cell& cell, std::size_t mark)
{
    const auto number = readNumber(Cell::of(trimmed(cell.text()), cell.isNumber),
                                   static_cast<DecimalMark>(mark), Strictness::Lenient);
    return number ? std::optional(number->real) : std::nullopt;
}

/// The group "rest" is what follows the label.
QRegularExpressionMatch labelIn(const Cell& cell)
{
    static const QRegularExpression label(
        R"(^\W*((grand|overall) )?(sub-?)?(totals?|totalt|totale|totaal|sum|summa|summe|somme|gesamt\w*|insgesamt|i alt)\b\W*(?<rest>.*))",
        QRegularExpression::CaseInsensitiveOption);
    return label.match(toQString(cell.text().substr(0, 40)));
}

} // namespace

bool TotalRow::isLabelled(std::span<const Cell> row)
{
    return std::ranges::any_of(row, [](const Cell& cell) { return labelIn(cell).hasMatch(); });
}

TotalRow::TotalRow(std::span<const Cell> last)
{
    for (std::size_t column = 0; column < last.size(); ++column) {
        if (const auto label = labelIn(last[column]); label.hasMatch() && label.capturedLength(u"rest") == 0)
            fewestRows_ = 1;
        std::array<Sum, 2> sums;
        for (std::size_t mark = 0; mark < 2; ++mark) {
            // The total may have been rounded to the digits that it shows.
            const std::string_view text = trimmed(last[column].text());
            const std::size_t point = text.rfind(mark == 0 || last[column].isNumber ? '.' : ',');
            const double lastDigit = point == std::string_view::npos
                                         ? 0
                                         : std::pow(10.0, -static_cast<double>(text.size() - point - 1));
            const auto stated = amountIn(last[column], mark);
            sums[mark] = {stated, 0, lastDigit * 0.51 + std::abs(stated.value_or(0)) * 1e-12};
        }
        if (sums[0].stated || sums[1].stated)
            sums_.emplace_back(column, sums);
    }
}

void TotalRow::add(std::span<const Cell> row)
{
    ++rows_;
    for (auto& [column, sums] : sums_) {
        for (std::size_t mark = 0; mark < 2 && column < row.size(); ++mark)
            sums[mark].found += amountIn(row[column], mark).value_or(0);
    }
}

bool TotalRow::addsUp() const
{
    const auto holds = [](const Sum& sum) {
        return sum.stated && std::abs(*sum.stated - sum.found) <= sum.tolerance;
    };
    return rows_ >= fewestRows_ && !sums_.empty() && std::ranges::all_of(sums_, [&](const auto& each) {
               return std::ranges::any_of(each.second, holds);
           });
}

} // namespace kedge::importing
