#include "core/import/refusal.h"
#include "core/import/xlsx/cell_format.h"
#include "core/import/xlsx/shared_strings.h"
#include "tests/support/import_scene.h"

#include <QProcess>

namespace kedge::test {

class ReadingTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("expected");
    }

    /// What is expected is all the rows or, after a !, part of the refusal.
    static void add(const QByteArray& bytes, const QString& expected, const QString& settings = {})
    {
        QTest::newRow(bytes.left(70).toPercentEncoding(" ,;/:\"{}[]<>=") + ' ' + settings.toUtf8())
            << bytes << settings << expected;
    }

    static void check(const QString& outcome)
    {
        QFETCH(QString, expected);
        if (expected.startsWith(u'!'))
            VERIFY_CONTAINS(outcome, expected.sliced(1));
        else
            QCOMPARE(outcome, expected);
    }

    static void checkFile(const QString& name)
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, settings);
        check(ImportScene().outcomeOf(bytes, settings, name));
    }

private Q_SLOTS:
    void types_data()
    {
        addColumns();
        add("a\n1\n -2 \n+3\nNA\n#n/a\n", "a=1 / a=-2 / a=3 / a=NULL / a=NULL");
        add("a\nNA\nSE\n", "a='NA' / a='SE'");
        add("a,b\n9223372036854775807,9223372036854775808\n",
            "a=9223372036854775807 b='9223372036854775808'");
        add("a\n9007199254740993\n0.5\n", "a='9007199254740993' / a='0.5'");
        add("a,b\n0.30000000000000004,0.1234567890123456789\n",
            "a=0.30000000000000004 b='0.1234567890123456789'");
        add("a,b,c,d\n1.5e3,12E5,1e999,+46701234567\n", "a=1500.0 b='12E5' c='1e999' d='+46701234567'");
        add("a,b\nNaN,inf\n1,1\n", "a='NaN' b='inf' / a='1' b='1'");
        add("a;b;c;d\n1 234,5;12,34,567.5;1’234;−7\n", "a=1234.5 b=1234567.5 c=1234 d=-7");
        add("a;b\n1,23,4;12 34\n", "a='1,23,4' b='12 34'");
        add("a,b\nTRUE,yes\nfalse,no\n", "a=1 b='yes' / a=0 b='no'");
        add("a;b;c\n1 Mar 2027;March 1, 2027 2:05 PM;2027/3/1\n",
            "a='2027-03-01' b='2027-03-01 14:05:00' c='2027-03-01'");
        add("a\n2027-03-01\n2027-03-01T12:00:00.250\n",
            "a='2027-03-01 00:00:00' / a='2027-03-01 12:00:00.25'");
        add("a,b,c\n2027-03-01T12:00:00+01:00,30/02/2027,1/3/27\n",
            "a='2027-03-01T12:00:00+01:00' b='30/02/2027' c='1/3/27'");
        add("a\n13/01/2027\n01/13/2027\n", "a='13/01/2027' / a='01/13/2027'");
        add("a,b\n007,14-Mar-27\n", "a=7 b='2027-03-14'",
            "'columns': {'A': {'type': 'integer'}, 'b': {'type': 'date'}}");
        add("a\n1\nx\n", "!line 3, column “a”: “x” does not fit", "'columns': {'a': {'type': 'integer'}}");
        add("a,b\n1,2\n", "c='1'",
            "'columns': {'a': {'name': 'c', 'type': 'text'}, 'b': {'leave_out': true}}");
    }
    void types() { checkFile("in.csv"); }

    void neverGuesses_data()
    {
        addColumns();
        add("a,b\n01/02/2027,14/03/2027\n", "a='2027-02-01' b='2027-03-14'");
        add("a,b,c\n01/02/2027,14/03/2027,03/14/2027\n",
            "!column “a”: “01/02/2027” can be read with the day or the month first");
        add("a\n01/01/2027\n", "a='2027-01-01'");
        add("a;b\n1.000;2,5\n", "a=1000 b=2.5");
        add("a;b\n1.000;0.028\n", "a=1.0 b=0.028");
        add("a\n\"1,000\"\n", "!Set decimal to point or comma");
        add("a\n1.5\n", "a='1.5'", "'decimal': 'comma'");
        add("2026,2027\n1,2\n", "!header-row");
        add("2026,2027\n1,2\n", "2026=1 2027=2", "'header_row': 1");
        add("1,2\n3,4\n", "column_1=1 column_2=2 / column_1=3 column_2=4", "'header_row': 'none'");
    }
    void neverGuesses() { checkFile("in.csv"); }

    void layouts_data()
    {
        addColumns();
        const QString two = "id=1 city='Oslo' / id=2 city='Lund'";
        add("id|city\r1|Oslo\r\r  \r2|Lund", two);
        add("id, city\n1, \"Oslo\"\n2, Lund\n", two);
        add("id,city,\n1,Oslo,\n2,Lund,\n", two);
        add("id,city\n1,Oslo,\n2,Lund,\n", two);
        add("a,b\n1,2,\n3,4\n5,6,\n", "a=1 b=2 / a=3 b=4 / a=5 b=6");
        add("Report, March\n\n id ;city\n1;Oslo\n2;Lund\n", two);
        add("x,y\nid,city\n1,Oslo\n2,Lund\n", two, "'header_row': 2");
        add("Made:,today\nBy:,us\n\na,b,c\n1,2,3\n", "a=1 b=2 c=3");
        add("Place,,Money,\na,b,c,d\n1,2,3,4\n", "a=1 b=2 c=3 d=4");
        add("note\na;b\nc\n", "note='a;b' / note='c'");
        add(",a,A\n1,2,3\n", "column_1=1 a=2 A_2=3");
        add("a,b\n1\n2,3\n", "a=1 b=NULL / a=2 b=3");
        add("a,b\n\" x \",\"one\r\ntwo \"\"2\"\"\"\n", "a=' x ' b='one\r\ntwo \"2\"'");
        add("a,n\nx,1.25\ny,2\nGrand total:,3.3\n", "a='x' n=1.25 / a='y' n=2.0");
        add("a,n\nx,1\ny,2\nTotal,3\nSource: us,\n", "a='x' n=1 / a='y' n=2 / a='Source: us' n=NULL");
        add("a,n\nx,5\nTotal Energies,5\n", "a='x' n=5 / a='Total Energies' n=5");
        add(",name\na,x\nb,y\n", "column_1='a' name='x' / column_1='b' name='y'");
        add(",name\n0,x\n1,y\n", "column_1=0 name='x' / column_1=1 name='y'");
        add("name,\nAnn,x\nBo,y\n", "!line 1: this may be a title, or a header with a name missing");
        add("name,\nAnn,1\nBo,2\n", "!Set header-row to 1 or 2");
        add("Report,\nid,city\n1,Oslo\n2,Lund\n", two);
        add("a,n\n192.168.100.200,1\n", "a='192.168.100.200' n=1");
        add("a,n\n192.168.100.256,1\n", "a=192168100256 n=1");
        add("a,n\nx,1\nTotal,5\n", "a='x' n=1 / a='Total' n=5");
        add("a,b\n\"x\ny\",1\n\"Big\" one,2\n3,\"c\"\n", "!line 4: text follows the closing quotation mark");
        add("id,city,price\n1,Oslo,5\n2,Austin, TX,\n", "!line 3: the row has 4 values");
        add("id,city\n1,Austin, TX\n2,Paris, FR\n", "!line 2: the row has 3 values");
        add("name\nSmith\nDoe, John\nLee\n", "!line 3: the row has 2 values");
        add("<!DOCTYPE html><p>Sign in", "!web page");
        add("", "!is empty");
    }
    void layouts() { checkFile("in.csv"); }

    void encodings_data()
    {
        addColumns();
        add(QByteArray("\xFE\xFF\0a\0\n\0\xE9", 8), "a='é'", "'encoding': 'windows-1252'");
        add(QByteArray("a\0\n\0b\0", 6), "!NUL byte");
        add(QByteArray("\xFF\xFE"
                       "a\0\n\0b\0c",
                       9),
            "!line 2");
        add("a\nb\nc\xC3", "!line 3");
        add("a\n\x80\n", "a='€'", "'encoding': 'cp1252'");
        add("a\n\x80\n\x81\n", "!line 3", "'encoding': 'cp1252'");
        add("a\nb\n", "!There is no encoding", "'encoding': 'klingon'");
    }
    void encodings() { checkFile("in.csv"); }

    void json_data()
    {
        addColumns();
        add(R"([{"a": 1.000, "b": [1, {"c": "x"}]}, {"B": null, "a": 1e2, "d": true}])",
            R"(a=1.0 b='[1, {"c": "x"}]' d=NULL / a=100.0 b=NULL d=1)");
        add("{\"at\": null, \"n\": 12345678901234567890123}\n\n{\"at\": {\"x\": \"\\u00e9\"}}",
            "n='12345678901234567890123' at.x=NULL / n=NULL at.x='é'");
        add(R"({"count": 1, "page": {"rows": [{"a": 1}]}, "tags": ["x"]})", "!Set records to “page.rows”");
        add(R"({"count": 1, "page": {"rows": [{"a": 1}]}, "tags": ["x"]})", "a=1", "'records': 'page.rows'");
        add(R"({"a": 1, "a": 2})", "!two values for the column “a”");
        add("[{\"a\": 1},\n{\"a\": 2}", "!line 2: the JSON stops short");
        add("[{\"a\": 1},\n{\"a\": tru}]", "!line 2: the record");
        add(R"([{"a": [1 2]}])", "!not valid JSON");
        add(R"([{"a": 1}] x)", "!more follows");
        add("[{\"a\": \"]}\",\n\"b\": 1}]", "a=']}' b=1");
        add("[1, 2]", "!must be a JSON object");
        add(QByteArray("{\"a\":").repeated(70) + '1' + QByteArray(70, '}'), "!more than 64 deep");
    }
    void json() { checkFile("in.json"); }

    void workbooks_data()
    {
        addColumns();
        add(R"(<c t="s"><v>1</v></c>)", "a='two\rparts'");
        add(R"(<c r="A2"><f>1/3</f><v>0.10299999999999999</v></c>)", "a=0.103");
        add(R"(<c t="str"><f>A1</f><v>text</v></c>)", "a='text'");
        add(R"(<c t="b"><v>1</v></c>)", "a=1");
        add(R"(<c t="e"><v>#DIV/0!</v></c>)", "a='#DIV/0!'");
        add(R"(<c s="1"><v>46447.604166666664</v></c>)", "a='2027-03-01 14:30:00'");
        add(R"(<c s="1"><v>59</v></c>)", "a='1900-02-28'");
        add(R"(<c s="2"><v>0.75</v></c>)", "a='18:00:00'");
        add(R"(<c s="3"><v>1.5</v></c>)", "a='36:00:00'");
        add(R"(<c s="4"><v>2134</v></c>)", "a='02134'");
        add(R"(<c><f>SUM(B:B)</f><v/></c>)", "!line 2: the formula in column 1 has never been calculated");
        add(R"(<c r="B2"><v>1</v></c>)", "!line 2: “1” stands in a column that has no header");
        add(R"(<c t="s"><v>9</v></c>)", "!a text in row 2 is missing");
        add("<c><v>1</c>", "!cannot be read");
    }
    void workbooks()
    {
        QFETCH(QByteArray, bytes);
        ImportScene scene;
        scene.putZip(
            "made.xlsx",
            workbookOf(
                R"(<row><c t="s"><v>0</v></c></row><row>)" + bytes + "</row>", {},
                "<si><t>a</t></si><si><r><t>two_x000D_</t></r><r><t>parts</t></r><rPh><t>aid</t></rPh></si>"));
        check(scene.outcomeOf(contentsOf(scene.path("made.xlsx")), {}, "in.xlsx"));
    }

    void codesKeepTheirZerosInEveryFormatForThem()
    {
        using namespace importing;
        const auto shown = [](const char* format) {
            std::string scratch;
            return QString::fromUtf8(QByteArrayView(
                numberCell("2134", CellFormat::of(format), DateSystem::From1900, scratch).text()));
        };
        QCOMPARE(shown("00000;@"), "02134");
        QCOMPARE(shown(R"(000\-00\-0000)"), "000002134");
        QCOMPARE(shown("00000-0000"), "000002134");
        QCOMPARE(shown("0.00000"), "2134");
    }

    void cellsMergedDownAColumnBelongToEachRow()
    {
        const auto text = [](const QByteArray& place, const QByteArray& value) {
            return "<c r='" + place + "' t='inlineStr'><is><t>" + value + "</t></is></c>";
        };
        ImportScene scene;
        scene.putZip(
            "in.xlsx",
            workbookOf("<row>" + text("A1", "Title") + "</row><row>" + text("A2", "region") +
                           text("B2", "shop") + "</row><row>" + text("A3", "North") + text("B3", "a") +
                           "</row><row>" + text("B4", "b") + "</row><row>" + text("B5", "c") + "</row>",
                       R"(<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="A3:A4"/></mergeCells>)"));
        QCOMPARE(flagsOf(scene.load("in.xlsx")), "title-rows");
        QCOMPARE(scene.rows(), "region='North' shop='a' / region='North' shop='b' / region=NULL shop='c'");
    }

    void sharedTextsSpillToDisk()
    {
        importing::SharedStrings strings(100);
        for (int number = 0; number < 1000; ++number)
            strings.add(std::to_string(number));
        for (const std::size_t number : {0, 5, 999, 500})
            QCOMPARE(strings.find(number), std::to_string(number));
        QVERIFY(!strings.find(1000));
    }

    void archives()
    {
        ImportScene scene;
        QCOMPARE(
            QProcess::execute("gzip", {scene.put("in.jsonl", QByteArray("{\"a\": 1}\n").repeated(5000))}), 0);
        QCOMPARE(scene.load("in.jsonl.gz").inserted, 5000);
        VERIFY_CONTAINS(scene.outcomeOf(contentsOf(scene.path("in.jsonl.gz")).chopped(6), {}, "cut.jsonl.gz"),
                        "cut short");

        scene.putZip("two.zip", {{"x/one.csv", "a\n1\n"},
                                 {"two.csv", "a\n2\n"},
                                 {"__MACOSX/._one.csv", "?"},
                                 {"README.txt", "?"}});
        VERIFY_CONTAINS(flagsOf(scene.load("two.zip")), "Set member to “two.csv” or “x/one.csv”");
        QCOMPARE(scene.load("two.zip", "'member': 'tw*'").inserted, 1);
        QCOMPARE(scene.rows(), "a=2");

        scene.putZip("book.xlsx",
                     workbookOf(R"(<row><c t="str"><v>a</v></c></row><row><c><v>3</v></c></row>)"));
        scene.load(scene.putZip("book.zip", {{"book.xlsx", contentsOf(scene.path("book.xlsx"))}}));
        QCOMPARE(scene.rows(), "a=3");
        VERIFY_CONTAINS(scene.outcomeOf("\xD0\xCF\x11\xE0", {}, "old.xls"), "Save it as .xlsx");
    }

    void inputPastALimitIsRefused()
    {
        ImportScene scene;
        VERIFY_CONTAINS(scene.outcomeOf(QByteArray("a,").repeated(2001) + "z\n"), "more than 1990 columns");
        VERIFY_CONTAINS(scene.outcomeOf("a\n\"" + QByteArray(importing::longestRow + 9, 'x') + "\"\n"),
                        "line 2: this row is longer than 16 MiB");
        VERIFY_CONTAINS(scene.outcomeOf("{\"a\": \"" + QByteArray(importing::longestRow + 9, 'x') + "\"}", {},
                                        "in.jsonl"),
                        "longer than 16 MiB");
        VERIFY_CONTAINS(
            flagsOf(scene.load(scene.putZip("bomb.zip", {{"a.csv", QByteArray(260 << 20, '\n')}}))),
            "times its size");
        QCOMPARE(scene.load(scene.put("long.csv", "a\n" + QByteArray(5 << 20, 'x') + "\ny\n")).inserted, 2);
    }

    void anOddValueAtRowAMillionCountsAsAtRowTwo_data()
    {
        QTest::addColumn<QByteArray>("usual");
        QTest::addColumn<QByteArray>("odd");
        QTest::addColumn<QString>("expected");
        const auto addOdd = [](const char* what, const QByteArray& usual, const QByteArray& odd,
                               const char* expected) { QTest::newRow(what) << usual << odd << expected; };
        addOdd("a decimal among integers", "7", "2.5", "a=2.5 n=1 / a=7.0 n=999999");
        addOdd("a leading zero", "7", "07", "a='07' n=1 / a='7' n=999999");
        addOdd("a time among dates", "2027-03-01", "2027-03-02 14:30",
               "a='2027-03-01 00:00:00' n=999999 / a='2027-03-02 14:30:00' n=1");
        addOdd("the first quote", "x", R"("y, ""z""")", "a='x' n=999999 / a='y, \"z\"' n=1");
        addOdd("the first day above 12", "01/02/2027", "13/02/2027",
               "a='2027-02-01' n=999999 / a='2027-02-13' n=1");
        addOdd("the first that is not NA", "NA", "5", "a=NULL n=999999 / a=5 n=1");
        addOdd("the first value", "", "5", "a=NULL n=999999 / a=5 n=1");
    }
    void anOddValueAtRowAMillionCountsAsAtRowTwo()
    {
        QFETCH(QByteArray, usual);
        QFETCH(QByteArray, odd);
        for (const int before : {1, 999'999}) {
            ImportScene scene;
            const QByteArray row = usual + ",k\n";
            QCOMPARE(flagsOf(scene.load(scene.put("in.csv", "a,b\n" + row.repeated(before) + odd + ",k\n" +
                                                                row.repeated(999'999 - before)))),
                     "");
            QTEST(scene.rows("SELECT a, count(*) n FROM t GROUP BY a"), "expected");
        }
    }

    void aJsonKeyThatComesLateIsAColumn()
    {
        ImportScene scene;
        scene.load(scene.put("in.jsonl",
                             QByteArray("{\"a\": 1}\n").repeated(200'000) + "{\"a\": 2, \"b\": \"late\"}\n"));
        QCOMPARE(scene.rows("SELECT a, b, count(*) n FROM t GROUP BY a"),
                 "a=1 b=NULL n=200000 / a=2 b='late' n=1");
    }
};
KEDGE_SUITE(ReadingTest);

} // namespace kedge::test

#include "reading_test.moc"
