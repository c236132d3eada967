#include "tests/bench/measuring.h"
#include "tests/support/driving.h"
#include "tests/support/test_home.h"
#include "ui/editor/job_editor.h"
#include "ui/look/theme.h"
#include "ui/runs/log_view.h"
#include "ui/shell/main_window.h"
#include "ui/zones/zone_picker.h"

#include <QPlainTextEdit>
#include <QScrollBar>

namespace kedge::test {
namespace {

/// Painting included.
double millisecondsPerKey(QWidget* field, const QString& keys)
{
    std::vector<double> taken;
    for (const QChar key : keys) {
        taken.push_back(millisecondsFor([&] {
            QTest::keyClicks(field, key);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }));
    }
    return median(taken);
}

void measureWindow(int jobs, benchmark::UserCounters& counters)
{
    applyTheme();
    const TestHome home;
    must(home.service->commit(home.review(manyJobs(jobs))));
    std::optional<JobBoard> board;
    std::optional<MainWindow> window;
    counters["open_ms"] = millisecondsFor([&] {
        window.emplace(board.emplace(*home.service)).show();
        QCoreApplication::processEvents();
    });
    counters["search_key_ms"] = millisecondsPerKey(shown(&*window, "search"), "feed 1 new");
    type(&*window, "search", "");

    counters["open_editor_ms"] = millisecondsFor([&] {
        click(&*window, "newJob");
        QCoreApplication::processEvents();
    });
    const auto* editor = shown<JobEditor>(&*window);
    click(editor, "byCron");
    counters["editor_key_ms"] = millisecondsPerKey(shown(editor, "cron"), "*/5 1-3 * * 1,2,3,4,5,6,0");
    counters["open_zone_picker_ms"] = millisecondsFor([&] {
        click(editor, "zone");
        QCoreApplication::processEvents();
    });
    counters["zone_key_ms"] = millisecondsPerKey(shown(editor, "zoneSearch"), "stockholm");
}

/// Beside Qt's own widget for logs, given the same lines.
void measureLog(benchmark::UserCounters& counters)
{
    applyTheme();
    const QTemporaryDir folder;
    QByteArray all;
    for (int line = 0; line < 1'000'000; ++line)
        all += "2027-01-04 11:00:00 \033[32mINFO\033[0m loaded row " + QByteArray::number(line) +
               " of the vendor's file\n";
    LogWriter writer(folder.filePath("1.log"));
    for (qsizetype from = 0; from < all.size(); from += 65536)
        writer.write(Stream::Output, all.mid(from, 65536));

    LogView view;
    view.setPlaceholder("So that fonts are loaded before the clock starts.");
    view.resize(900, 700);
    view.show();
    QCoreApplication::processEvents();
    double longestPause = 0;
    counters["load_ms"] = millisecondsFor([&] {
        view.open(folder.filePath("1.log"), true);
        while (!view.isCaughtUp())
            longestPause = std::max(longestPause, millisecondsFor([] { QCoreApplication::processEvents(); }));
    });
    counters["longest_pause_ms"] = longestPause;
    counters["lines"] = static_cast<double>(view.text().lineCount());
    counters["scroll_ms"] = medianMilliseconds(51, [&] {
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() - 19'000);
        view.viewport()->repaint();
    });
    counters["search_all_ms"] =
        medianMilliseconds(5, [&] { view.find("absent", LogText::Direction::Forward, true); });

    QPlainTextEdit peer;
    peer.show();
    counters["QPlainTextEdit_load_ms"] = millisecondsFor([&] { peer.setPlainText(view.text().bytes()); });
    counters["QPlainTextEdit_search_all_ms"] = millisecondsFor([&] { peer.find("absent"); });
}

const bool hasWindowBenchmarks = [] {
    for (const int jobs : {10, 10'000})
        measure("window/" + std::to_string(jobs) + " jobs",
                [=](auto& counters) { measureWindow(jobs, counters); });
    measure("log/a million lines", measureLog);
    return true;
}();

} // namespace
} // namespace kedge::test
