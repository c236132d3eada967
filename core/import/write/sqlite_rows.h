#pragma once

#include "core/import/write/destination.h"
#include "core/import/write/sqlite_database.h"

namespace kedge::importing {

/// Puts rows into a table that has the right shape. Without a key they are inserted. With one, each file's
/// rows wait in a temporary table and are merged from there.
class SqliteRows {
public:
    SqliteRows(SqliteDatabase& database, QString table, const TablePlan& plan, bool isEmpty);

    void write(const Block& block);
    void endFile();
    WriteCounts counts();

    /// Removes the index that Kedge made for the key, if it made one.
    static void dropKeyIndex(SqliteDatabase& database, const QString& table);

private:
    /// Some of the columns, as the table names them and as the temporary tables do.
    struct Columns {
        QStringList own;
        QStringList staged;

        QString ownList() const { return own.join(u','); }
        QString stagedList() const { return staged.join(u','); }
    };

    void aimAt(const QString& table, const QString& columns);
    void stage();
    bool makeKeyIndex();
    void throwIfAnyRow(const QString& repeats);
    void mergeStagedRows();
    void change(const QString& sql);
    qint64 countRows();

    SqliteDatabase& database_;
    QString name_;
    QString table_;
    Columns all_;
    Columns key_;
    Columns others_;
    std::size_t rowsAtATime_;
    SqliteDatabase::Statement insertMany_{nullptr, nullptr};
    SqliteDatabase::Statement insertOne_{nullptr, nullptr};
    bool isStaging_ = false;
    qint64 rowsBefore_ = 0;
    qint64 changed_ = 0;
};

} // namespace kedge::importing
