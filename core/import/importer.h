#pragma once

#include "core/import/source/source_files.h"
#include "core/time/instant.h"

namespace kedge::importing {

inline constexpr int previewRows = 100;

struct ImportContext {
    /// What placeholders are filled from.
    WallTime slot;
    /// Where relative paths start.
    QString folder;
    /// See openDestination().
    QString memoryFile;
    ProgressSink progress = [](const ImportProgress&) {};
};

/// The settings with their paths made whole: placeholders filled, and ~ and relative paths resolved.
ImportSpec withWholePaths(ImportSpec spec, const ImportContext& context);

/// All or nothing. A failure is in the report.
ImportReport runImport(const ImportSpec& settings, const ImportContext& context);

/// What runImport() would store. It reads the whole source, as any row may decide a type, and writes nothing.
ImportPreview previewImport(const ImportSpec& settings, const ImportContext& context);

/// What the destination holds.
ImportPreview previewDestination(const ImportSpec& settings, const ImportContext& context);

} // namespace kedge::importing
