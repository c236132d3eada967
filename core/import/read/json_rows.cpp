#include "core/import/read/json_rows.h"

#include "core/import/read/json_splitter.h"
#include "core/import/refusal.h"

#include <QHash>

#include <simdjson.h>

#include <charconv>

namespace kedge::importing {
namespace {

namespace ondemand = simdjson::ondemand;
static_assert(JsonSplitter::padding >= simdjson::SIMDJSON_PADDING);

class JsonRows final : public RowReader {
public:
    JsonRows(std::unique_ptr<ByteStream> text, const QString& name, JsonLayout layout, const QString& records)
        : name_(name), splitter_(std::move(text), name, layout, records)
    {
    }

    bool read(Block& block) override
    {
        block.clear();
        block_ = &block;
        while (!block.isFull(names_.size())) {
            const auto record = splitter_.next();
            if (!record)
                break;
            readRecord(*record);
        }
        return !block.rows.empty();
    }

    double fraction() const override { return splitter_.fraction(); }
    const QStringList* names() const override { return &names_; }

private:
    struct Column {
        std::string path;
        std::int64_t lastRecord = -1;
    };

    void readRecord(std::string_view record)
    {
        ++records_;
        record_ = record;
        rowStart_ = block_->cells.size();
        expected_ = 0;
        block_->cells.resize(rowStart_ + columns_.size());
        try {
            ondemand::document document =
                parser_.iterate(record.data(), record.size(), record.size() + JsonSplitter::padding);
            path_.clear();
            readObject(document.get_object(), 1);
        } catch (const simdjson::simdjson_error&) {
            refuseSyntax();
        }
        const Row row{static_cast<std::uint32_t>(rowStart_), static_cast<std::uint32_t>(columns_.size()),
                      splitter_.line()};
        if (std::ranges::any_of(block_->cellsOf(row), &Cell::size))
            block_->rows.push_back(row);
        else
            block_->cells.resize(rowStart_);
    }

    [[noreturn]] void refuseSyntax() const
    {
        refuseLine(name_, splitter_.line(),
                   Tr::tr("the record %1 is not valid JSON.")
                       .arg(quoted(toQString(record_.substr(0, 200)).simplified())));
    }

    void requireDepth(int depth) const
    {
        if (depth > deepestJson)
            refuseLine(name_, splitter_.line(),
                       Tr::tr("the record is nested more than %1 deep, the limit.").arg(deepestJson));
    }

    void readObject(ondemand::object object, int depth)
    {
        requireDepth(depth);
        const std::size_t parent = path_.size();
        for (ondemand::field field : object) {
            path_.resize(parent);
            path_ += std::string_view(field.unescaped_key());
            ondemand::value value = field.value();
            if (value.type() == ondemand::json_type::object) {
                path_ += '.';
                readObject(value.get_object(), depth + 1);
            } else {
                const Cell cell = cellOf(value, depth);
                block_->cells[rowStart_ + columnOfPath()] =
                    Cell::of(block_->keep(cell.text()), cell.isNumber);
            }
        }
    }

    /// It also walks through lists and objects, since simdjson checks only what is read.
    Cell cellOf(ondemand::value value, int depth)
    {
        requireDepth(depth);
        const std::string_view token = value.raw_json_token();
        const std::string_view word = token.substr(0, token.find_last_not_of(" \t\r\n") + 1);
        switch (value.type().value()) {
        case ondemand::json_type::string: return Cell::of(value.get_string());
        case ondemand::json_type::boolean: return Cell::of(bool(value.get_bool()) ? "true" : "false");
        case ondemand::json_type::null:
            if (word != "null")
                refuseSyntax();
            return {};
        case ondemand::json_type::number:
            // As written, so that a number too long to hold can be kept as text.
            if (double unused = 0; std::from_chars(word.data(), word.data() + word.size(), unused).ptr !=
                                   word.data() + word.size())
                refuseSyntax();
            return Cell::of(word, true);
        case ondemand::json_type::object:
            for (ondemand::field field : value.get_object())
                cellOf(field.value(), depth + 1);
            break;
        case ondemand::json_type::array:
            for (const ondemand::value each : value.get_array())
                cellOf(each, depth + 1);
        }
        const std::string_view fromHere = record_.substr(token.data() - record_.data());
        return Cell::of(fromHere.substr(0, lengthOfJsonValue(fromHere).value_or(0)));
    }

    std::size_t columnOfPath()
    {
        // Records nearly always have their keys in the same order.
        if (expected_ >= columns_.size() || columns_[expected_].path != path_)
            expected_ = findOrAddColumn();
        if (std::exchange(columns_[expected_].lastRecord, records_) == records_)
            refuseLine(name_, splitter_.line(),
                       Tr::tr("the record has two values for the column %1.").arg(quoted(toQString(path_))));
        return expected_++;
    }

    std::size_t findOrAddColumn()
    {
        if (const auto known = byPath_.find(path_); known != byPath_.end())
            return known->second;
        const QString name = toQString(path_);
        const std::size_t index = byKey_.value(columnKey(name), columns_.size());
        if (index == columns_.size()) {
            if (index == mostColumns)
                refuseWideRow(name_, splitter_.line());
            byKey_.insert(columnKey(name), index);
            byPath_.emplace(path_, index);
            columns_.push_back({path_});
            names_ << name.trimmed();
            block_->cells.emplace_back();
        }
        return index;
    }

    QString name_;
    JsonSplitter splitter_;
    ondemand::parser parser_;
    QStringList names_;
    std::vector<Column> columns_;
    std::unordered_map<std::string, std::size_t> byPath_;
    QHash<QString, std::size_t> byKey_;

    Block* block_ = nullptr;
    std::int64_t records_ = 0;
    std::string_view record_;
    std::size_t rowStart_ = 0;
    std::size_t expected_ = 0;
    std::string path_;
};

} // namespace

std::unique_ptr<RowReader> readJson(std::unique_ptr<ByteStream> text, const QString& name, JsonLayout layout,
                                    const QString& records)
{
    return std::make_unique<JsonRows>(std::move(text), name, layout, records);
}

} // namespace kedge::importing
