#include "core/import/load/row_converter.h"

#include "core/import/refusal.h"

#include <algorithm>

namespace kedge::importing {
namespace {

constexpr std::uint32_t nowhere = std::numeric_limits<std::uint32_t>::max();

} // namespace

RowConverter::RowConverter(const TablePlan& plan, const TableReader& table, QString fileName)
    : plan_(plan), table_(table), fileName_(std::move(fileName)), places_(plan.columns.size(), nowhere)
{
    for (const PlannedColumn& each : plan.columns)
        readings_.push_back(each.reading);
}

void RowConverter::placeColumns()
{
    for (; placed_ < table_.columns().size(); ++placed_) {
        const QString& key = table_.columns()[placed_].key;
        if (const auto planned = std::ranges::find(plan_.columns, key, &PlannedColumn::sourceKey);
            planned != plan_.columns.end())
            places_[planned - plan_.columns.begin()] = static_cast<std::uint32_t>(placed_);
        else if (std::ranges::none_of(plan_.leftOut,
                                      [&](const auto& each) { return each.second.sourceKey == key; }))
            unplanned_.push_back(static_cast<std::uint32_t>(placed_));
    }
}

bool RowConverter::convertRows(Block& block)
{
    placeColumns();
    const std::size_t width = places_.size();
    block.values.resize(block.rows.size() * width);
    // A column at a time, so that the processor can foresee which way each value goes.
    for (std::size_t column = 0; column < width; ++column) {
        if (!convertColumn(block, places_[column], readings_[column], {block.values.data() + column, width}))
            return false;
    }
    for (const std::uint32_t place : unplanned_) {
        if (std::ranges::any_of(block.rows, [&](const Row& row) {
                return place < row.count && isFilled(block.cells[row.first + place]);
            }))
            return false;
    }
    if (plan_.hasKey())
        requireKeys(block);
    return true;
}

void RowConverter::requireKeys(const Block& block) const
{
    const std::size_t width = places_.size();
    for (std::size_t column = 0; column < width; ++column) {
        for (std::size_t row = 0; plan_.columns[column].isKey && row < block.rows.size(); ++row) {
            const Value& value = block.values[row * width + column];
            if (value.kind == Value::Kind::Null ||
                (value.kind == Value::Kind::Text && trimmed(value.text()).empty())) {
                refuseLine(fileName_, block.rows[row].line,
                           Tr::tr("the key column %1 is empty. Fill it, or choose a key that every row has.")
                               .arg(quoted(plan_.columns[column].source)));
            }
        }
    }
}

bool RowConverter::hasPlannedColumns()
{
    placeColumns();
    for (std::size_t column = 0; column < places_.size(); ++column) {
        if (places_[column] == nowhere && !plan_.columns[column].isOptional)
            return false;
    }
    return std::ranges::all_of(unplanned_,
                               [&](std::uint32_t place) { return table_.columns()[place].isOptional; });
}

} // namespace kedge::importing
