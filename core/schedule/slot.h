#pragma once

#include "core/time/instant.h"

namespace kedge {

/// An instant at which a schedule is due.
struct Slot {
    Instant at;
    /// The wall time that the schedule asked for. The clocks may have jumped over it.
    WallTime nominal;

    bool operator==(const Slot&) const = default;
};

} // namespace kedge
