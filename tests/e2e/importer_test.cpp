#include "tests/support/import_scene.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QJsonArray>
#include <QThread>

#include <csignal>
#include <random>
#include <sqlite3.h>

#include <list>

namespace kedge::test {

class ImporterTest : public QObject {
    Q_OBJECT

    static QStringList command(const ImportScene& scene, const QString& source, const QStringList& flags,
                               const QString& destination = "out.sqlite")
    {
        return QStringList{QString(KEDGE_PROGRAMS) + "/kedge-import", scene.path(source),
                           scene.path(destination), "--table", "t"} +
               flags;
    }

    static QByteArray manyRows(int count)
    {
        QByteArray rows = "id,text\n";
        for (int id = count; id > 0; --id)
            rows += QByteArray::number(id) + ",a row that takes up some room on the disk\n";
        return rows;
    }

    static void addEveryStrategyAndDestination()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("destination");
        QTest::newRow("full") << QStringList() << "out.sqlite";
        QTest::newRow("append") << QStringList{"--load", "append"} << "out.sqlite";
        QTest::newRow("merge") << QStringList{"--load", "merge", "--key", "id"} << "out.sqlite";
        for (const char* file : {"out.csv", "out.xlsx", "out.jsonl"})
            QTest::newRow(file) << QStringList() << file;
    }

    static QString stateOf(const ImportScene& scene, const QString& destination)
    {
        return destination == "out.sqlite" ? scene.everything()
                                           : QString(contentsOf(scene.path(destination)).toHex());
    }

private Q_SLOTS:
    void givesTheWorkedRows_data()
    {
        QTest::addColumn<QJsonObject>("worked");
        for (int number = 0; const QJsonValue each :
                             QJsonDocument::fromJson(contentsOf(KEDGE_CASES "/imports/cases.json")).array())
            QTest::addRow("%d %s", ++number, qPrintable(each["file"].toString())) << each.toObject();
    }

    void givesTheWorkedRows()
    {
        QFETCH(const QJsonObject, worked);
        ImportScene scene;
        const QString file = worked["file"].toString();
        scene.put(file, contentsOf(KEDGE_CASES "/imports/" + file));
        const Ended ended = runToEnd(command(scene, file, worked["flags"].toVariant().toStringList()));
        QCOMPARE(ended.status, worked.contains("rows") ? 0 : 1);
        for (const QString& word : worked["refused_naming"].toVariant().toStringList())
            VERIFY_CONTAINS(ended.err, word);
        if (!worked.contains("rows")) {
            QVERIFY(!QFile::exists(scene.path("out.sqlite")));
            return;
        }

        // JSON has one kind of number, so 980.0 is compared as 980.
        QStringList expected;
        for (const QJsonValue row : worked["rows"].toArray()) {
            QStringList cells;
            for (const QJsonValue value : row.toArray()) {
                const QString shown = value.isNull()     ? "NULL"
                                      : value.isString() ? u'\'' + value.toString() + u'\''
                                                         : QString::number(value.toDouble());
                cells << worked["columns"][cells.size()].toString() + u'=' + shown;
            }
            expected << cells.join(u' ');
        }
        QCOMPARE(scene.rows().remove(QRegularExpression("\\.0\\b")), expected.join(" / "));
    }

    void badArgumentsGiveStatus2()
    {
        ImportScene scene;
        scene.put("in.csv", "a\n1\n");
        for (const QStringList& arguments :
             {command(scene, "in.csv", {"--load", "merge"}), command(scene, "in.csv", {"--decimal", "dot"}),
              command(scene, "in.csv", {"--load", "append"}, "out.csv"),
              command(scene, "in.csv", {}, "out.docx"), command(scene, "in.csv", {"--header-row", "0"}),
              command(scene, "in.csv", {"--lod", "full"})}) {
            const Ended ended = runToEnd(arguments);
            QVERIFY2(ended.status == 2 && !ended.err.isEmpty(), qPrintable(arguments.join(u' ')));
        }
        QCOMPARE(QDir(scene.folder.path()).entryList(QDir::Files), QStringList{"in.csv"});
    }

    void aKillLeavesTheOldRowsOrAllTheNew_data() { addEveryStrategyAndDestination(); }
    void aKillLeavesTheOldRowsOrAllTheNew()
    {
        QFETCH(QStringList, flags);
        QFETCH(QString, destination);
        ImportScene scene;
        scene.put("old.csv", "id,text\n1,old\n0,old\n");
        scene.put("new.csv", manyRows(200'000));
        QCOMPARE(runToEnd(command(scene, "old.csv", flags, destination)).status, 0);
        const QByteArray oldFile = contentsOf(scene.path(destination));
        const QString before = stateOf(scene, destination);
        QElapsedTimer whole;
        whole.start();
        QCOMPARE(runToEnd(command(scene, "new.csv", flags, destination)).status, 0);
        const qint64 usualTime = whole.elapsed();
        const auto rowsNow = [&] {
            return importing::previewDestination(scene.spec({}, "'destination': '" + destination + "'"),
                                                 scene.context)
                .totalRows;
        };
        const qint64 newRows = rowsNow();

        std::mt19937 random(scaled("KEDGE_SEED", 1));
        int undone = 0;
        for (int round = 0; round < scaled("KEDGE_KILLS", 6); ++round) {
            writeFile(scene.path(destination), oldFile);
            Child importer(command(scene, "new.csv", flags, destination));
            QThread::msleep(random() % usualTime);
            importer.end(SIGKILL);
            if (rowsNow() != newRows) {
                QCOMPARE(stateOf(scene, destination), before);
                ++undone;
            }
        }
        QVERIFY(undone > 0);
        QCOMPARE(runToEnd(command(scene, "new.csv", flags, destination)).status, 0);
        QCOMPARE(QDir(scene.folder.path()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"new.csv", "old.csv", destination}));
    }

    void aFullDiskLeavesTheDestinationAsItWas_data() { addEveryStrategyAndDestination(); }
    void aFullDiskLeavesTheDestinationAsItWas()
    {
        QFETCH(QStringList, flags);
        QFETCH(QString, destination);
        ImportScene scene;
        scene.put("old.csv", "id,text\n1,old\n");
        scene.put("new.csv", manyRows(100'000));
        const QStringList withLittleRoom =
            QStringList{"prlimit", "--fsize=300000"} + command(scene, "new.csv", flags, destination);
        QCOMPARE(runToEnd(withLittleRoom).status, 1);
        QCOMPARE(QDir(scene.folder.path()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"new.csv", "old.csv"}));

        runToEnd(command(scene, "old.csv", flags, destination));
        const QString before = stateOf(scene, destination);
        const Ended ended = runToEnd(withLittleRoom);
        QCOMPARE(ended.status, 1);
        VERIFY_CONTAINS(ended.err, "space");
        QVERIFY(!QFile::exists(scene.path(destination + "-journal")));
        QCOMPARE(stateOf(scene, destination), before);
    }

    void aLockedDestinationIsLeftAsItWas()
    {
        ImportScene scene;
        scene.outcomeOf("id\n1\n");
        scene.put("new.csv", "id\n2\n");
        const QString before = scene.everything();
        sqlite3* reader = nullptr;
        ::sqlite3_open(qPrintable(scene.path("out.sqlite")), &reader);
        QCOMPARE(::sqlite3_exec(reader, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr), SQLITE_OK);
        std::list<std::unique_ptr<Child>> importers;
        for (const char* load : keywords<LoadStrategy>)
            importers.push_back(
                std::make_unique<Child>(command(scene, "new.csv", {"--key", "id", "--load", load})));
        for (const auto& importer : importers) {
            QCOMPARE(importer->wait(), 1);
            VERIFY_CONTAINS(importer->process().readAllStandardError(), "another program has kept it locked");
        }
        ::sqlite3_close(reader);
        QCOMPARE(scene.everything(), before);
    }

    void aGrowingFileIsWaitedForUnderAProgressBar()
    {
        const ImportScene scene;
        QFile growing(scene.path("in.csv"));
        QVERIFY(growing.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        growing.write("id,city\n1,Os");
        Child terminal({"script", "--quiet", "--return", "--command", command(scene, "in.csv", {}).join(u' '),
                        "/dev/null"});
        QThread::msleep(2500); // Longer than a closed file would be waited for.
        growing.write("lo\n2,Lund\n");
        growing.close();
        QCOMPARE(terminal.wait(), 0);
        QCOMPARE(scene.rows(), "id=1 city='Oslo' / id=2 city='Lund'");
        const QString shown = terminal.process().readAllStandardOutput();
        QVERIFY2(shown.contains("░") && shown.contains("Waiting for in.csv") && shown.contains("2 rows read"),
                 qPrintable(shown));
    }

    void aJobLoadsItsSlotsFileUnderEachSchedulesStrategy()
    {
        ImportScene scene;
        Installation kedge;
        scene.put("prices-2027-03-02.csv", "id,v\n1,a\n2,b\n");
        const auto jobInto = [&](const QString& destination) {
            return QString(
                       "'timezone': 'Asia/Tokyo', 'directory': '%1', 'import': {'source': 'prices-{slot}.csv', 'destination': '%2', 'table': 't', "
                       "'load': 'merge', 'key': ['id']}, 'schedules': [{'frequency': 'daily', 'missed': 'run-once'}, {'name': 'rebuild', 'load': 'full'}]")
                .arg(scene.folder.path(), destination);
        };
        kedge.clockShows = at("2027-03-01T07:23:00+09:00");
        kedge.apply({jobInto("other.sqlite")});
        kedge.clockShows = at("2027-03-01T12:23:00+09:00");
        const QJsonValue moved = kedge.apply({jobInto("out.sqlite")}, {"--json"}).json()[0];
        QCOMPARE(moved["next_run"], "2027-03-02T08:00:00+09:00");
        VERIFY_CONTAINS(moved["effects"][1].toString(),
                        "A run of “rebuild” replaces all rows of the table “t” in out.sqlite");

        // A day late, and it still fetches the day of its slot.
        kedge.clockShows = at("2027-03-03T07:00:00+09:00");
        const auto engine = kedge.serve();
        QTRY_COMPARE_WITH_TIMEOUT(kedge.latestStatus(), "succeeded", 20'000);
        QCOMPARE(kedge.history().at(0)["import"]["inserted"], 2);
        VERIFY_CONTAINS(kedge.ctl({"run", "Job"}).err, "There is no file");
        VERIFY_CONTAINS(kedge.history().at(0)["reason"].toString(), "prices-2027-03-03.csv");

        scene.put("prices-2027-03-03.csv", "id,v\n2,c\n");
        QCOMPARE(kedge.ctl({"run", "Job"}).out, "1 row read, 0 inserted, 1 updated.\n");
        QCOMPARE(kedge.ctl({"run", "Job", "--schedule", "rebuild"}).status, 0);
        QCOMPARE(scene.rows(), "id=2 v='c'");
    }
};
KEDGE_SUITE(ImporterTest);

} // namespace kedge::test

#include "importer_test.moc"
