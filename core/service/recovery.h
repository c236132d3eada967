#pragma once

#include "core/platform/home.h"
#include "core/time/instant.h"

#include <optional>

namespace kedge {

/// The way back from a damaged store: its newest sound backup.
class Recovery {
public:
    static std::optional<Recovery> offer(const Home& home);

    /// What carrying it out does.
    QString description() const;
    /// Says where the old store went.
    Result<QString> carryOut(Instant now) const;

private:
    Recovery(Home home, QString file, Instant made);

    Home home_;
    QString file_;
    Instant made_;
};

} // namespace kedge
