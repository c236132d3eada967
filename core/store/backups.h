#pragma once

#include "core/store/store.h"

namespace kedge {

inline constexpr std::size_t keptBackups = 3;

struct Backup {
    QString file;
    Instant made;
    /// Their order goes by this, as the clock may have been wrong.
    qint64 number = 0;
};

/// Newest first.
std::vector<Backup> listBackups(const Home& home);
/// The newest one that can be opened.
std::optional<Backup> newestSoundBackup(const Home& home);

/// Adds a backup and drops the oldest. A damaged store is refused, so it never pushes out a sound backup.
Result<> makeBackup(Store& store, const Home& home, Instant now);

/// Puts the backup in the store's place, and returns where the old store was moved to. `prepare` works on it
/// first.
Result<QString> restoreBackup(const Home& home, const Backup& backup, Instant now,
                              const std::function<void(Tables&)>& prepare);

} // namespace kedge
