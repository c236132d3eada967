#pragma once

#include "core/import/write/file_destination.h"

namespace kedge::importing {

/// One sheet of typed cells. What a spreadsheet's numbers cannot hold exactly is written as text.
std::unique_ptr<RowWriter> writeXlsx(DraftFile& file, const TablePlan& plan, const ImportSpec& spec);

} // namespace kedge::importing
