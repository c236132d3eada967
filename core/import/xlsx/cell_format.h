#pragma once

#include "core/import/block.h"

namespace kedge::importing {

/// What a cell's number stands for. In a workbook only its number format tells.
struct CellFormat {
    enum class Kind { Number, Date, Time, Duration, Code };

    Kind kind = Kind::Number;
    /// How many digits a Code such as 00000 has.
    std::size_t digits = 0;

    static CellFormat builtIn(int id);
    static CellFormat of(std::string_view code);
};

enum class DateSystem { From1900, From1904 };

/// The cell for a number as the sheet has it, its text in `scratch` if it differs.
Cell numberCell(std::string_view written, CellFormat format, DateSystem system, std::string& scratch);

} // namespace kedge::importing
