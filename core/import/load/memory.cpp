#include "core/import/load/memory.h"

#include "core/job/json_reader.h"

#include <QJsonDocument>

namespace kedge::importing {

Memory Memory::fromJson(const QByteArray& json)
{
    const QJsonDocument stored = QJsonDocument::fromJson(json);
    Memory memory{fromKeyword<DecimalMark>(stored["decimal"].toString()),
                  fromKeyword<DateOrder>(stored["date_order"].toString()),
                  {}};
    if (const QJsonArray numbers = stored["last"].toArray(); numbers.size() == 3)
        memory.last = {numbers[0].toInteger(), numbers[1].toInteger(), numbers[2].toInteger()};
    return memory;
}

QByteArray Memory::toJson() const
{
    const QJsonValue numbers =
        last ? QJsonValue(QJsonArray{last->rows, last->first, last->all}) : QJsonValue();
    return QJsonDocument(withoutDefaults({{"decimal", keywordOrNull(decimal)},
                                          {"date_order", keywordOrNull(dateOrder)},
                                          {"last", numbers}}))
        .toJson(QJsonDocument::Compact);
}

} // namespace kedge::importing
