#pragma once

#include "core/import/block.h"
#include "core/import/types/dates.h"

namespace kedge::importing {

/// How a column's cells become values.
struct Reading {
    /// Unset for a column that has had no value so far.
    std::optional<ColumnType> type;
    /// While these are unset, a value must mean the same either way.
    std::optional<DecimalMark> decimal;
    std::optional<DateOrder> dateOrder;
    Strictness strictness = Strictness::Strict;
    /// The type was settled before this file. Then 12.0 fits a whole number, and a midnight a date.
    bool isFixed = false;
};

/// One column of a block's values.
struct ValueColumn {
    Value* first;
    std::size_t stride;
};

/// Converts the cell at `place` of each row. False if one does not fit.
bool convertColumn(Block& block, std::uint32_t place, const Reading& reading, ValueColumn target);

/// NA, N/A, #N/A and NULL, which are NULL among numbers and dates, and text among text.
bool isNullWord(std::string_view text);
std::optional<bool> readBoolean(std::string_view text);
std::optional<Number> readNumber(const Cell& cell, DecimalMark mark, Strictness strictness);

/// As the preview shows it. A null string for NULL.
QString displayText(const Value& value);

} // namespace kedge::importing
