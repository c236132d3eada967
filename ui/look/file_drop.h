#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace kedge {

/// Calls `dropped` with the path of a file that is dropped anywhere on the window, text fields included.
void acceptDroppedFile(QWidget* window, const std::function<void(const QString&)>& dropped);

} // namespace kedge
