#include "core/service/log_text.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

namespace kedge::test {

class LogTest : public QObject {
    Q_OBJECT

    static void readInto(std::map<Stream, QByteArray>& streams, LogReader& reader, qint64 atATime)
    {
        for (auto chunks = reader.read(atATime); !chunks.empty(); chunks = reader.read(atATime)) {
            for (const LogChunk& chunk : chunks)
                streams[chunk.stream] += chunk.bytes;
        }
    }

    /// Byte by byte, as a pipe may cut anywhere.
    static LogText textOf(const QByteArray& bytes)
    {
        LogText text;
        for (const char byte : bytes)
            text.append({Stream::Output, QByteArray(1, byte)});
        return text;
    }

private Q_SLOTS:
    void anyBytesComeBackOnTheirStream()
    {
        const QTemporaryDir folder;
        std::mt19937 random(1);
        LogWriter writer(folder.filePath("1.log"), {200, 1000});
        LogReader reader(folder.filePath("1.log"));
        std::map<Stream, QByteArray> written;
        std::map<Stream, QByteArray> read;
        for (int round = 0; round < 1000; ++round) {
            QByteArray bytes;
            for (auto length = 1 + random() % 12; length > 0; --length)
                bytes += std::array{'\x10', 'e', 'o', '\0', '\n'}[random() % 5];
            const Stream stream = random() % 2 == 0 ? Stream::Output : Stream::Error;
            writer.write(stream, bytes);
            written[stream] += bytes;
            if (random() % 20 == 0)
                readInto(read, reader, 1 + static_cast<qint64>(random() % 7));
        }
        readInto(read, reader, 3);
        QVERIFY(read == written);
    }

    void pastItsCapALogKeepsItsHeadAndTail()
    {
        const QTemporaryDir folder;
        LogWriter writer(folder.filePath("1.log"), {100, 3});
        for (int line = 1000; line <= 9999; ++line)
            writer.write(Stream::Error, QByteArray::number(line) + '\n');
        LogReader reader(folder.filePath("1.log"));
        std::map<Stream, QByteArray> read;
        readInto(read, reader, 64);
        QVERIFY(read[Stream::Error].startsWith("1000\n1001\n") &&
                read[Stream::Error].endsWith("9998\n9999\n"));
        QVERIFY(read[Stream::Error].size() <= 300);
        QCOMPARE(read[Stream::Remark].count("left out"), 1);

        removeLog(folder.filePath("1.log"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void terminalCodesBecomeStyles()
    {
        const LogText text = textOf(
            "é \033[1;31mred\033[0m \033[38;5;46mgreen\n\033]0;title\007\033(B\033[2Kstill\033[m\r\n10%\r50%\r100%\n");
        QCOMPARE(text.bytes(), "é red green\nstill\n100%\n");
        QCOMPARE(text.lineCount(), 3U);
        const std::vector<LogLine::Span> spans = text.line(0).spans;
        QCOMPARE(spans.size(), 4U);
        QCOMPARE(spans[1].start, 2);
        QVERIFY(spans[1].style == (TextStyle{1, true}));
        QVERIFY(spans[3].style == (TextStyle{2, false}));
        QVERIFY(text.line(1).spans[0].style == spans[3].style);
    }

    void standardErrorGetsLinesOfItsOwn()
    {
        LogText text;
        text.append({Stream::Output, "half"});
        text.append({Stream::Error, "oops\n"});
        QCOMPARE(text.line(0).stream, Stream::Output);
        QCOMPARE(text.line(1).stream, Stream::Error);
        QCOMPARE(text.line(1).text, "oops");
    }

    void aVeryLongLineIsShownInPiecesAndCopiedWhole()
    {
        const QString line = QString("€").repeated(3000);
        const LogText text = textOf(line.toUtf8());
        QVERIFY(text.lineCount() > 1);
        QVERIFY(!text.line(0).text.contains(QChar::ReplacementCharacter));
        QCOMPARE(text.textBetween({}, {text.lineCount() - 1, text.line(text.lineCount() - 1).text.size()}),
                 line);
    }

    void searchIgnoresCaseAndWraps()
    {
        LogText text;
        text.append({Stream::Output, "Ärger ärger\n" + QByteArray("fine\n").repeated(5000) + "x ÄRGER\n"});
        const auto found = [&](LogPosition from, LogText::Direction direction) {
            return text.find("ärger", from, direction);
        };
        QVERIFY(found({0, 1}, LogText::Direction::Forward) == (LogPosition{0, 6}));
        QVERIFY(found({0, 7}, LogText::Direction::Forward) == (LogPosition{5001, 2}));
        QVERIFY(found({5001, 3}, LogText::Direction::Forward) == (LogPosition{0, 0}));
        QVERIFY(found({5001, 2}, LogText::Direction::Backward) == (LogPosition{0, 6}));
        QVERIFY(found({0, 0}, LogText::Direction::Backward) == (LogPosition{5001, 2}));
        QVERIFY(!text.find("absent", {}, LogText::Direction::Forward));
    }
};
KEDGE_SUITE(LogTest);

} // namespace kedge::test

#include "log_test.moc"
