#pragma once

#include "core/import/read/row_reader.h"
#include "core/import/xlsx/cell_format.h"
#include "core/import/xlsx/shared_strings.h"

namespace kedge::importing {

/// Merged down a column, so that its value belongs to each of its rows, or else across a title.
struct MergedCell {
    std::int64_t firstRow = 0;
    std::int64_t lastRow = 0;
    std::size_t column = 0;

    auto operator<=>(const MergedCell&) const = default;
};

/// What it takes to make sense of a sheet's cells.
struct SheetContext {
    SharedStrings strings;
    /// By style number.
    std::vector<CellFormat> formats;
    DateSystem dateSystem = DateSystem::From1900;
    /// In order.
    std::vector<MergedCell> merges;
};

/// It goes by the cells alone, as a sheet's stated dimension is often wrong.
std::unique_ptr<RowReader> readSheet(std::unique_ptr<ByteStream> xml, const QString& name,
                                     SheetContext& context);

/// They are listed after the cells, so this skims the sheet first. That is many times quicker than parsing
/// it.
std::vector<MergedCell> findMergedCells(ByteStream& xml);
bool hasFilledCell(std::unique_ptr<ByteStream> xml, const QString& name);

} // namespace kedge::importing
