#pragma once

#include "app/ctl/commands.h"

namespace kedge::ctl {

/// Parses the arguments and runs the command that they name.
Ending runCommandLine(int argc, const char* const* argv);

} // namespace kedge::ctl
