#pragma once

#include "core/service/service.h"

namespace kedge {

/// Null if the store cannot be opened. It then has said why, and offered a backup for a damaged one.
std::unique_ptr<Service> openServiceOrExplain(const Home& home, const Clock& clock);

/// On the screen as well as on standard error.
void explainFailedStart(const QString& why);

} // namespace kedge
