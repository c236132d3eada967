#pragma once

#include "core/import/block.h"

#include <QString>

namespace kedge::importing {

/// Splits text into rows and cells without copying it. A quote inside an unquoted value is data (12" pipe),
/// and text after a closing quote is refused ("Big" one): libcsv can do only one of the two.
class CsvScanner {
public:
    /// How much scan() may write to and read from past the end of its text.
    static constexpr std::size_t padding = 16;

    CsvScanner(QString name, char separator, bool skipsSpaceAfterSeparator, std::int64_t firstLine);

    /// Adds whole rows to the block until that is full, and returns how many bytes they took.
    std::size_t scan(std::span<char> text, bool isEndOfFile, Block& block);

    /// The line on which the next row begins.
    std::int64_t line() const { return line_; }

private:
    /// These give null if the text ends too soon.
    const char* scanRow(const char* at, Block& block);
    const char* scanQuoted(const char* at, Block& block, std::int64_t& line);

    QString name_;
    char separator_;
    bool skipsSpace_;
    std::int64_t line_;
    bool followsGap_ = false;
    std::size_t widestRow_ = 0;
    const char* end_ = nullptr;
    bool isEndOfFile_ = false;
};

} // namespace kedge::importing
