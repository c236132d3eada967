#pragma once

#include "core/import/block.h"

namespace kedge::importing {

/// Which of a file's first rows is its header. Those above it are titles and notes.
std::size_t findHeader(const Block& head);

/// Whether it reads as a number or a date, which a column's name seldom does.
bool looksLikeData(const Cell& cell);

} // namespace kedge::importing
