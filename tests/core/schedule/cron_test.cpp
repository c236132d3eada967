#include "core/schedule/sentence.h"
#include "tests/support/suite.h"

namespace kedge::test {

class CronTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pointsAtTheFaultAndSaysHowToMendIt_data()
    {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("advice");
        QTest::newRow("0 24 * * *") << "24" << "Hour: “24” is out of range. Use 0 to 23";
        QTest::newRow("0 6 * * 1,mondy") << "mondy" << "Did you mean “Monday”";
        QTest::newRow("*/90 * * * *") << "*/90" << "every 90 minutes, use the minutely frequency";
        QTest::newRow("0 */36 * * *") << "*/36" << "hourly frequency";
        QTest::newRow("0  0  30 2 *") << "30" << "there is no 30th in February";
        QTest::newRow("0 0 */20 * 1#2") << "*/20" << "no date matches both";
        QTest::newRow("1,,2 * * * *") << "1,,2" << "extra comma";
        QTest::newRow("5- * * * *") << "5-" << "Use 0 to 59";
        QTest::newRow("? * * * *") << "?" << "Minute";
        QTest::newRow("0 0 15W * *") << "15W" << "LW for the last weekday";
        QTest::newRow("0 0 * * 1#6") << "1#6" << "1 to 5";
        QTest::newRow("0 6 * * * backup.sh") << "backup.sh" << "this has 6";
        QTest::newRow("@reboot") << "@reboot" << "@hourly";
        QTest::newRow("٣ * * * *") << "٣" << "not understood";
    }

    void pointsAtTheFaultAndSaysHowToMendIt()
    {
        QFETCH(QString, marked);
        QFETCH(QString, advice);
        const QString expression = QTest::currentDataTag();
        const auto parsed = Cron::parse(expression);
        VERIFY_CONTAINS(refusalOf(parsed), advice);
        QCOMPARE(expression.mid(parsed.error().position, parsed.error().length), marked);
    }

    void saysWhatItSelects_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("* * * * *") << "Every minute";
        QTest::newRow("*/5 * * * *") << "Every 5 minutes";
        QTest::newRow("*/45 * * * *") << "Every hour at :00 and :45";
        QTest::newRow("@hourly") << "Every hour";
        QTest::newRow("30 */6 * * *") << "Every day at 00:30, 06:30, 12:30 and 18:30";
        QTest::newRow("0 */2 * * sat-sun") << "Every 2 hours on Saturday and Sunday";
        QTest::newRow("0 */5 * * *") << "Once at 00:00, at 05:00, at 10:00, at 15:00 and at 20:00";
        QTest::newRow("15 9-17 * * 1-5") << "Every hour from 09:15 to 17:15 on weekdays";
        QTest::newRow("*/20 22-2 * * *") << "Every 20 minutes from 22:00 to 02:40";
        QTest::newRow("0 6 ? * MON-FRI") << "Every weekday at 06:00";
        QTest::newRow("0 6 * * 0-7") << "Every day at 06:00";
        QTest::newRow("0 6 * jan-mar Tues") << "Every Tuesday in January to March at 06:00";
        QTest::newRow("0 9 1,15 * *") << "On the 1st and 15th of the month at 09:00";
        QTest::newRow("0 18 lw */3 *") << "On the last weekday of January, April, July and October at 18:00";
        QTest::newRow("0 8 * * 1#2,friL") << "On the second Monday and the last Friday of the month at 08:00";
        QTest::newRow("0 0 13 * 5") << "On the 13th of the month, and also on Friday, at 00:00";
        QTest::newRow("0 0 */2 * 1") << "On the odd days of the month, if that is Monday, at 00:00";
        QTest::newRow("0 0 1-31 * 1") << "Every day at 00:00";
    }

    void saysWhatItSelects() { QTEST(sentence(must(Cron::parse(QTest::currentDataTag()))), "words"); }
};
KEDGE_SUITE(CronTest);

} // namespace kedge::test

#include "cron_test.moc"
