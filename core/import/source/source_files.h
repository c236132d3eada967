#pragma once

#include "core/job/import_report.h"

#include <functional>

namespace kedge::importing {

/// It may throw a Refusal, to stop the import.
using ProgressSink = std::function<void(const ImportProgress&)>;

struct SourceFile {
    QString path;
    /// What messages call it.
    QString name;
    qint64 size = 0;
    /// Changes whenever the file is written to or replaced.
    QString stamp;
    std::chrono::system_clock::time_point modified;
};

/// The files that match, oldest first, or the one that a full load takes. There is at least one.
std::vector<SourceFile> findSourceFiles(const ImportSpec& spec);

/// As findSourceFiles(), once none of them is still being written.
std::vector<SourceFile> awaitSourceFiles(const ImportSpec& spec, const ProgressSink& progress);

bool hasChanged(const SourceFile& file);

} // namespace kedge::importing
