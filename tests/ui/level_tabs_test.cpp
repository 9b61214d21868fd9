#include "core/formats/writing.h"
#include "tests/support/solved_level.h"
#include "tests/ui/studio.h"
#include "ui/editor/board_view.h"
#include "ui/editor/level_tabs.h"
#include "ui/shell/document_controller.h"
#include "ui/shell/import_controller.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QRandomGenerator>

namespace lc::test {

/// Several levels are open at once, and none loses anything to another.
class LevelTabsTest : public QObject {
    Q_OBJECT

    /// Stores a level of each name and opens it. Gives their ids.
    static QStringList openStored(const Studio& studio, const QStringList& names) {
        QStringList ids;
        for (const QString& name : names) {
            ids.append(must(studio.library().levels().save(room(name))).id);
            studio.window().documentController().openStored(ids.last());
            Studio::settle();
            QCoreApplication::processEvents();
        }
        return ids;
    }
    static QStringList captions(const Studio& studio) {
        const auto& tabs = studio.find<LevelTabs>();
        QStringList texts;
        for (int tab = 0; tab < tabs.count(); ++tab)
            texts.append(tabs.tabText(tab));
        return texts;
    }
    static QString storedRow(const Studio& studio, const QString& id) {
        return rowsOf(must(studio.library().levels().load(id)).level.grid).last();
    }
    static qsizetype draftCount(const Studio& studio) {
        return QDir(studio.folder() + "/autosave").entryList({"*.draft"}).size();
    }

private slots:
    void eachTabHasItsOwnHistory() {
        const Studio studio;
        openStored(studio, {"One", "Two"});
        QCOMPARE(captions(studio), QStringList({"One", "Two"}));
        studio.paint({0, 4});
        Studio::press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(studio.level(), room("One"));
        studio.paint({4, 4});
        QCOMPARE(captions(studio), QStringList({"One •", "Two •"}));
        for (int step = 0; step < 2; ++step)
            Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(captions(studio), QStringList({"One", "Two •"}));
        studio.showTab("Two •");
        QCOMPARE(studio.rows().last(), "#....");
        Studio::press(Qt::Key_PageUp, Qt::ControlModifier);
        Studio::press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(studio.rows().last(), "....#");
    }

    void whatIsOpenAlreadyGetsNoSecondTab() {
        const Studio studio;
        const QStringList ids = openStored(studio, {"One", "Two"});
        studio.window().documentController().openStored(ids.first());
        QCOMPARE(studio.level().name, "One");
        QApplication::clipboard()->setText(must(writeBytes(room("Two"), Format::Code)));
        Studio::press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(studio.level().name, "Two");
        QCOMPARE(captions(studio), QStringList({"One", "Two"}));
    }

    void locksMirrorsAndAdviceFollowTheTab() {
        const Studio studio;
        openStored(studio, {"One"});
        EditSession& session = studio.window().editor().session();
        session.locks().setLocked({1, 1, 2, 1}, true);
        session.setMirrors(Qt::Horizontal);
        QVERIFY(studio.waitForAdvice());
        studio.window().documentController().openRead(drawnLevel({"P..#..E", "...#...", "...#..."}), {}, false, {});
        QVERIFY(session.locks().cells().isEmpty());
        QVERIFY(!studio.window().editor().advisor().isFinished());
        QVERIFY(studio.waitForAdvice());
        QVERIFY(studio.says("Cannot be won"));
        studio.paint({0, 2});
        QCOMPARE(studio.rows().last(), "#..#..#");

        studio.showTab("One");
        QCOMPARE(session.locks().cells(), QList<QPoint>({{1, 1}, {2, 1}}));
        QVERIFY(studio.waitForAdvice());
        QVERIFY(!studio.says("Cannot be won"));
        studio.paint({1, 4});
        QCOMPARE(studio.rows().last(), ".#.#.");
    }

    void everyTabComesBackAfterACrash() {
        Studio studio;
        const QStringList ids = openStored(studio, {"Clean", "Changed"});
        studio.paint({4, 4});
        const Level dungeon = smallDungeon(1);
        studio.window().documentController().openRead(dungeon, {}, false, {});
        QTRY_COMPARE(draftCount(studio), 2);
        for (int start = 0; start < 2; ++start) {
            studio.crash();
            studio.start();
            QStringList shown = captions(studio);
            shown.sort();
            QStringList expected{"Changed •", "Clean", dungeon.name + " •"};
            expected.sort();
            QCOMPARE(shown, expected);
            LC_VERIFY_HOLDS(studio.banner(), " is back, each in a tab");
            QVERIFY(studio.window().document().isModified());
            QCOMPARE(draftCount(studio), 2);
        }
        studio.showTab(dungeon.name + " •");
        QCOMPARE(studio.level(), dungeon);
        studio.showTab("Changed •");
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(storedRow(studio, ids.last()), "....#");
        QCOMPARE(ownNames(studio.library()).size(), 2);
        QTRY_COMPARE(draftCount(studio), 1);
    }

    void closingATabAsksAboutThatTabOnly() {
        const Studio studio;
        const QStringList ids = openStored(studio, {"One", "Two", "Three"});
        studio.paint({0, 4});
        studio.showTab("One");
        studio.paint({4, 4});
        Studio::press(Qt::Key_W, Qt::ControlModifier);
        studio.click("Cancel");
        QCOMPARE(captions(studio), QStringList({"One •", "Two", "Three •"}));

        auto& tabs = studio.find<LevelTabs>();
        QTest::mouseClick(&tabs, Qt::MiddleButton, {}, tabs.tabRect(2).center());
        studio.click("Discard Changes");
        QCOMPARE(captions(studio), QStringList({"One •", "Two"}));
        QCOMPARE(studio.rows().last(), "....#");
        QTRY_COMPARE(draftCount(studio), 1);

        QTest::mouseClick(tabs.tabButton(0, QTabBar::RightSide), Qt::LeftButton);
        studio.click("Save");
        QCOMPARE(captions(studio), QStringList("Two"));
        QCOMPARE(storedRow(studio, ids.first()), "....#");
        QCOMPARE(storedRow(studio, ids.last()), ".....");
        QTRY_COMPARE(draftCount(studio), 0);
    }

    void quittingAsksAboutEachTabAndTheyOpenAgain() {
        Studio studio;
        const QStringList ids = openStored(studio, {"One", "Two", "Three"});
        for (const char* name : {"One", "Two"}) {
            studio.showTab(name);
            studio.paint({4, 4});
        }
        studio.showTab("Three");
        QVERIFY(!studio.window().close());
        studio.click("Discard Changes");
        studio.click("Cancel");
        QCOMPARE(captions(studio), QStringList({"One •", "Two •", "Three"}));

        QVERIFY(!studio.window().close());
        studio.click("Discard Changes");
        studio.click("Save");
        QVERIFY(!studio.window().isVisible());
        studio.start();
        QCOMPARE(captions(studio), QStringList({"One", "Two", "Three"}));
        QCOMPARE(studio.level().name, "Two");
        QCOMPARE(storedRow(studio, ids[0]), ".....");
        QCOMPARE(storedRow(studio, ids[1]), "....#");
    }

    void aTabThatIsChangedWhileQuittingWaitsIsAskedAbout() {
        const Studio studio;
        const QStringList ids = openStored(studio, {"One", "Two"});
        studio.paint({4, 4});
        Document& document = studio.window().document();
        // The save is answered through the event loop, so all of this happens while it is under way.
        document.save({}, [](const SaveResult& /*result*/) {});
        QVERIFY(!studio.window().close());
        document.showTab(0);
        document.model().replace("Change", room("One", 1 << 5));
        document.showTab(1);
        Studio::settle();
        studio.click("Save");
        QVERIFY(!studio.window().isVisible());
        QCOMPARE(storedRow(studio, ids[0]), "#....");
        QCOMPARE(storedRow(studio, ids[1]), "....#");
    }

    void aFileThatChangedBehindAnotherTabIsReloaded() {
        const Studio studio;
        const QString path = studio.write("mine.json", levelJson(room("Filed")));
        studio.window().importController().open({path});
        QTRY_COMPARE(studio.level().name, "Filed");
        openStored(studio, {"Other"});
        studio.write("mine.json", levelJson(room("Filed", 1 << 9)));
        studio.showTab("Filed");
        QTRY_COMPARE(studio.rows().last(), "....#");
    }

    void aTabWhoseFileIsGoneIsTheLastCopy() {
        const Studio studio;
        const QString path = studio.write("mine.json", levelJson(room("Filed")));
        studio.window().importController().open({path});
        QTRY_COMPARE(studio.level().name, "Filed");
        openStored(studio, {"Other"});
        QVERIFY(QFile::remove(path));
        studio.window().document().checkFile();
        QTRY_COMPARE(captions(studio), QStringList({"Filed •", "Other"}));
        QTRY_COMPARE(draftCount(studio), 1);
        studio.showTab("Filed •");
        LC_VERIFY_HOLDS(studio.banner(), "has been deleted or moved");
    }

    void aSaveThatFailsShowsItsOwnTab() {
        const Studio studio;
        openStored(studio, {"One", "Two"});
        Document& document = studio.window().document();
        document.save({.newPath = studio.pathOf("no folder/two.json")}, [](const SaveResult& /*result*/) {});
        document.showTab(0);
        QTRY_COMPARE(studio.level().name, "Two");
    }

    void eachTabKeepsItsZoom() {
        const Studio studio;
        openStored(studio, {"One", "Two"});
        auto& board = studio.find<BoardView>();
        const int fitted = board.zoomPercent();
        Studio::press(Qt::Key_Minus, Qt::ControlModifier);
        const int zoomed = board.zoomPercent();
        QVERIFY(zoomed != fitted);
        studio.showTab("One");
        QCOMPARE(board.zoomPercent(), fitted);
        studio.showTab("Two");
        QCOMPARE(board.zoomPercent(), zoomed);
    }

    void afterAnyEditsACrashLosesNothing() {
        Studio studio;
        openStored(studio, {"A", "B", "C"});
        QRandomGenerator random(19);
        for (int round = 0; round < 3; ++round) {
            Document& document = studio.window().document();
            for (int step = 0; step < 25; ++step) {
                const int choice = random.bounded(6);
                if (choice < 2)
                    document.showTab(random.bounded(3));
                else if (choice < 4)
                    document.model().replace("Change", room(studio.level().name, random.bounded(1024)));
                else if (choice == 4)
                    document.model().undoStack().undo();
                else
                    document.save({}, [](const SaveResult& /*result*/) {});
            }
            Studio::settle();
            const auto levels = [&studio] {
                QMap<QString, Level> byName;
                for (const TabState& tab : studio.window().document().tabs())
                    byName.insert(tab.level.name, tab.level);
                return byName;
            };
            const QMap<QString, Level> before = levels();
            // Leaving a tab autosaves it at once.
            document.addTab();
            studio.crash();
            studio.start();
            QCOMPARE(studio.window().document().tabs().size(), 3);
            QCOMPARE(levels(), before);
            QCOMPARE(ownNames(studio.library()).size(), 3);
        }
    }
};

LC_TEST_SUITE(LevelTabsTest)

} // namespace lc::test

#include "level_tabs_test.moc"
