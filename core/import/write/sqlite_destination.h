#pragma once

#include "core/import/write/destination.h"

namespace kedge::importing {

/// One transaction holds the rows, the table's memory and its record of loaded files.
std::unique_ptr<Destination> openSqliteDestination(const ImportSpec& spec, Destination::Purpose purpose);

/// The table's first rows, as they are stored.
ImportPreview firstRowsOfTable(const ImportSpec& spec, int count);

} // namespace kedge::importing
