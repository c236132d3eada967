#pragma once

#include "core/import/write/destination.h"

namespace kedge {
class DraftFile;
}

namespace kedge::importing {

/// Writes one format's rows into a draft.
class RowWriter {
public:
    virtual ~RowWriter() = default;

    virtual void write(std::span<const Value> row) = 0;
    virtual void finish() = 0;
};

/// A CSV, xlsx or JSON Lines file, written beside its target and renamed over it.
std::unique_ptr<Destination> openFileDestination(const ImportSpec& spec, const QString& memoryFile);

} // namespace kedge::importing
