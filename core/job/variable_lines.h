#pragma once

#include "core/base/result.h"

#include <QMap>

// A task's variables as the editor has them typed: NAME=value, one on each line. A value that would not
// survive that, such as one of several lines, is written as a $ and a JSON string.
namespace kedge {

QString toVariableLines(const QMap<QString, QString>& variables);
Result<QMap<QString, QString>> parseVariableLines(const QString& text);

} // namespace kedge
