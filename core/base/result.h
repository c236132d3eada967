#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace kedge {

/// Something that went wrong, in words for the user: what happened, where, and what to do.
struct Error {
    enum class Kind {
        BadInput, ///< The user can mend it by asking differently.
        Stale,    ///< What was reviewed is no longer what would be saved.
        Damaged,  ///< The store cannot be trusted.
        Failed,
    };

    Kind kind = Kind::Failed;
    QString message;

    bool operator==(const Error&) const = default;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(QString message)
{
    return fail({Error::Kind::Failed, std::move(message)});
}

inline tl::unexpected<Error> badInput(QString message)
{
    return fail({Error::Kind::BadInput, std::move(message)});
}

} // namespace kedge
