#pragma once

#include "core/base/keyword.h"

#include <QJsonObject>
#include <QMap>

namespace kedge {

class JsonReader;

enum class LoadStrategy { Full, Append, Merge };
template <>
inline constexpr std::array keywords<LoadStrategy>{"full", "append", "merge"};

enum class ColumnType { Integer, Decimal, Date, DateTime, Boolean, Text };
template <>
inline constexpr std::array keywords<ColumnType>{"integer",   "decimal", "date",
                                                 "date-time", "boolean", "text"};

enum class DateOrder { DayFirst, MonthFirst };
template <>
inline constexpr std::array keywords<DateOrder>{"dmy", "mdy"};

enum class DecimalMark { Point, Comma };
template <>
inline constexpr std::array keywords<DecimalMark>{"point", "comma"};

enum class Separator { Comma, Semicolon, Tab, Bar };
template <>
inline constexpr std::array keywords<Separator>{"comma", "semicolon", "tab", "bar"};

/// Which of several matching files a full load takes.
enum class FileChoice { All, Newest };
template <>
inline constexpr std::array keywords<FileChoice>{"all", "newest"};

enum class DestinationKind { Sqlite, Csv, Xlsx, JsonLines };

/// What the user has said about one of the source's columns.
struct ColumnRule {
    /// Empty to keep the source's.
    QString name;
    std::optional<ColumnType> type;
    bool isLeftOut = false;

    bool operator==(const ColumnRule&) const = default;
};

/// An import's settings. What is unset is worked out from the file, or else refused: never guessed.
struct ImportSpec {
    static constexpr int noHeader = 0;

    /// A file or a pattern. Both it and the destination take placeholders.
    QString source;
    QString destination;
    /// For a workbook, the sheet.
    QString table;
    LoadStrategy load = LoadStrategy::Full;
    /// By the names that they have in the source or in the destination.
    QStringList key;
    std::optional<FileChoice> files;

    QString sheet;
    /// The file to take from a zip archive.
    QString member;
    /// The key under which a JSON object holds its rows.
    QString records;
    QString encoding;
    std::optional<Separator> separator;
    /// A line of the file, from 1, or noHeader.
    std::optional<int> headerRow;
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimal;
    /// By the source's names.
    QMap<QString, ColumnRule> columns;

    bool allowsEmpty = false;
    /// A CSV destination gets no apostrophe before text that a spreadsheet would run.
    bool isForPrograms = false;

    /// By the destination's extension.
    std::optional<DestinationKind> destinationKind() const;
    QString tableName() const;
    bool hasPattern() const { return source.contains(u'*') || source.contains(u'?'); }
    ColumnRule ruleFor(const QString& column) const;
    void setRule(const QString& column, const ColumnRule& rule);

    bool operator==(const ImportSpec&) const = default;
};

/// Columns match whatever their case or outer spaces.
QString columnKey(const QString& name);

/// The job file's "import" object.
ImportSpec readImportSpec(JsonReader& reader);
Result<ImportSpec> importSpecFrom(const QJsonObject& json);
QJsonObject toJson(const ImportSpec& spec);
/// With some of its keys set anew. Rules for columns are added to those that it has.
Result<ImportSpec> patched(const ImportSpec& spec, const QJsonObject& patch);

QString describe(LoadStrategy load);
QString describe(ColumnType type);

} // namespace kedge
