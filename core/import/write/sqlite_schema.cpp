#include "core/import/write/sqlite_schema.h"

#include "core/import/refusal.h"

#include <QRegularExpression>

namespace kedge::importing {
namespace {

/// In the order of ColumnType.
constexpr std::array declaredTypes{"INTEGER", "REAL", "DATE", "DATETIME", "BOOLEAN", "TEXT"};

QString definitionOf(const PlannedColumn& column)
{
    // One that has had no value gets no type, so that its first values can still decide.
    const auto type = column.reading.type;
    return quotedName(column.name) +
           (type ? QString(" ") + declaredTypes[static_cast<std::size_t>(*type)] : QString());
}

std::optional<ColumnType> typeDeclaredAs(const QString& declared, const QString& column, const QString& file)
{
    // The first two come first in SQLite's own rules too.
    for (const auto& [part, type] : std::initializer_list<std::pair<const char*, ColumnType>>{
             {"INT", ColumnType::Integer},
             {"CHAR|CLOB|TEXT", ColumnType::Text},
             {"BOOL", ColumnType::Boolean},
             {"DATETIME|TIMESTAMP", ColumnType::DateTime},
             {"DATE", ColumnType::Date},
             {"REAL|FLOA|DOUB|NUM|DEC", ColumnType::Decimal}}) {
        if (declared.contains(QRegularExpression(part, QRegularExpression::CaseInsensitiveOption)))
            return type;
    }
    if (declared.isEmpty() || declared.contains("BLOB", Qt::CaseInsensitive))
        return std::nullopt;
    refuseFile(
        file,
        Tr::tr(
            "the column %1 is declared as %2, in which SQLite would turn text such as 007 into a number. Declare it as TEXT, or choose another table.")
            .arg(quoted(column), quoted(declared)));
}

/// SQLite has no statement for this. Its manual for ALTER TABLE gives this way, for a change that leaves what
/// is stored valid. False if the definition cannot be picked out with certainty.
bool redeclare(SqliteDatabase& database, const QString& table, const PlannedColumn& column)
{
    const auto facts =
        database.run("SELECT name, type, pk FROM pragma_table_info(?) WHERE name = ? COLLATE NOCASE",
                     {table, column.name});
    if (facts.empty() || facts[0][2].toBool())
        return false;
    const QString name = facts[0][0].toString();
    const QRegularExpression definition(QString(R"((?<=[(,])\s*(%1|%2|\[%2\]|`%2`)\s*%3(?=[\s,)]))")
                                            .arg(QRegularExpression::escape(quotedName(name)),
                                                 QRegularExpression::escape(name),
                                                 QRegularExpression::escape(facts[0][1].toString())),
                                        QRegularExpression::CaseInsensitiveOption);
    const QString where = " WHERE type = 'table' AND name = ? COLLATE NOCASE";
    QString sql = database.value("SELECT sql FROM sqlite_schema" + where, {table}).toString();
    if (sql.count(definition) != 1)
        return false;
    const auto match = definition.match(sql);
    sql.replace(match.capturedStart(1), match.capturedEnd() - match.capturedStart(1), definitionOf(column));

    const qint64 version = database.value("PRAGMA schema_version").toLongLong();
    database.run("PRAGMA writable_schema = ON");
    database.run("UPDATE sqlite_schema SET sql = ?" + where, {sql, table});
    database.run(QString("PRAGMA schema_version = %1").arg(version + 1));
    database.run("PRAGMA writable_schema = RESET");
    return !readColumns(database, table).empty();
}

/// Makes the values that are stored into those of the wider type.
void widenValues(SqliteDatabase& database, const QString& table, const PlannedColumn& column)
{
    const char* widened = "iif(typeof(%2) = 'real' AND CAST(CAST(%2 AS TEXT) AS REAL) != %2, "
                          "printf('%!.17g', %2), CAST(%2 AS TEXT))";
    if (column.reading.type == ColumnType::DateTime)
        widened = "iif(length(%2) = 10, %2 || ' 00:00:00', %2)";
    else if (column.stored->type == ColumnType::Boolean)
        widened = "CASE +%2 WHEN 1 THEN 'true' WHEN 0 THEN 'false' ELSE %2 END";
    database.run((QString("UPDATE %1 SET %2 = ") + widened).arg(quotedName(table), quotedName(column.name)));
}

void retype(SqliteDatabase& database, const QString& table, const PlannedColumn& column)
{
    const auto hasValueThat = [&](const QString& test) {
        return database
            .value(QString("SELECT 1 FROM %1 WHERE %2 %3 LIMIT 1")
                       .arg(quotedName(table), quotedName(column.name), test))
            .isValid();
    };
    if (!column.stored->type) {
        if (!hasValueThat("IS NOT NULL"))
            redeclare(database, table, column);
        return;
    }
    const bool widens =
        column.stored->type == ColumnType::Integer && column.reading.type == ColumnType::Decimal;
    if (widens && hasValueThat("NOT BETWEEN -9007199254740992 AND 9007199254740992")) {
        refuseFile(
            database.name(),
            Tr::tr(
                "the column %1 now gets decimals, but holds whole numbers too long for a decimal. Set its type to text.")
                .arg(quoted(column.name)));
    }
    // The source may write 1.50 or 1/3/2027 for a key that would become 1.5 or 2027-03-01.
    if (column.isKey && column.reading.type == ColumnType::Text &&
        column.stored->type != ColumnType::Integer && hasValueThat("IS NOT NULL"))
        refuseFile(
            database.name(),
            Tr::tr("as text, the key %1 would not match the rows that are there. Choose another table.")
                .arg(quoted(column.name)));
    // An INTEGER column holds decimals all the same.
    if (!redeclare(database, table, column) && !widens)
        refuseFile(
            database.name(),
            Tr::tr(
                "the type of the column %1 cannot be changed here. Change it yourself, or choose another table.")
                .arg(quoted(column.name)));
    if (!widens)
        widenValues(database, table, column);
}

} // namespace

std::vector<StoredColumn> readColumns(SqliteDatabase& database, const QString& table)
{
    if (database
            .value("SELECT type FROM sqlite_schema WHERE name = ? COLLATE NOCASE AND type = 'view'", {table})
            .isValid())
        refuseFile(database.name(),
                   Tr::tr("%1 is a view, not a table. Set table to another name.").arg(quoted(table)));
    std::vector<StoredColumn> columns;
    for (
        const QVariantList& row : database.run(
            "SELECT name, type, dflt_value IS NOT NULL OR (pk AND type LIKE 'integer') FROM pragma_table_info(?)",
            {table}))
        columns.push_back({row[0].toString(),
                           typeDeclaredAs(row[1].toString(), row[0].toString(), database.name()),
                           row[2].toBool()});
    return columns;
}

std::optional<ColumnType> typeOfValues(SqliteDatabase& database, const QString& table, const QString& column)
{
    return fromKeyword<ColumnType>(
        database
            .value(
                QString(
                    "SELECT CASE WHEN typeof(%2) = 'integer' THEN 'integer' WHEN typeof(%2) = 'real' THEN 'decimal' "
                    "WHEN %2 = date(%2) THEN 'date' WHEN %2 = datetime(%2) THEN 'date-time' ELSE 'text' END "
                    "FROM %1 WHERE %2 IS NOT NULL LIMIT 1")
                    .arg(quotedName(table), quotedName(column)))
            .toString());
}

void shapeTable(SqliteDatabase& database, const QString& table, const TablePlan& plan, bool exists)
{
    if (!exists) {
        QStringList definitions;
        std::ranges::transform(plan.columns, std::back_inserter(definitions), definitionOf);
        database.run(QString("CREATE TABLE %1 (%2)").arg(quotedName(table), definitions.join(", ")));
        return;
    }
    for (const PlannedColumn& each : plan.columns) {
        if (!each.stored) {
            database.run(QString("ALTER TABLE %1 ADD COLUMN %2").arg(quotedName(table), definitionOf(each)));
            continue;
        }
        if (columnKey(each.stored->name) != columnKey(each.name))
            database.run(QString("ALTER TABLE %1 RENAME COLUMN %2 TO %3")
                             .arg(quotedName(table), quotedName(each.stored->name), quotedName(each.name)));
        if (each.reading.type && each.reading.type != each.stored->type) {
            PlannedColumn named = each;
            named.name = each.storedName();
            retype(database, table, named);
        }
    }
}

} // namespace kedge::importing
