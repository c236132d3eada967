#pragma once

#include "core/import/write/destination.h"
#include "core/import/write/sqlite_database.h"

namespace kedge::importing {

/// Puts rows into a table that has the right shape. Without a key they are inserted. With one, each file's
/// rows wait in a temporary table and are merged in the order of their keys, so that the index is walked, not
/// jumped in.
class SqliteRows {
public:
    SqliteRows(SqliteDatabase& database, QString table, const TablePlan& plan, bool isEmpty);

    void write(const Block& block);
    void endFile();
    WriteCounts counts();

    /// Removes the index that Kedge made for the key, if it made one.
    static void dropKeyIndex(SqliteDatabase& database, const QString& table);

private:
    void aimAt(const QString& table);
    void stage();
    QString mergeStatement() const;
    bool makeKeyIndex();
    void requireUniqueKeys(const QString& table);
    qint64 countRows();

    SqliteDatabase& database_;
    QString table_;
    QStringList columns_;
    QStringList key_;
    std::size_t rowsAtATime_;
    SqliteDatabase::Statement insertMany_{nullptr, nullptr};
    SqliteDatabase::Statement insertOne_{nullptr, nullptr};
    bool isStaging_ = false;
    qint64 rowsBefore_ = 0;
    qint64 changed_ = 0;
};

} // namespace kedge::importing
