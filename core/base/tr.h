#pragma once

#include <QCoreApplication>

namespace kedge {

/// The one translation context, for classes and free functions alike.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(kedge::Tr)
};

} // namespace kedge
