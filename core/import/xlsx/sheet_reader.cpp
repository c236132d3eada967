#include "core/import/xlsx/sheet_reader.h"

#include "core/import/refusal.h"
#include "core/import/xlsx/xml_parser.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <map>

namespace kedge::importing {
namespace {

template <typename Number>
std::optional<Number> wholeNumberIn(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// 27 for "AB12", counting from 0.
std::optional<std::size_t> columnIn(std::string_view reference)
{
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
        if (letter < 'A' || letter > 'Z')
            break;
        column = column * 26 + (letter - 'A' + 1);
    }
    return column == 0 ? std::nullopt : std::optional(column - 1);
}

class SheetReader final : public RowReader, XmlParser {
public:
    SheetReader(std::unique_ptr<ByteStream> xml, const QString& name, SheetContext& context)
        : XmlParser(std::move(xml), name), context_(context)
    {
    }

    bool read(Block& block) override
    {
        block.clear();
        block_ = &block;
        while (!block.isFull(widestRow_) && parseMore()) {
        }
        return !block.rows.empty();
    }

    double fraction() const override { return bytes().fraction(); }

private:
    enum class Type { Number, Shared, Boolean, Text };

    /// A row may straddle two blocks, so its cells wait here until it ends.
    struct PendingCell {
        std::size_t column;
        std::size_t start;
        std::size_t size;
        bool isNumber;
    };

    struct OpenMerge {
        std::int64_t lastRow;
        std::string text;
        bool isNumber;
    };

    void begin(std::string_view element, Attributes attributes) override
    {
        if (element == "c") {
            column_ = columnIn(attributes["r"]).value_or(nextColumn_);
            nextColumn_ = column_ + 1;
            const std::string_view type = attributes["t"];
            type_ = type.empty() || type == "n" ? Type::Number
                    : type == "s"               ? Type::Shared
                    : type == "b"               ? Type::Boolean
                                                : Type::Text;
            style_ = wholeNumberIn<std::size_t>(attributes["s"]).value_or(0);
            value_.clear();
            hasFormula_ = hasValue_ = false;
        } else if (element == "v" || (element == "t" && !isPhonetic_)) {
            hasValue_ = true;
            collectInto(value_);
        } else if (element == "row") {
            line_ = wholeNumberIn<std::int32_t>(attributes["r"]).value_or(line_ + 1);
            nextColumn_ = 0;
        } else if (element == "f") {
            hasFormula_ = true;
        } else if (element == "rPh") {
            isPhonetic_ = true;
        }
    }

    void end(std::string_view element) override
    {
        if (element == "c")
            endCell();
        else if (element == "row")
            endRow();
        else if (element == "rPh")
            isPhonetic_ = false;
    }

    Cell currentCell()
    {
        switch (type_) {
        case Type::Number:
            return numberCell(trimmed(value_),
                              style_ < context_.formats.size() ? context_.formats[style_] : CellFormat(),
                              context_.dateSystem, scratch_);
        case Type::Boolean: return Cell::of(value_ == "1" || value_ == "true" ? "true" : "false");
        case Type::Text: unescapeCellText(value_); return Cell::of(value_);
        case Type::Shared: break;
        }
        const auto index = wholeNumberIn<std::size_t>(value_);
        const auto text = index ? context_.strings.find(*index) : std::nullopt;
        if (!text)
            refuseAsDamaged(Tr::tr("a text in row %1 is missing").arg(line_));
        return Cell::of(*text);
    }

    void endCell()
    {
        // Only a formula that gives text can have an empty result.
        if (hasFormula_ && (type_ == Type::Text ? !hasValue_ : value_.empty())) {
            refuseLine(
                fileName(), line_,
                Tr::tr(
                    "the formula in column %1 has never been calculated. Open the workbook in a spreadsheet and save it.")
                    .arg(column_ + 1));
        }
        if (value_.empty())
            return;
        if (column_ >= mostColumns || pending_.size() >= mostColumns)
            refuseWideRow(fileName(), line_);
        const Cell cell = currentCell();
        pending_.push_back({column_, rowText_.size(), cell.size, cell.isNumber});
        if (rowText_.append(cell.text()).size() > longestRow)
            refuseLongRow(fileName(), line_);
    }

    void endRow()
    {
        const std::size_t first = block_->cells.size();
        const auto place = [&](std::size_t column, Cell cell) {
            block_->cells.resize(std::max(block_->cells.size(), first + column + 1));
            block_->cells[first + column] = cell;
        };
        const std::string_view text = block_->keep(rowText_);
        for (const PendingCell& each : pending_)
            place(each.column, Cell::of(text.substr(each.start, each.size), each.isNumber));
        pending_.clear();
        rowText_.clear();
        if (std::ranges::none_of(std::span(block_->cells).subspan(first), isFilled))
            return block_->cells.resize(first);

        std::erase_if(openMerges_, [&](const auto& each) { return each.second.lastRow < line_; });
        for (const auto& [column, merge] : openMerges_)
            place(column, Cell::of(block_->keep(merge.text), merge.isNumber));
        Row row{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(block_->cells.size() - first),
                line_, line_ > lastLine_ + 1};
        for (const MergedCell& merge :
             std::ranges::equal_range(context_.merges, line_, {}, &MergedCell::firstRow)) {
            row.hasMergedCell = true;
            if (const auto cells = block_->cellsOf(row); merge.column < cells.size())
                openMerges_[merge.column] = {merge.lastRow, std::string(cells[merge.column].text()),
                                             cells[merge.column].isNumber};
        }
        block_->rows.push_back(row);
        widestRow_ = std::max<std::size_t>(widestRow_, row.count);
        lastLine_ = line_;
    }

    SheetContext& context_;
    Block* block_ = nullptr;
    std::size_t widestRow_ = 0;
    std::int64_t line_ = 0;
    std::int64_t lastLine_ = 0;
    std::vector<PendingCell> pending_;
    std::string rowText_;
    std::map<std::size_t, OpenMerge> openMerges_;

    std::size_t column_ = 0;
    std::size_t nextColumn_ = 0;
    Type type_ = Type::Number;
    std::size_t style_ = 0;
    std::string value_;
    std::string scratch_;
    bool hasFormula_ = false;
    bool hasValue_ = false;
    bool isPhonetic_ = false;
};

class FilledCellFinder final : public XmlParser {
public:
    using XmlParser::XmlParser;

    std::string text;

private:
    void begin(std::string_view element, Attributes /*attributes*/) override
    {
        if (element == "v" || element == "t" || element == "f")
            collectInto(text);
    }
};

} // namespace

std::unique_ptr<RowReader> readSheet(std::unique_ptr<ByteStream> xml, const QString& name,
                                     SheetContext& context)
{
    return std::make_unique<SheetReader>(std::move(xml), name, context);
}

std::vector<MergedCell> findMergedCells(ByteStream& xml)
{
    // A < cannot stand in text, so this matches nothing that a cell says.
    static const QRegularExpression tag(
        R"(<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})["'])");
    constexpr std::size_t overlap = 128;
    constexpr int lastTitleRow = 100;
    std::vector<MergedCell> merges;
    std::string text(256 << 10, ' ');
    while (const std::size_t taken = xml.read(std::span(text).subspan(overlap))) {
        const std::string_view piece(text.data(), overlap + taken);
        if (::memmem(piece.data(), piece.size(), "mergeCell", 9)) {
            const QString characters = QString::fromLatin1(piece);
            for (const QRegularExpressionMatch& match : tag.globalMatch(characters)) {
                const MergedCell merge{match.captured(2).toInt(), match.captured(3).toInt(),
                                       *columnIn(match.captured(1).toStdString())};
                if (merge.lastRow > merge.firstRow || merge.firstRow <= lastTitleRow)
                    merges.push_back(merge);
            }
        }
        std::memmove(text.data(), text.data() + taken, overlap);
    }
    std::ranges::sort(merges);
    return merges;
}

bool hasFilledCell(std::unique_ptr<ByteStream> xml, const QString& name)
{
    FilledCellFinder finder(std::move(xml), name);
    while (finder.text.empty() && finder.parseMore()) {
    }
    return !finder.text.empty();
}

} // namespace kedge::importing
