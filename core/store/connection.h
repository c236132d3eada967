#pragma once

#include "core/base/keyword.h"
#include "core/base/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <unordered_map>
#include <vector>

namespace kedge {

/// Unwinds a transaction. It never leaves the store: Store turns it into a Result.
struct StoreFailure {
    Error error;
};

namespace sql {

template <typename T>
concept Optional = requires(T value) { value.has_value(); };
template <typename T>
concept TimePoint = requires(T value) { value.time_since_epoch(); };
template <typename T>
concept Keyword = std::is_enum_v<T> && !keywords<T>.empty();

/// Times are stored as a count of their own unit, enums as their keyword, and ids as their number.
template <typename T>
QVariant toValue(const T& value)
{
    if constexpr (Optional<T>)
        return value ? toValue(*value) : QVariant();
    else if constexpr (TimePoint<T>)
        return qint64{value.time_since_epoch().count()};
    else if constexpr (Keyword<T>)
        return toValue(keyword(value));
    else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>)
        return static_cast<qint64>(value);
    else // Qt would bind a default-constructed string as NULL.
        return value.isNull() ? QStringLiteral("") : QString(value);
}

} // namespace sql

/// One SQLite connection, for one thread. Every failure is thrown as a StoreFailure.
class Connection {
public:
    enum class Access { ReadOnly, ReadWrite };

    /// The columns of one result row, taken from left to right.
    class Row {
    public:
        Row(const Connection& connection, const QSqlQuery& query) : connection_(connection), query_(query) {}

        template <typename T>
        T take()
        {
            return convert<T>(query_.value(column_++));
        }

        template <typename... Ts>
        void into(Ts&... targets)
        {
            ((targets = take<Ts>()), ...);
        }

    private:
        template <typename T>
        T convert(const QVariant& value) const
        {
            if constexpr (sql::Optional<T>) {
                return value.isNull() ? T() : T(convert<typename T::value_type>(value));
            } else if constexpr (sql::TimePoint<T>) {
                return T(typename T::duration(value.toLongLong()));
            } else if constexpr (sql::Keyword<T>) {
                if (const auto known = fromKeyword<T>(value.toString()))
                    return *known;
                connection_.throwDamaged(value.toString());
            } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
                return static_cast<T>(value.toLongLong());
            } else {
                return value.value<T>();
            }
        }

        const Connection& connection_;
        const QSqlQuery& query_;
        int column_ = 0;
    };

    Connection(const QString& file, Access access, std::chrono::milliseconds patience);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Statements are prepared once and known by their address, so `statement` must be a literal or a static.
    template <typename... Arguments>
    void run(const char* statement, const Arguments&... arguments)
    {
        execute(statement, {sql::toValue(arguments)...}).finish();
    }

    /// Each row as `read` makes it.
    template <typename Read, typename... Arguments>
    auto rows(const char* statement, const Read& read, const Arguments&... arguments)
    {
        std::vector<std::invoke_result_t<Read, Row&>> results;
        QSqlQuery& query = execute(statement, {sql::toValue(arguments)...});
        const auto reset = qScopeGuard([&] { query.finish(); });
        while (query.next()) {
            Row row(*this, query);
            results.push_back(read(row));
        }
        // An error in mid-stream looks like the last row.
        throwIfFailed(query);
        return results;
    }

    template <typename Read, typename... Arguments>
    auto row(const char* statement, const Read& read, const Arguments&... arguments)
    {
        auto results = rows(statement, read, arguments...);
        return results.empty() ? std::nullopt : std::optional(std::move(results.front()));
    }

    template <typename T, typename... Arguments>
    std::vector<T> column(const char* statement, const Arguments&... arguments)
    {
        return rows(statement, [](Row& each) { return each.take<T>(); }, arguments...);
    }

    /// The first row's first column, or T() if there is no row.
    template <typename T, typename... Arguments>
    T value(const char* statement, const Arguments&... arguments)
    {
        const std::vector<T> values = column<T>(statement, arguments...);
        return values.empty() ? T() : values.front();
    }

    /// For a statement that is made at run time and takes no arguments.
    void runOnce(const QString& statement);
    /// SQLite would go on with a file that has been deleted or replaced, which nobody else can see.
    void requireFileInPlace() const;
    /// Undoes the open transaction, if SQLite has not already done so.
    void rollBack() noexcept;

    [[noreturn]] void throwDamaged(const QString& finding) const;

private:
    QSqlQuery& execute(const char* statement, std::initializer_list<QVariant> arguments);
    void throwIfFailed(const QSqlQuery& query) const;
    Error errorFor(const QSqlError& error) const;
    Error damaged(const QString& finding) const;
    void close();

    QString file_;
    std::pair<quint64, quint64> identity_;
    QSqlDatabase database_;
    std::unordered_map<const char*, QSqlQuery> prepared_;
};

} // namespace kedge
