#include "core/import/importer.h"

#include "core/import/load/loader.h"
#include "core/import/refusal.h"
#include "core/import/write/destination.h"
#include "core/job/placeholders.h"
#include "core/platform/home.h"

#include <algorithm>

namespace kedge::importing {
namespace {

constexpr int mostStarts = 5;

} // namespace

ImportSpec withWholePaths(ImportSpec spec, const ImportContext& context)
{
    // Before the paths change, as the table is named after the pattern and not after one day's file.
    spec.table = spec.tableName();
    for (QString* path : {&spec.source, &spec.destination}) {
        if (!path->isEmpty())
            *path = expandPath(orRefuse(fillPlaceholders(*path, context.slot)), context.folder);
    }
    return spec;
}

ImportReport runImport(const ImportSpec& settings, const ImportContext& context)
try {
    const ImportSpec spec = withWholePaths(settings, context);
    for (int starts = 0; starts < mostStarts; ++starts) {
        const std::vector<SourceFile> files = awaitSourceFiles(spec, context.progress);
        try {
            return loadFiles(files, spec, context);
        } catch (const StartOver&) {
            continue;
        } catch (const Refusal&) {
            // A file that was written to while it was read may well have seemed broken.
            if (std::ranges::none_of(files, hasChanged))
                throw;
        }
    }
    refuse(Tr::tr("The source changed each of the %1 times that it was read. Import a copy that is finished.")
               .arg(mostStarts));
} catch (const Refusal& refusal) {
    return {.refusal = refusal};
}

} // namespace kedge::importing
