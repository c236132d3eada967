#include "core/job/variable_lines.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kedge {
namespace {

/// As in a .env file, quotation marks around a value are no part of it.
QString unquotedValue(const QString& written)
{
    if (written.size() >= 2 && written.front() == written.back() &&
        (written.front() == u'"' || written.front() == u'\''))
        return written.sliced(1).chopped(1);
    const QJsonArray parsed = QJsonDocument::fromJson('[' + written.mid(1).toUtf8() + ']').array();
    return written.startsWith("$\"") && parsed.size() == 1 ? parsed.first().toString() : written;
}

} // namespace

QString toVariableLines(const QMap<QString, QString>& variables)
{
    QStringList lines;
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        const QString json =
            QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
        const bool isPlain = value == value.simplified() && value == unquotedValue(value);
        lines << name + u'=' + (isPlain ? value : u'$' + json.sliced(1).chopped(1));
    }
    return lines.join(u'\n');
}

Result<QMap<QString, QString>> parseVariableLines(const QString& text)
{
    QMap<QString, QString> variables;
    for (const QString& line : text.split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const QString name = line.section(u'=', 0, 0).trimmed();
        if (!line.contains(u'='))
            return badInput(Tr::tr("%1 has no value. Write NAME=value.").arg(quoted(name)));
        if (variables.contains(name))
            return badInput(Tr::tr("%1 is given twice. Keep one.").arg(quoted(name)));
        variables.insert(name, unquotedValue(line.section(u'=', 1).trimmed()));
    }
    return variables;
}

} // namespace kedge
