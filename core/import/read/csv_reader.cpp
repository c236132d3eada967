#include "core/import/read/csv_reader.h"

#include "core/import/read/csv_scanner.h"
#include "core/import/read/header.h"
#include "core/import/refusal.h"

#include <QRegularExpression>

#include <map>

namespace kedge::importing {
namespace {

constexpr std::size_t csvBytesAtATime = 128 << 10;
/// In the order of Separator.
constexpr std::string_view separatorBytes = ",;\t|";

/// What one separator makes of a file's first rows.
struct Dialect {
    char separator = ',';
    /// As in "id, city, price".
    bool hasSpaceAfterSeparator = false;
    /// How many rows are as wide as the header, and how wide that is. More is better.
    std::pair<std::size_t, std::size_t> fit;
};

Dialect trySeparator(char separator, std::string head, bool isWholeFile, std::optional<int> headerRow,
                     std::int64_t firstLine)
{
    const std::size_t size = head.size();
    head.resize(size + CsvScanner::padding);
    const auto scanned = [&](Block& block, bool skipsSpace) {
        try {
            CsvScanner({}, separator, skipsSpace, firstLine)
                .scan(std::span(head).first(size), isWholeFile, block);
            return true;
        } catch (const Refusal&) {
            return false; // The rows before it still count.
        }
    };

    Block block;
    scanned(block, true);
    const auto named = std::ranges::find(block.rows, headerRow.value_or(0), &Row::line);
    if (block.rows.empty())
        return {separator};
    const Row header = named != block.rows.end() ? *named : block.rows[findHeader(block)];
    if (header.count < 2)
        return {separator};

    // A quoted cell points past its quotation mark, and one that had to be copied elsewhere altogether.
    const auto followsSpace = [&](const Cell& cell) {
        const bool isInHead =
            std::less<>()(head.data() + 1, cell.data) && std::less<>()(cell.data, head.data() + size);
        return cell.size == 0 || (isInHead && cell.data[cell.data[-1] == '"' ? -2 : -1] == ' ');
    };
    return {separator,
            block.cellsOf(header)[1].size > 0 &&
                std::ranges::all_of(block.cellsOf(header).subspan(1), followsSpace),
            {std::ranges::count(block.rows, header.count, &Row::count), header.count}};
}

class CsvReader final : public RowReader {
public:
    CsvReader(std::unique_ptr<ByteStream> text, QString name, const ImportSpec& spec)
        : text_(std::move(text)), name_(std::move(name))
    {
        std::string head;
        head.resize(refill(head, 0, csvBytesAtATime));
        static const QRegularExpression markup(R"(^\s*<(!doctype|html|\?xml))",
                                               QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression separatorLine(R"re(^"?sep=([\t!#-~])"?[,;]*(\r\n|\n|\r))re",
                                                      QRegularExpression::CaseInsensitiveOption);
        const QString start = QString::fromLatin1(head.data(), std::min<qsizetype>(std::ssize(head), 2000));
        if (markup.match(start).hasMatch())
            refuseFile(name_, Tr::tr("it is a web page or XML, not a table. Its download may have failed."));

        // Commas come last: they also turn up in numbers and text, so on a tie another is likelier.
        std::string candidates = "\t;|,";
        const auto declared = separatorLine.match(start);
        if (declared.hasMatch()) {
            candidates = declared.captured(1).toStdString();
            head.erase(0, declared.capturedLength());
        }
        if (spec.separator)
            candidates = separatorBytes[static_cast<std::size_t>(*spec.separator)];

        const std::int64_t firstLine = declared.hasMatch() ? 2 : 1;
        Dialect best{candidates.back()};
        for (const char candidate : candidates) {
            if (const Dialect tried = trySeparator(candidate, head, isAtEnd_, spec.headerRow, firstLine);
                tried.fit > best.fit)
                best = tried;
        }
        scanner_.emplace(name_, best.separator, best.hasSpaceAfterSeparator, firstLine);
        carried_ = std::move(head);
    }

    bool read(Block& block) override
    {
        block.clear();
        for (std::size_t wanted = csvBytesAtATime; block.rows.empty() && !(isAtEnd_ && carried_.empty());) {
            if (block.bytes.size() < carried_.size())
                block.bytes.resize(carried_.size());
            const std::size_t size =
                refill(block.bytes, carried_.copy(block.bytes.data(), carried_.size()), wanted);
            const std::string_view text(block.bytes.data(), size);
            const std::int64_t firstLine = scanner_->line();
            const std::size_t taken = scanWithin(text, block);
            requireUtf8(text.substr(0, taken), name_, firstLine);
            carried_ = text.substr(taken);
            if (taken == 0 && size > longestRow)
                refuseLongRow(name_, firstLine);
            wanted = taken == 0 ? std::min(2 * size, longestRow + 2) : csvBytesAtATime;
        }
        return !block.rows.empty();
    }

    double fraction() const override { return text_->fraction(); }
    bool hasFullRows() const override { return true; }

private:
    /// Reads on after the `held` bytes until there are `wanted`, and says how many there are.
    std::size_t refill(std::string& bytes, std::size_t held, std::size_t wanted)
    {
        wanted = std::max(wanted, held);
        if (bytes.size() < wanted + CsvScanner::padding)
            bytes.resize(wanted + CsvScanner::padding);
        const std::size_t size =
            held + (isAtEnd_ ? 0 : text_->read(std::span(bytes).subspan(held, wanted - held)));
        isAtEnd_ = isAtEnd_ || size < wanted;
        return size;
    }

    std::size_t scanWithin(std::string_view text, Block& block)
    {
        const std::int64_t firstLine = scanner_->line();
        try {
            return scanner_->scan(std::span(block.bytes).first(text.size()), isAtEnd_, block);
        } catch (const Refusal&) {
            // A wrong encoding is the deeper cause, where there is one.
            requireUtf8(isAtEnd_ ? text : text.substr(0, text.find_last_of("\r\n") + 1), name_, firstLine);
            throw;
        }
    }

    std::unique_ptr<ByteStream> text_;
    QString name_;
    std::optional<CsvScanner> scanner_;
    /// What has been read of the rows that are still to come.
    std::string carried_;
    bool isAtEnd_ = false;
};

} // namespace

std::unique_ptr<RowReader> readCsv(std::unique_ptr<ByteStream> text, const QString& name,
                                   const ImportSpec& spec)
{
    return std::make_unique<CsvReader>(std::move(text), name, spec);
}

} // namespace kedge::importing
