#include "core/formats/writing.h"
#include "tests/ui/studio.h"
#include "ui/shell/import_controller.h"
#include "ui/widgets/file_chooser.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QWindow>

namespace lc::test {

class SharingTest : public QObject {
    Q_OBJECT

    static Level awkward() { return room("</script> \"%1\" <b>&amp; 🦊 [*]"); }
    static void drop(const Studio& studio, const QStringList& paths) {
        QMimeData files;
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls.append(QUrl::fromLocalFile(path));
        files.setUrls(urls);
        const QPoint middle = studio.window().rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window().windowHandle(), &enter);
        QDropEvent release(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window().windowHandle(), &release);
    }

private slots:
    void whatIsCopiedIsPastedOnAnyPage_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"Copy Share Code", "Copy Code for the Web App", "Copy as JSON"})
            QTest::newRow(command) << command;
    }

    void whatIsCopiedIsPastedOnAnyPage() {
        QFETCH(const QString, command);
        const Studio mine;
        mine.edit(awkward());
        mine.choose(command);
        const Studio yours;
        Studio::press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(yours.page(), &yours.window().editor());
        QCOMPARE(yours.level().grid, awkward().grid);
        QVERIFY2(yours.window().windowHandle()->title().startsWith(awkward().name),
                 qPrintable(yours.window().windowHandle()->title()));
    }

    void whatIsExportedOpensAgain_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("extension");
        QTest::newRow("page") << "Export Playable Page…"
                              << ".html";
        QTest::newRow("map") << "Export Tiled Map…"
                             << ".tmx";
        QTest::newRow("JSON map") << "Export Tiled Map as JSON…"
                                  << ".tmj";
        QTest::newRow("json") << "Export JSON…"
                              << ".json";
    }

    void whatIsExportedOpensAgain() {
        QFETCH(const QString, command);
        QFETCH(const QString, extension);
        const Studio studio;
        studio.edit(awkward());
        studio.choose(command);
        studio.chooseFile("ünï 箱 1.2");
        QTRY_VERIFY_WITH_TIMEOUT(studio.banner().startsWith("Saved"), 60'000);
        studio.edit(room("Another", 1));
        studio.choose("Open…");
        studio.chooseFile("ünï 箱 1.2" + extension);
        QTRY_COMPARE(studio.level(), awkward());
        QVERIFY(studio.window().files().recentFiles().value(0).endsWith("ünï 箱 1.2" + extension));
    }

    void aDraftIsNotExportedAsAPage() {
        const Studio studio;
        studio.edit(drawnLevel({"P#E", "###", "..."}));
        studio.choose("Export Playable Page…");
        studio.chooseFile("draft.html");
        QTRY_VERIFY(studio.banner().contains("wall"));
        QVERIFY(!QFile::exists(studio.pathOf("draft.html")));
    }

    void badInputLeavesTheOpenLevelUntouched() {
        const Studio studio;
        studio.edit(room("Open"));
        studio.paint({4, 4});
        const Level before = studio.level();
        drop(studio, {dataPath("typed/bad-tile.json")});
        QTRY_VERIFY(studio.banner().startsWith("bad-tile.json: "));
        QApplication::clipboard()->setText("<img src=x> no level");
        Studio::press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(studio.banner().startsWith("Pasted text: "));
        QCOMPARE(studio.level(), before);
        QVERIFY(studio.window().document().model().undoStack().canUndo());
        QVERIFY(ownNames(studio.library()).isEmpty());
    }

    void oneBadFileInADropDoesNotStopTheRest() {
        const Studio studio;
        drop(studio, {studio.write("a.json", levelJson(room("A"))), studio.write("b.json", "{"),
                      studio.write("c.json", levelJson(room("C", 1)))});
        QTRY_COMPARE(ownNames(studio.library()), QStringList({"A", "C"}));
        QVERIFY2(studio.banner().startsWith("Added 2 levels to your library.\nb.json: "), qPrintable(studio.banner()));
    }

    void aPackIsPlayedInOrderPastALevelThatCannotStart() {
        const Studio studio;
        const Level second = drawnLevel({"...", "...", "E.P"});
        drop(studio, {studio.write("trip.pack",
                                   packJson({"Trip", {room("First"), drawnLevel({"...", "...", "..E"}), second}}))});
        QTRY_COMPARE(must(studio.library().packs().list()).size(), 1);
        studio.window().importController().play(studio.pathOf("trip.pack"));
        QTRY_COMPARE(studio.page(), &studio.find<PlayPage>());
        Studio::press(Qt::Key_Space);
        studio.walk("RRRR");
        studio.click("Next level");
        QVERIFY(studio.banner().contains("cannot be played"));
        Studio::press(Qt::Key_Space);
        studio.walk("LL");
        QVERIFY(studio.run().won());
    }

    void aNameNeverBecomesAPath() {
        QCOMPARE(FileChooser::fileNameFor("../../etc/passwd", "json"), "etc passwd.json");
        QCOMPARE(FileChooser::fileNameFor("a:b*?\n🦊", "png"), "a b 🦊.png");
        QCOMPARE(FileChooser::fileNameFor("NUL", "json"), "Level NUL.json");
        QCOMPARE(FileChooser::fileNameFor("", "json"), "Level.json");
        QVERIFY(
            FileChooser::fileNameFor(QString("👨‍👩‍👧‍👦").repeated(120), "webcode").toUtf8().size() <=
            255);
    }
};

LC_TEST_SUITE(SharingTest)

} // namespace lc::test

#include "sharing_test.moc"
