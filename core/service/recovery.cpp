#include "core/service/recovery.h"

#include "core/base/tr.h"
#include "core/engine/ledger.h"
#include "core/store/backups.h"
#include "core/time/time_words.h"
#include "core/time/zone_database.h"

namespace kedge {

Recovery::Recovery(Home home, QString file, Instant made)
    : home_(std::move(home)), file_(std::move(file)), made_(made)
{
}

std::optional<Recovery> Recovery::offer(const Home& home)
{
    const auto backup = newestSoundBackup(home);
    return backup ? std::optional(Recovery(home, backup->file, backup->made)) : std::nullopt;
}

QString Recovery::description() const
{
    return Tr::
        tr("Restoring puts the jobs and their history back as they were on %1. Slots since then are not run "
           "again, and the present store is kept beside the restored one.")
            .arg(dateTimeText(systemZone().value_or(Zone()).toWall(made_)));
}

Result<QString> Recovery::carryOut(Instant now) const
{
    return restoreBackup(home_, {file_, made_}, now,
                         [now](Tables& tables) { Ledger(tables, now).writeOffUpToNow(); })
        .map([](const QString& old) { return Tr::tr("Restored. The old store is now %1.").arg(old); });
}

} // namespace kedge
