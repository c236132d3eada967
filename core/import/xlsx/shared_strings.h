#pragma once

#include "core/import/read/byte_stream.h"

#include <QTemporaryFile>

#include <deque>
#include <optional>
#include <string>

namespace kedge::importing {

/// A workbook's table of texts. Past a few MiB it goes to disk, so that memory does not grow with the rows.
class SharedStrings {
public:
    explicit SharedStrings(std::size_t mostInMemory = std::size_t{16} << 20) : mostInMemory_(mostInMemory) {}

    void read(std::unique_ptr<ByteStream> xml, const QString& name);
    void add(std::string_view text);
    /// Good until the next call.
    std::optional<std::string_view> find(std::size_t index);

private:
    void readBack(QTemporaryFile& file, void* target, std::size_t size, std::uint64_t offset);

    std::size_t mostInMemory_;
    std::string texts_;
    std::deque<std::uint32_t> ends_;
    QTemporaryFile spilledTexts_;
    /// For each text, where it begins and how long it is.
    QTemporaryFile spilledPlaces_;
    std::size_t spilled_ = 0;
    std::string found_;
};

} // namespace kedge::importing
