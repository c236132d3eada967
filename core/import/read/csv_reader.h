#pragma once

#include "core/import/read/byte_stream.h"
#include "core/import/read/row_reader.h"
#include "core/job/import_spec.h"

namespace kedge::importing {

/// `text` is UTF-8. Unless the settings name the separator, the file's sep= line or its first rows tell which
/// it is.
std::unique_ptr<RowReader> readCsv(std::unique_ptr<ByteStream> text, const QString& name,
                                   const ImportSpec& spec);

} // namespace kedge::importing
