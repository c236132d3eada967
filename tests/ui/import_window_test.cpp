#include "core/service/engine_keeper.h"
#include "tests/support/driving.h"
#include "tests/support/import_scene.h"
#include "tests/support/test_home.h"
#include "ui/editor/job_editor.h"
#include "ui/imports/destination_dialog.h"
#include "ui/imports/preview_grid.h"
#include "ui/look/theme.h"
#include "ui/shell/main_window.h"

#include <QDesktopServices>
#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>

namespace kedge::test {

class ImportWindowTest : public QObject {
    Q_OBJECT

    struct Scene {
        TestHome home;
        ImportScene files;
        JobBoard board{*home.service};
        EngineKeeper keeper{*home.service};
        MainWindow window{board};
    };

    std::unique_ptr<Scene> scene_;
    QUrl openedUrl_;

    MainWindow* window() const { return &scene_->window; }
    JobEditor* editor() const { return shown<JobEditor>(window()); }

    void drop(const QString& path) const
    {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(window(), &enter);
        QDropEvent dropped({50, 50}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(window(), &dropped);
    }

    /// The headings and the first row.
    static QString gridIn(const QWidget* parent)
    {
        const QAbstractItemModel* model = shown<PreviewGrid>(parent)->model();
        QStringList columns;
        for (int column = 0; column < model->columnCount(); ++column)
            columns << model->headerData(column, Qt::Horizontal).toString().replace(u'\n', ": ") + " = " +
                           model->index(0, column).data().toString();
        return columns.join(", ");
    }

    void chooseForColumn(int column, const QString& entry) const
    {
        QHeaderView* header = shown<PreviewGrid>(editor())->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 15, 10});
        auto* menu = shown<QMenu>(editor(), "columnMenu");
        const QList<QAction*> actions = menu->actions();
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(*std::ranges::find(actions, entry, &QAction::text)).center());
    }

    void applyImport() const
    {
        scene_->home.apply("'directory': '" + scene_->files.folder.path() +
                           "', 'import': {'source': 'in.csv', 'destination': 'out.sqlite', 'table': 't'}, "
                           "'schedules': [{'frequency': 'daily'}]");
    }

public Q_SLOTS:
    void openUrl(const QUrl& url) { openedUrl_ = url; }

private Q_SLOTS:
    void init()
    {
        applyTheme();
        scene_ = std::make_unique<Scene>();
        window()->show();
    }

    void cleanup() { scene_.reset(); }

    void aDroppedFileBecomesAScheduledImport()
    {
        drop(scene_->files.put("deals-2027-03-01.csv", "id,closed,zip,note\n1,01/02/2027,150,x\n"));
        QCOMPARE(textOf(editor(), "name"), "Import deals");
        QTRY_COMPARE(
            gridIn(editor()),
            "id: Whole number = 1, closed: Text = 01/02/2027, zip: Whole number = 150, note: Text = x");
        QCOMPARE(textOf(editor(), "remedy", 1), "Month first: it is 2 Jan");
        click(editor(), "remedy", 1);
        click(editor(), "usePattern");
        type(editor(), "destination", scene_->files.path("out.sqlite"));

        QTest::keyClick(shown(editor(), "importLoad"), Qt::Key_End);
        VERIFY_CONTAINS(textOf(editor(), "hint"), "A merge needs a key");
        chooseForColumn(0, "Part of the key");
        chooseForColumn(2, "Text");
        chooseForColumn(3, "Leave out");
        chooseForColumn(1, "Rename…");
        shown<QInputDialog>(editor())->setTextValue("day");
        shown<QInputDialog>(editor())->accept();
        QTRY_COMPARE(
            gridIn(editor()),
            "id: Key · Whole number = 1, day: Date = 2027-01-02, zip: Text = 150, note: Left out = x");
        QCOMPARE(
            wordsIn(shown(editor(), "effects")),
            "Each run adds and updates rows of the table “deals” in out.sqlite from deals-*.csv, matching them by “id”.");
        QVERIFY(!QFile::exists(scene_->files.path("out.sqlite")));

        click(editor(), "save");
        click(window(), "runNow");
        QTRY_COMPARE(textOf(window(), "importSummary"), "1 row read, 1 inserted");
        QCOMPARE(scene_->files.rows("SELECT * FROM deals"), "id=1 day='2027-01-02' zip='150'");

        click(window(), "showRows");
        QTRY_COMPARE(gridIn(shown<DestinationDialog>(window())),
                     "id: Whole number = 1, day: Date = 2027-01-02, zip: Text = 150");
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        click(window(), "openFolder");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(openedUrl_.toLocalFile(), scene_->files.folder.path());
    }

    void theReviewWarnsBeforeAFullLoadReplacesRows()
    {
        scene_->files.outcomeOf("id\n1\n2\n");
        drop(scene_->files.path("in.csv"));
        type(editor(), "destination", scene_->files.path("out.sqlite"));
        type(editor(), "table", "t");
        QCOMPARE(wordsIn(shown(editor(), "replacement")),
                 "A full load replaces the 2 rows that the table “t” in out.sqlite holds now.");
        QTest::keyClick(shown(editor(), "importLoad"), Qt::Key_Down);
        QVERIFY(allShown(editor(), "replacement").isEmpty());
    }

    void changingTheDestinationKeepsTheAnchor()
    {
        applyImport();
        const Job before = scene_->home.job(JobId{1});
        scene_->home.clock.passTo(scene_->home.clock.now() + 5h);
        click(window(), "edit");
        QVERIFY(!editor()->hasEdits());
        type(editor(), "destination", "other.xlsx");
        QVERIFY(allShown(editor(), "resetBanner").isEmpty());
        click(editor(), "save");
        QCOMPARE(scene_->home.job(before.id).task.import->destination, "other.xlsx");
        QVERIFY(scene_->home.job(before.id).schedules == before.schedules);
    }

    void aRunShowsItsProgressAndAFailureOffersItsRemedy()
    {
        scene_->files.outcomeOf("id\n1\n");
        applyImport();
        writeFile(scene_->files.path("in.csv"), "id,extra\nA7,x\n"); // Fresh, and so waited for.
        click(window(), "runNow");
        shown<QProgressBar>(window());
        VERIFY_CONTAINS(textOf(window(), "importSummary"), "Waiting for in.csv");

        VERIFY_CONTAINS(wordsIn(shown(window(), "refusal")),
                        "in.csv, line 2, column “id”: “A7” does not fit");
        QCOMPARE(textOf(window(), "remedy"), "Make “id” text");
        click(window(), "remedy");
        click(editor(), "save");
        click(window(), "runNow");
        VERIFY_CONTAINS(wordsIn(shown(window(), "flags")),
                        "The column “id” changes from integer to text.\nThe column “extra” is new.");
        QCOMPARE(scene_->files.rows(), "id='A7' extra='x'");
    }
};
KEDGE_SUITE(ImportWindowTest);

} // namespace kedge::test

#include "import_window_test.moc"
