#pragma once

#include <QString>

#include <memory>
#include <span>

namespace kedge::importing {

class ByteStream {
public:
    virtual ~ByteStream() = default;

    /// Fills the buffer, unless the end comes first.
    virtual std::size_t read(std::span<char> buffer) = 0;
    /// How far it has got, from 0 to 1.
    virtual double fraction() const = 0;
};

/// A gzip file is unpacked. `name` is what messages call it.
std::unique_ptr<ByteStream> openFile(const QString& path, const QString& name);

/// The text as UTF-8, without its byte order mark. That mark, or else `encoding`, says what the bytes are.
/// Any that do not decode stay invalid, for the reader to refuse with their line.
std::unique_ptr<ByteStream> decoded(std::unique_ptr<ByteStream> bytes, const QString& encoding);

/// Refuses text that is not UTF-8, with the line on which it stops being so.
void requireUtf8(std::string_view text, const QString& name, std::int64_t firstLine);

/// Refuses what unpacks to more than any table would.
void requireSaneUnpacking(std::uint64_t unpacked, std::uint64_t packed, const QString& name);

} // namespace kedge::importing
