#pragma once

#include "core/job/import_spec.h"
#include "core/job/problem.h"

#include <vector>

namespace kedge {

/// What can be told from the settings alone.
std::vector<Problem> validate(const ImportSpec& spec);
/// Why the import cannot be loaded this way. Empty if it can.
QString loadProblem(const ImportSpec& spec, LoadStrategy load);

/// What a run does to the destination, in a sentence.
QString effectOf(const ImportSpec& spec, LoadStrategy load);
/// "the table “prices” in market.sqlite"
QString destinationText(const ImportSpec& spec);

} // namespace kedge
