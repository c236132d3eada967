#include "tests/support/programs.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kedge::test {

class ScheduleCasesTest : public QObject {
    Q_OBJECT

    Installation installation_;

private Q_SLOTS:
    void givesTheWorkedSlots_data()
    {
        QTest::addColumn<QJsonObject>("worked");
        for (int line = 0;
             const QByteArray& text : contentsOf(KEDGE_CASES "/schedules.jsonl").trimmed().split('\n'))
            QTest::addRow("line %d", ++line) << QJsonDocument::fromJson(text).object();
    }

    void givesTheWorkedSlots()
    {
        QFETCH(const QJsonObject, worked);
        QStringList arguments{"next"};
        for (const QString key : {"cron", "frequency", "interval", "start", "timezone", "now", "after"}) {
            if (worked.contains(key))
                arguments << "--" + key << worked[key].toVariant().toString();
        }
        const Ended ended = installation_.ctl(arguments);
        QCOMPARE(ended.out.split(u'\n', Qt::SkipEmptyParts), worked["next"].toVariant().toStringList());
        QCOMPARE(ended.status, worked.contains("refused") ? 2 : 0);
        QCOMPARE(ended.err.isEmpty(), !worked.contains("refused"));
    }

    void storedNothing() { QVERIFY(!QFileInfo::exists(installation_.folder.filePath("home"))); }
};
KEDGE_SUITE(ScheduleCasesTest);

} // namespace kedge::test

#include "schedule_cases_test.moc"
