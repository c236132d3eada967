#include "core/import/write/xlsx_writer.h"

#include "core/import/refusal.h"
#include "core/platform/draft_file.h"

#include <QDir>
#include <QRegularExpression>

#include <xlsxwriter.h>

namespace kedge::importing {
namespace {

/// A spreadsheet keeps fifteen digits.
constexpr std::int64_t largestSheetInteger = 999'999'999'999'999;

class XlsxWriter final : public RowWriter {
public:
    XlsxWriter(DraftFile& file, const TablePlan& plan, const ImportSpec& spec)
        : name_(QFileInfo(spec.destination).fileName()),
          plan_(plan),
          folder_(QFile::encodeName(QFileInfo(file.path()).path()))
    {
        // Rows go to a nameless file, beside the target: the temporary folder may be small, or in memory.
        lxw_workbook_options options{
            .constant_memory = LXW_TRUE, .tmpdir = folder_.data(), .use_zip64 = LXW_FALSE};
        workbook_.reset(::workbook_new_opt(QFile::encodeName(file.path()), &options));
        sheet_ = workbook_ ? ::workbook_add_worksheet(workbook_.get(), spec.tableName().toUtf8()) : nullptr;
        if (!sheet_)
            check(LXW_ERROR_CREATING_TMPFILE);

        lxw_format* bold = ::workbook_add_format(workbook_.get());
        ::format_set_bold(bold);
        ::format_set_num_format(date_ = ::workbook_add_format(workbook_.get()), "yyyy-mm-dd");
        ::format_set_num_format(dateTime_ = ::workbook_add_format(workbook_.get()), "yyyy-mm-dd hh:mm:ss");
        ::worksheet_freeze_panes(sheet_, 1, 0);
        for (lxw_col_t column = 0; const PlannedColumn& each : plan.columns) {
            // A date in a column that is too narrow shows as ####.
            const qsizetype least = each.reading.type == ColumnType::DateTime ? 20
                                    : each.reading.type == ColumnType::Text   ? 18
                                                                              : 12;
            ::worksheet_set_column(
                sheet_, column, column,
                static_cast<double>(std::clamp<qsizetype>(each.name.size() + 2, least, 40)), nullptr);
            ++column;
        }
        for (lxw_col_t column = 0; const PlannedColumn& each : plan.columns)
            writeText(column++, each.name.toStdString(), bold);
    }

    void write(std::span<const Value> row) override
    {
        if (++row_ >= LXW_ROW_MAX)
            refuseFile(name_, Tr::tr("a sheet holds at most %L1 rows. Load into SQLite or a CSV file.")
                                  .arg(LXW_ROW_MAX - 1));
        for (lxw_col_t column = 0; const Value& value : row)
            writeCell(column++, value);
    }

    void finish() override
    {
        // The library does not notice when the file of its rows cannot be written.
        if (std::fflush(sheet_->optimize_tmpfile) != 0 || std::ferror(sheet_->optimize_tmpfile) != 0)
            check(LXW_ERROR_CREATING_TMPFILE);
        check(::workbook_close(workbook_.release()));
    }

private:
    void check(lxw_error error) const
    {
        if (error != LXW_NO_ERROR)
            refuseFile(
                name_,
                Tr::tr(
                    "it cannot be written (%1). Check that its disk, and the temporary folder, have space.")
                    .arg(::lxw_strerror(error)));
    }

    void writeCell(lxw_col_t column, const Value& value)
    {
        const auto type = plan_.columns[column].reading.type;
        switch (value.kind) {
        case Value::Kind::Null: return;
        case Value::Kind::Decimal:
            return check(::worksheet_write_number(sheet_, row_, column, value.decimal, nullptr));
        case Value::Kind::Text:
            return type == ColumnType::Text ? writeText(column, value.text())
                                            : writeDate(column, value.text());
        case Value::Kind::Integer: break;
        }
        if (type == ColumnType::Boolean)
            check(::worksheet_write_boolean(sheet_, row_, column, static_cast<int>(value.integer), nullptr));
        else if (value.integer > largestSheetInteger || value.integer < -largestSheetInteger)
            writeText(column, std::to_string(value.integer));
        else
            check(
                ::worksheet_write_number(sheet_, row_, column, static_cast<double>(value.integer), nullptr));
    }

    void writeDate(lxw_col_t column, std::string_view text)
    {
        const DateTime time = *readDate(text, DateOrder::DayFirst, Strictness::Strict);
        if (text < "1900-03" || time.fraction.size() > 3)
            return writeText(column, text);
        const double fraction =
            time.fraction.empty() ? 0 : QByteArray("0.").append(QByteArrayView(time.fraction)).toDouble();
        lxw_datetime cell{time.year, time.month, time.day, time.hour, time.minute, time.second + fraction};
        check(::worksheet_write_datetime(sheet_, row_, column, &cell,
                                         time.isWrittenWithTime ? dateTime_ : date_));
    }

    void writeText(lxw_col_t column, std::string_view text, lxw_format* format = nullptr)
    {
        text_ = text;
        // The library escapes control characters as _x0001_, but not text that already looks like that.
        if (text.find("_x") != std::string_view::npos) {
            static const QRegularExpression likeAnEscape("_(?=x[0-9A-Fa-f]{4}[_\\x{01}-\\x{1f}])");
            text_ = toQString(text).replace(likeAnEscape, "_x005F_").toStdString();
        }
        const lxw_error error = ::worksheet_write_string(sheet_, row_, column, text_.c_str(), format);
        if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED || text.find('\0') != std::string_view::npos) {
            refuseFile(
                name_,
                Tr::tr(
                    "row %1 of the column %2 has over 32,767 characters or a NUL, which a cell cannot hold. Leave the column out, or load into SQLite.")
                    .arg(QString::number(row_), quoted(plan_.columns[column].name)));
        }
        check(error);
    }

    QString name_;
    const TablePlan& plan_;
    QByteArray folder_;
    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> workbook_{nullptr, ::lxw_workbook_free};
    lxw_worksheet* sheet_ = nullptr;
    lxw_format* date_ = nullptr;
    lxw_format* dateTime_ = nullptr;
    lxw_row_t row_ = 0;
    std::string text_;
};

} // namespace

std::unique_ptr<RowWriter> writeXlsx(DraftFile& file, const TablePlan& plan, const ImportSpec& spec)
{
    return std::make_unique<XlsxWriter>(file, plan, spec);
}

} // namespace kedge::importing
