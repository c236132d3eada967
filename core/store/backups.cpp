#include "core/store/backups.h"

#include "core/base/tr.h"
#include "core/platform/rendezvous.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

namespace kedge {
namespace {

void forgetWhatWasOwed(Tables& tables, Instant now)
{
    for (Progress progress : tables.progress.all()) {
        progress.armed = std::max(progress.armed, now);
        tables.progress.save(progress);
    }
    for (Run run : tables.runs.unfinished()) {
        run.status = RunStatus::Interrupted;
        run.reason = Reason::Died;
        tables.runs.save(run);
    }
}

} // namespace

std::vector<Backup> listBackups(const Home& home)
{
    std::vector<Backup> backups;
    for (const QFileInfo& file : QDir(home.backupFolder()).entryInfoList({"kedge-*.sqlite"}, QDir::Files))
        backups.push_back({file.filePath(), Instant{1s * file.baseName().section(u'-', 1).toLongLong()}});
    std::ranges::sort(backups, std::greater(), &Backup::made);
    return backups;
}

std::optional<Backup> newestSoundBackup(const Home& home)
{
    for (const Backup& backup : listBackups(home)) {
        if (inspectStoreFile(backup.file))
            return backup;
    }
    return std::nullopt;
}

Result<> makeBackup(Store& store, const Home& home, Instant now)
{
    const QString draft = home.backupFolder() + "/unfinished";
    const QString file =
        QString("%1/kedge-%2.sqlite").arg(home.backupFolder()).arg(now.time_since_epoch().count());
    QFile::remove(draft);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    if (auto copied = makePrivateFolder(home.backupFolder()).and_then([&] { return store.copyTo(draft); });
        !copied)
        return copied;
    QFile::remove(file);
    if (QFile made(draft); !made.rename(file))
        return fail(Tr::tr("Cannot write the backup %1: %2.").arg(file, made.errorString()));

    // One dated ahead was made while the clock was wrong, and would pass for the newest for ever.
    for (std::size_t kept = 0; const Backup& backup : listBackups(home)) {
        if (backup.made > now || ++kept > keptBackups)
            QFile::remove(backup.file);
    }
    return {};
}

Result<QString> restoreBackup(const Home& home, const Backup& backup, Instant now)
{
    const auto lock = tryLockRole(home, Role::Engine);
    if (!lock)
        return fail(lock.error());
    if (!*lock)
        return fail(Tr::tr("Kedge is running with this store. Quit it, then try again."));

    // Made ready aside, so that no crash leaves a store in place that would run old slots again.
    const QString file = home.storeFile();
    const QTemporaryDir aside(file + ".restoring-XXXXXX");
    const Home staging = Home::in(aside.path());
    const auto cannot = [&] {
        return fail(Tr::tr("Cannot copy %1 to %2. Check that the disk has space.").arg(backup.file, file));
    };
    if (!aside.isValid() || !QFile::copy(backup.file, staging.storeFile()))
        return cannot();
    const auto readied = Store::open(staging).and_then(
        [&](Store store) { return store.write([&](Tables& tables) { forgetWhatWasOwed(tables, now); }); });
    if (!readied)
        return fail(readied.error());

    const QString old = QString("%1.replaced-%2").arg(file).arg(now.time_since_epoch().count());
    for (const char* suffix : {"-shm", "-wal", ""}) {
        if (QFileInfo::exists(file + suffix) && !QFile::rename(file + suffix, old + suffix))
            return cannot();
    }
    if (!QFile::rename(staging.storeFile(), file))
        return cannot();
    return old;
}

} // namespace kedge
