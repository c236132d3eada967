#pragma once

#include <malloc.h>

namespace kedge {

/// Gives freed memory back to the system, which the C library would otherwise keep for later.
inline void returnFreedMemory()
{
    ::malloc_trim(0);
}

} // namespace kedge
