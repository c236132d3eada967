#pragma once

#include "core/import/read/byte_stream.h"
#include "core/import/read/row_reader.h"

namespace kedge::importing {

enum class JsonLayout {
    /// Objects, one after another.
    Lines,
    /// That, or a list of objects, or one object that holds such a list.
    Any,
};

/// Each object is a row. Nested objects give parent.child columns, and lists stay JSON text. `records` is the
/// key under which the file's one object holds its rows, if it does.
std::unique_ptr<RowReader> readJson(std::unique_ptr<ByteStream> text, const QString& name, JsonLayout layout,
                                    const QString& records);

} // namespace kedge::importing
