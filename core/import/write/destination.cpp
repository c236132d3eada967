#include "core/import/write/destination.h"

#include "core/import/write/file_destination.h"
#include "core/import/write/sqlite_destination.h"

namespace kedge::importing {

std::unique_ptr<Destination> openDestination(const ImportSpec& spec, Destination::Purpose purpose,
                                             const QString& memoryFile)
{
    if (spec.destinationKind() == DestinationKind::Sqlite)
        return openSqliteDestination(spec, purpose);
    return openFileDestination(spec, memoryFile);
}

} // namespace kedge::importing
