#include "core/import/types/numbers.h"
#include "tests/fuzz/targets.h"
#include "tests/support/import_scene.h"

#include <QDir>
#include <QJsonDocument>

#include <random>

namespace kedge::test {

class RoundTripTest : public QObject {
    Q_OBJECT

    std::mt19937_64 random_{static_cast<unsigned>(scaled("KEDGE_SEED", 1))};

    int below(int bound) { return static_cast<int>(random_() % bound); }

    /// As it is stored, and so as ImportScene::rows() shows it.
    QString anyValue(ColumnType type)
    {
        static const QStringList pieces{"a",  "é", "😀", " ",  ",", ";",     "\t",      "\"",   "\n", "\r\n",
                                        "\r", "=", "'",  "\\", "<", "&amp;", "_x000D_", "\x01", "1",  "NA"};
        const QString day = QDate(1800, 1, 1).addDays(below(150'000)).toString(Qt::ISODate);
        QString text = "x";
        switch (type) {
        case ColumnType::Integer: return QString::number(static_cast<qint64>(random_()) >> below(64));
        case ColumnType::Decimal:
            return QString::fromStdString(importing::decimalText(
                QString("%1e%2").arg(below(2'000'000'000) - 1'000'000'000).arg(below(40) - 25).toDouble()));
        case ColumnType::Date: return day;
        case ColumnType::DateTime:
            return day + QTime(0, 0).addSecs(1 + below(86'399)).toString(" HH:mm:ss") +
                   (below(3) == 0 ? ".125" : "");
        case ColumnType::Boolean: return below(2) == 0 ? "0" : "1";
        case ColumnType::Text: break;
        }
        for (int count = below(6); count > 0; --count)
            text = below(2) == 0 ? pieces[below(static_cast<int>(pieces.size()))] + text
                                 : text + pieces[below(static_cast<int>(pieces.size()))];
        return text;
    }

private Q_SLOTS:
    void aTableSurvivesEachFormat_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file : {"via.csv", "via.jsonl", "via.xlsx"})
            QTest::newRow(file) << file;
    }

    void aTableSurvivesEachFormat()
    {
        QFETCH(QString, file);
        for (int round = 0; round < 40; ++round) {
            std::vector<ColumnType> types(1 + below(6));
            std::ranges::generate(types, [&] { return static_cast<ColumnType>(below(6)); });
            // Now and then enough rows to cross from one block into the next.
            const int rows = round % 10 == 0 ? 12'000 : 1 + below(20);
            QByteArray source;
            QStringList expected;
            for (int row = 0; row < rows; ++row) {
                QJsonObject record{{"a", row}};
                QString shown = QString("a=%1").arg(row);
                for (int number = 0; const ColumnType type : types) {
                    const QString name = QString("c%1").arg(number++);
                    const QString value = row > 0 && below(5) == 0 ? QString() : anyValue(type);
                    const bool isText = type != ColumnType::Integer && type != ColumnType::Decimal &&
                                        type != ColumnType::Boolean;
                    record[name] = value.isNull()                ? QJsonValue()
                                   : type == ColumnType::Boolean ? QJsonValue(value == "1")
                                                                 : QJsonValue(value);
                    shown += u' ' + name + u'=' +
                             (value.isNull() ? "NULL"
                              : isText       ? u'\'' + value + u'\''
                                             : value);
                }
                source += QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
                expected << shown;
            }

            ImportScene scene;
            QCOMPARE(flagsOf(scene.load(scene.put("in.jsonl", source),
                                        "'decimal': 'point', 'for_programs': true, 'destination': '" + file +
                                            "'")),
                     "");
            const QStringList stored =
                scene.outcomeOf(contentsOf(scene.path(file)), "'decimal': 'point'", file).split(" / ");
            QCOMPARE(stored, expected);
        }
    }

    /// A taste of what tests/fuzz/run does at length.
    void noParserBreaksOnMangledSamples()
    {
        const ImportScene scene;
        int inputs = 0;
        for (const FuzzTarget& target : fuzzTargets()) {
            for (const QByteArray& sample : target.samples) {
                for (int round = 0; round < 40; ++round, ++inputs) {
                    QByteArray bytes = sample;
                    for (int edits = 1 + below(4); edits > 0 && !bytes.isEmpty(); --edits)
                        bytes.replace(below(static_cast<int>(bytes.size())), below(3),
                                      sample.mid(below(static_cast<int>(sample.size())), below(6)));
                    QVERIFY2(target.holdsFor(bytes), target.name + (' ' + bytes.toPercentEncoding()));
                }
            }
        }
        QVERIFY(inputs > 1000);
    }
};
KEDGE_SUITE(RoundTripTest);

} // namespace kedge::test

#include "round_trip_test.moc"
