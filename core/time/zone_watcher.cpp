#include "core/time/zone_watcher.h"

#include "core/time/zone_database.h"

#include <QDirIterator>

namespace kedge {

ZoneWatcher::ZoneWatcher()
{
    // An update replaces hundreds of files, one after another.
    settle_.setSingleShot(true);
    settle_.setInterval(500ms);
    connect(&folders_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, [this] {
        watchFolders();
        forgetZoneRules();
        Q_EMIT rulesChanged();
    });
    watchFolders();
}

void ZoneWatcher::watchFolders()
{
    // Areas such as Europe have a capital. The others, posix and right, hold copies that we never read.
    QStringList paths{zoneFolder()};
    for (qsizetype next = 0; next < paths.size(); ++next) {
        QDirIterator areas(paths[next], {"[A-Z]*"}, QDir::Dirs | QDir::NoSymLinks | QDir::CaseSensitive);
        while (areas.hasNext())
            paths << areas.next();
    }
    folders_.addPaths(paths);
}

} // namespace kedge
