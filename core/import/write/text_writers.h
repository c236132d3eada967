#pragma once

#include "core/import/write/file_destination.h"

namespace kedge::importing {

/// Unless it is for programs, text that a spreadsheet would run as a formula gets an apostrophe before it.
std::unique_ptr<RowWriter> writeCsv(DraftFile& file, const TablePlan& plan, bool isForPrograms);

std::unique_ptr<RowWriter> writeJsonLines(DraftFile& file, const TablePlan& plan);

} // namespace kedge::importing
