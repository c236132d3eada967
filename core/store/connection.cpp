#include "core/store/connection.h"

#include "core/base/tr.h"

#include "core/platform/home.h"

#include <QSqlError>

#include <atomic>

namespace kedge {
namespace {

// SQLite's primary result codes. QtSql passes them on as text.
enum SqliteCode { Busy = 5, Locked = 6, InputOutput = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };

} // namespace

Connection::Connection(const QString& file, Access access, std::chrono::milliseconds patience)
    : file_(file), identity_(fileIdentity(file))
{
    static std::atomic<int> connections = 0;
    database_ = QSqlDatabase::addDatabase("QSQLITE", QString("kedge-%1").arg(++connections));
    database_.setDatabaseName(file);
    database_.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()) +
                                (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
    if (!database_.open()) {
        const Error error = errorFor(database_.lastError());
        close();
        throw StoreFailure{error};
    }
}

Connection::~Connection()
{
    close();
}

void Connection::close()
{
    const QString name = database_.connectionName();
    prepared_.clear();
    database_ = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery& Connection::execute(const char* statement, std::initializer_list<QVariant> arguments)
{
    auto known = prepared_.find(statement);
    if (known == prepared_.end()) {
        QSqlQuery fresh(database_);
        fresh.setForwardOnly(true);
        fresh.prepare(QString::fromLatin1(statement));
        throwIfFailed(fresh);
        known = prepared_.emplace(statement, std::move(fresh)).first;
    }
    QSqlQuery& query = known->second;
    for (int position = 0; const QVariant& argument : arguments)
        query.bindValue(position++, argument);
    query.exec();
    throwIfFailed(query);
    return query;
}

void Connection::runOnce(const QString& statement)
{
    QSqlQuery query(database_);
    query.exec(statement);
    throwIfFailed(query);
}

void Connection::requireFileInPlace() const
{
    if (fileIdentity(file_) != identity_)
        throw StoreFailure{
            {Error::Kind::Failed,
             Tr::tr("The store %1 has been moved or replaced. Put it back, or quit Kedge and start it again.")
                 .arg(file_)}};
}

void Connection::rollBack() noexcept
{
    QSqlQuery(database_).exec("ROLLBACK");
}

void Connection::throwIfFailed(const QSqlQuery& query) const
{
    if (query.lastError().isValid())
        throw StoreFailure{errorFor(query.lastError())};
}

void Connection::throwDamaged(const QString& finding) const
{
    throw StoreFailure{damaged(finding)};
}

Error Connection::damaged(const QString& finding) const
{
    return {
        Error::Kind::Damaged,
        Tr::tr("The store %1 is damaged (%2). Kedge has left it as it is. Restore a backup with “kedgectl "
               "restore”, or quit Kedge and move the file away to start afresh.")
            .arg(file_, finding.simplified().left(200))};
}

Error Connection::errorFor(const QSqlError& error) const
{
    const QString finding = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    const auto failed = [&](const QString& message) { return Error{Error::Kind::Failed, message}; };
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case Corrupt:
    case NotADatabase: return damaged(finding);
    case Busy:
    case Locked:
        return failed(Tr::tr("Another program has locked the store %1. Close that program.").arg(file_));
    case Full: return failed(Tr::tr("The disk that holds the store %1 is full. Free some space.").arg(file_));
    case InputOutput:
        return failed(
            Tr::tr("The store %1 cannot be read or written. Check that its disk is sound and has space.")
                .arg(file_));
    default:
        return failed(
            Tr::tr("Cannot use the store %1: %2. Check that you may write there.").arg(file_, finding));
    }
}

} // namespace kedge
