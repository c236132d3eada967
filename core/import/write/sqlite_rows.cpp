#include "core/import/write/sqlite_rows.h"

#include "core/import/refusal.h"

#include <algorithm>

namespace kedge::importing {
namespace {

constexpr const char* stagingTable = "temp._kedge_stage";
/// One statement for many rows saves opening the table for each.
constexpr std::size_t valuesAtATime = 600;

QString keyIndexOf(const QString& table)
{
    return quotedName("_kedge_key_" + table);
}

} // namespace

SqliteRows::SqliteRows(SqliteDatabase& database, QString table, const TablePlan& plan, bool isEmpty)
    : database_(database),
      table_(std::move(table)),
      rowsAtATime_(std::max<std::size_t>(1, valuesAtATime / plan.columns.size()))
{
    for (const PlannedColumn& each : plan.columns) {
        columns_ << quotedName(each.storedName());
        if (each.isKey)
            key_ << columns_.last();
    }
    const bool hasRulesOfItsOwn =
        database
            .value(
                "SELECT 1 FROM pragma_index_list(?1) WHERE \"unique\" UNION SELECT 1 FROM pragma_table_info(?1) WHERE pk",
                {table_})
            .isValid();
    // Into an empty table it is quicker to insert first and index afterwards.
    if (key_.isEmpty() || (isEmpty && !hasRulesOfItsOwn)) {
        aimAt(quotedName(table_));
        return;
    }
    rowsBefore_ = isEmpty ? 0 : countRows();
    if (!database.canPrepare(QString("INSERT INTO %1 (%2) VALUES (1) ON CONFLICT (%3) DO NOTHING")
                                 .arg(quotedName(table_), key_.first(), key_.join(u','))) &&
        !makeKeyIndex()) {
        refuseFile(
            database.name(),
            Tr::tr(
                "rows of the table %1 already share a value of %2, so that cannot be its key. Choose another key, or run a full load.")
                .arg(quoted(table_), key_.join(", ")),
            {{describe(LoadStrategy::Full), {{"load", "full"}}}});
    }
    stage();
}

void SqliteRows::dropKeyIndex(SqliteDatabase& database, const QString& table)
{
    database.run("DROP INDEX IF EXISTS " + keyIndexOf(table));
}

bool SqliteRows::makeKeyIndex()
{
    dropKeyIndex(database_, table_);
    return database_.tryRun(QString("CREATE UNIQUE INDEX %1 ON %2 (%3)")
                                .arg(keyIndexOf(table_), quotedName(table_), key_.join(u',')));
}

void SqliteRows::aimAt(const QString& table)
{
    const QString row = u'(' + QStringList(columns_.size(), "?").join(u',') + u')';
    const QString insert = QString("INSERT INTO %1 (%2) VALUES ").arg(table, columns_.join(u','));
    insertOne_ = database_.prepare(insert + row);
    insertMany_ =
        database_.prepare(insert + QStringList(static_cast<qsizetype>(rowsAtATime_), row).join(u','));
}

void SqliteRows::stage()
{
    database_.run(QString("CREATE TABLE %1 (%2)").arg(stagingTable, columns_.join(u',')));
    aimAt(stagingTable);
    isStaging_ = true;
}

void SqliteRows::write(const Block& block)
{
    const std::size_t width = columns_.size();
    for (std::span<const Value> rest = block.values; !rest.empty();) {
        const bool hasMany = rest.size() >= rowsAtATime_ * width;
        const std::size_t count = hasMany ? rowsAtATime_ * width : width;
        database_.run(hasMany ? insertMany_ : insertOne_, rest.first(count));
        changed_ += isStaging_ ? 0 : database_.changes();
        rest = rest.subspan(count);
    }
}

void SqliteRows::requireUniqueKeys(const QString& table)
{
    const auto repeats = database_.run(
        QString("SELECT min(_rowid_), max(_rowid_) FROM %1 GROUP BY %2 HAVING count(*) > 1 LIMIT 1")
            .arg(table, key_.join(u',')));
    if (!repeats.empty())
        throw RepeatedKey{repeats[0][0].toLongLong(), repeats[0][1].toLongLong()};
}

QString SqliteRows::mergeStatement() const
{
    QStringList changes;
    QStringList old;
    QStringList incoming;
    for (const QString& column : columns_) {
        if (!key_.contains(column)) {
            changes << column + " = excluded." + column;
            old << "old." + column + " COLLATE BINARY";
            incoming << "excluded." + column;
        }
    }
    // A row that would not change is left alone, which spares its page being written.
    const QString update = changes.isEmpty()
                               ? "NOTHING"
                               : QString("UPDATE SET %1 WHERE (%2) IS NOT (%3)")
                                     .arg(changes.join(u','), old.join(u','), incoming.join(u','));
    return QString(
               "INSERT INTO %1 AS old (%2) SELECT %2 FROM %3 WHERE true ORDER BY %4 ON CONFLICT (%4) DO %5")
        .arg(quotedName(table_), columns_.join(u','), stagingTable, key_.join(u','), update);
}

void SqliteRows::endFile()
{
    if (key_.isEmpty())
        return;
    if (!isStaging_) {
        if (!makeKeyIndex()) {
            requireUniqueKeys(quotedName(table_));
            refuseFile(database_.name(), Tr::tr("the key cannot be indexed. Choose another key."));
        }
        return stage();
    }
    requireUniqueKeys(stagingTable);
    database_.run(mergeStatement());
    changed_ += database_.changes();
    database_.run(QString("DELETE FROM ") + stagingTable);
}

qint64 SqliteRows::countRows()
{
    return database_.value("SELECT count(*) FROM " + quotedName(table_)).toLongLong();
}

WriteCounts SqliteRows::counts()
{
    const qint64 inserted = key_.isEmpty() ? changed_ : countRows() - rowsBefore_;
    return {inserted, changed_ - inserted};
}

} // namespace kedge::importing
