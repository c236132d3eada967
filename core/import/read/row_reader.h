#pragma once

#include "core/import/block.h"

#include <QStringList>

namespace kedge::importing {

/// One format's rows, a block at a time. Rows in which nothing is filled are dropped.
class RowReader {
public:
    virtual ~RowReader() = default;

    /// Replaces the block's rows with one or more. False at the end.
    virtual bool read(Block& block) = 0;
    virtual double fraction() const = 0;

    /// Where the format names its values, the names so far. Null where a header row does.
    virtual const QStringList* names() const { return nullptr; }
    /// Whether a row has a cell for every column, so that a short one is worth a word.
    virtual bool hasFullRows() const { return false; }
};

} // namespace kedge::importing
