#pragma once

#include "core/import/block.h"

namespace kedge::importing {

/// Which of a file's first rows is its header. Those above it are titles and notes.
std::size_t findHeader(const Block& head);

/// Whether it reads as a number or a date, which a column's name seldom does.
bool looksLikeData(const Cell& cell);

/// Above a table of two columns, a title looks like a header with one name missing. True where the rows do
/// not tell which it is. In a file with full rows, such a header would have had its separator.
bool mayBeHeaderAbove(const Block& head, std::size_t header, bool hasFullRows);

} // namespace kedge::importing
