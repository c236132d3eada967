#include "core/store/backups.h"

#include "core/base/tr.h"
#include "core/platform/rendezvous.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

namespace kedge {

std::vector<Backup> listBackups(const Home& home)
{
    std::vector<Backup> backups;
    for (const QFileInfo& file : QDir(home.backupFolder()).entryInfoList({"kedge-*.sqlite"}, QDir::Files))
        backups.push_back({file.filePath(), Instant{1s * file.baseName().section(u'-', 2).toLongLong()},
                           file.baseName().section(u'-', 1, 1).toLongLong()});
    std::ranges::sort(backups, std::greater(), &Backup::number);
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
    const std::vector<Backup> older = listBackups(home);
    const QString file = home.backupFolder() + QString("/kedge-%1-%2.sqlite")
                                                   .arg(older.empty() ? 1 : older.front().number + 1)
                                                   .arg(now.time_since_epoch().count());
    QFile::remove(draft);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    if (auto copied = makePrivateFolder(home.backupFolder()).and_then([&] { return store.copyTo(draft); });
        !copied)
        return copied;

    if (QFile made(draft); !made.rename(file))
        return fail(Tr::tr("Cannot write the backup %1: %2.").arg(file, made.errorString()));

    for (std::size_t index = keptBackups - 1; index < older.size(); ++index)
        QFile::remove(older[index].file);
    return {};
}

Result<QString> restoreBackup(const Home& home, const Backup& backup, Instant now,
                              const std::function<void(Tables&)>& prepare)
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
    const auto readied = Store::open(staging).and_then([&](Store store) { return store.write(prepare); });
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
