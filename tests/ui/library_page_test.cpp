#include "core/games/games.h"
#include "tests/support/solved_level.h"
#include "tests/ui/library_screen.h"
#include "ui/leaderboard/score_table.h"
#include "ui/library/collection_list.h"
#include "ui/library/library_page.h"
#include "ui/pictures/level_painter.h"
#include "ui/widgets/card_grid.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>

using namespace lc;
using namespace lc::test;

namespace {

/// Shows "My levels": Café, Level 10, level 9, with the first selected.
struct MyCollection : LibraryScreen<LibraryPage> {
    QStringList ids =
        must(library.levels().import({.levels = {room("level 9"), room("Level 10", 1), room("Café", 2)}}));
    CardGrid* grid = part<CardGrid>();
    CollectionList* collections = part<CollectionList>();

    MyCollection() {
        clickItem(collections, Collection::Mine);
        clickItem(grid, 0);
    }

    QStringList cards() const { return shownTexts(grid); }
    /// Opens the context menu and presses these keys in it.
    void useMenu(const QList<Qt::Key>& keys) {
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {30, 30}, grid->mapToGlobal(QPoint(30, 30)));
        QApplication::sendEvent(grid->viewport(), &event);
        for (const Qt::Key key : keys) {
            QApplication::processEvents();
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        // The offscreen platform, unlike a desktop, makes a menu the active window.
        page.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&page));
    }
    void chooseFile(const QString& button, const QString& path) {
        click(button);
        auto* dialog = part<QFileDialog>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settleScreen();
    }
};

} // namespace

class LibraryPageTest : public QObject {
    Q_OBJECT

private slots:
    void searchesFiltersAndSorts() {
        MyCollection screen;
        QCOMPARE(screen.cards(), QStringList({"Café", "Level 10", "level 9"}));
        QTest::keyClick(screen.part<QComboBox>("order"), Qt::Key_Down);
        QCOMPARE(screen.cards(), QStringList({"Café", "level 9", "Level 10"}));
        pressKey(Qt::Key_F, Qt::ControlModifier);
        enterText("CAFE player");
        QCOMPARE(screen.cards(), {"Café"});

        screen.part<QComboBox>("difficulty")->setCurrentText("Hard");
        QVERIFY(screen.says("No level here matches"));
        screen.clickWords("Clear the search");
        QCOMPARE(screen.cards().size(), 3);
        clickItem(screen.collections, Collection::BuiltIn);
        screen.part<QComboBox>("difficulty")->setCurrentText("Hard");
        QCOMPARE(screen.cards().size(), 13);
        screen.part<QComboBox>("game")->setCurrentText("Puzzle");
        QCOMPARE(screen.cards().size(), 6);

        screen.page.showLevel(screen.ids[1]);
        settleScreen();
        QCOMPARE(screen.grid->currentIndex().data().toString(), "Level 10");
    }

    void aWorldListsItsLevelsInOrderWithItsProgress() {
        MyCollection screen;
        QListWidgetItem* ice = screen.collections->findItems("Ice", Qt::MatchExactly).value(0);
        screen.collections->setCurrentItem(ice);
        settleScreen();
        QCOMPARE(screen.cards(), QStringList({"No Brakes", "Frozen Lake", "Bumper", "Cold Storage", "Curling"}));
        QCOMPARE(ice->data(Qt::AccessibleDescriptionRole).toString(), "0 of 5 cleared");
    }

    void asksForOtherScreens() {
        MyCollection screen;
        const QSignalSpy play(&screen.page, &LibraryPage::playRequested);
        const QSignalSpy edit(&screen.page, &LibraryPage::editRequested);
        const QSignalSpy share(&screen.page, &LibraryPage::shareRequested);
        const QSignalSpy leaderboard(&screen.page, &LibraryPage::leaderboardRequested);
        pressKey(Qt::Key_Right);
        pressKey(Qt::Key_Return);
        pressKey(Qt::Key_E, Qt::ControlModifier);
        screen.click("share");
        screen.useMenu({Qt::Key_L});
        for (const QSignalSpy* spy : {&edit, &share, &leaderboard})
            QCOMPARE(spy->value(0).value(0).toString(), screen.ids[1]);
        clickItem(screen.grid, 0, 0, Qt::ControlModifier);
        screen.click("play");
        QCOMPARE(play.size(), 2);
        QCOMPARE(play[0][0].toStringList(), {screen.ids[1]});
        QCOMPARE(play[1][0].toStringList(), QStringList({screen.ids[2], screen.ids[1]}));
    }

    void renamesInPlaceAndExplainsARefusal() {
        MyCollection screen;
        const QSignalSpy play(&screen.page, &LibraryPage::playRequested);
        pressKey(Qt::Key_F2);
        enterText("<b>%1 & co");
        QCOMPARE(screen.cards().first(), "<b>%1 & co");
        screen.click("rename");
        enterText(" ");
        QVERIFY(screen.message().contains("empty"));
        QCOMPARE(ownNames(screen.library).last(), "<b>%1 & co");
        QCOMPARE(play.size(), 0);
        for (const QLabel* label : screen.page.findChildren<QLabel*>())
            QVERIFY(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
    }

    void usersTextStaysPlainAndStretchesNothing() {
        MyCollection screen;
        const int neededWidth = screen.page.minimumSizeHint().width();
        Level level = room(awkwardName(), 7);
        level.description = "<i>" + QString(400, 'W');
        const QString id = screen.library.add(level);
        LC_VERIFY_OK(screen.library.packs().add(awkwardName(), {id}));
        screen.page.showLevel(id);
        QVERIFY(screen.says(awkwardName()));
        QCOMPARE(shownTip(screen.grid, 0), awkwardName());
        QCOMPARE(shownTip(screen.collections, Collection::OfPack + 1), awkwardName());
        QCOMPARE(screen.page.minimumSizeHint().width(), neededWidth);
        const QLabel* description = screen.part<QLabel>("description");
        QVERIFY(description->text().startsWith("<i>") && description->text().endsWith("…"));
        QVERIFY(description->sizeHint().width() <= description->width());
        pressKey(Qt::Key_Delete);
        QVERIFY(screen.says("Deleted “" + awkwardName() + "”."));
    }

    void aLockedLibraryIsExplainedAndReadAgainWhenTheLockGoes() {
        MyCollection screen;
        screen.library.add(room("Later", 4));
        {
            const ForeignLock lock(screen.library.filePath());
            QVERIFY(screen.message().contains("locked"));
            QCOMPARE(screen.cards().size(), 3);
        }
        QTRY_COMPARE_WITH_TIMEOUT(screen.cards().size(), 4, 30'000);
        QCOMPARE(screen.message(), "");
    }

    void deletingIsUndoneByButtonKeyOrCollection() {
        MyCollection screen;
        pressKey(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(screen.grid->currentIndex().data().toString(), "Café (copy)");
        pressKey(Qt::Key_Delete);
        QCOMPARE(screen.message(), "Deleted “Café (copy)”.");
        screen.clickWords("Undo");
        QCOMPARE(screen.cards().size(), 4);

        pressKey(Qt::Key_Delete);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_Delete);
        QVERIFY(screen.says("No levels yet"));
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(screen.cards().size(), 3);

        clickItem(screen.collections, Collection::Deleted);
        QCOMPARE(screen.cards(), {"Café (copy)"});
        screen.click("bringBack");
        QCOMPARE(ownNames(screen.library).size(), 4);
    }

    void builtInLevelsSurviveDeletingEverything() {
        MyCollection screen;
        clickItem(screen.collections, Collection::All);
        clickItem(screen.grid, 0);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_Delete);
        QCOMPARE(screen.cards().size(), 96);
        QVERIFY(screen.message().contains("Built-in levels stay"));
    }

    void makesArrangesPlaysAndRemovesAPack() {
        MyCollection screen;
        pressKey(Qt::Key_A, Qt::ControlModifier);
        screen.useMenu({Qt::Key_A, Qt::Key_N});
        enterText("Tour & back");
        QVERIFY(screen.says("Tour & back"));
        clickItem(screen.grid, 0);
        pressKey(Qt::Key_Right, Qt::AltModifier);
        screen.click("moveLater");
        screen.click("moveLater");
        QCOMPARE(screen.cards(), QStringList({"Level 10", "level 9", "Café"}));
        pressKey(Qt::Key_Delete);
        QCOMPARE(screen.cards().size(), 2);
        QCOMPARE(ownNames(screen.library).size(), 3);
        screen.click("removePack");
        QVERIFY(screen.says("All levels"));
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        pressKey(Qt::Key_Z, Qt::ControlModifier);

        const QSignalSpy play(&screen.page, &LibraryPage::playRequested);
        const QSignalSpy exported(&screen.page, &LibraryPage::packExportRequested);
        clickItem(screen.collections, Collection::OfPack + 1);
        screen.click("playPack");
        screen.click("exportPack");
        QCOMPARE(play.value(0).mid(0, 2),
                 QVariantList({QStringList({screen.ids[1], screen.ids[0], screen.ids[2]}), "Tour & back"}));
        QCOMPARE(exported.value(0).value(0).value<Pack>().levels.value(2), room("Café", 2));
    }

    void showsTheRecordAndRunsOfEarlierBoards() {
        MyCollection screen;
        const qint64 early = screen.library.play(screen.ids[2], "RRRR").run.value_or(RunEntry()).id;
        LC_VERIFY_OK(screen.library.levels().save(room("Café", 9), screen.ids[2], 1));
        screen.library.play(screen.ids[2], "DD");
        screen.library.play(screen.ids[2], "DRRRRU");
        QVERIFY(screen.says(QLocale().toString(2136)));
        QVERIFY(screen.says("50%"));

        const QSignalSpy watch(&screen.page, &LibraryPage::watchRequested);
        auto* runs = screen.part<ScoreTable>("runs");
        QVERIFY(runs->model()->index(1, 0).data(Qt::AccessibleTextRole).toString().contains("Earlier board"));
        clickItem(runs, 1, 2);
        QCOMPARE(watch.value(0).value(0).toLongLong(), early);
    }

    void findsDraftsAndLargePicturesInTheBackground() {
        MyCollection screen;
        Level walledOff = drawnLevel({"P#E", ".#.", ".#."});
        walledOff.name = "Walled off";
        screen.library.add(walledOff);
        const QString large =
            screen.library.add(must(defaultGame().generator->generate({"maze", 1, Difficulty::Custom, QSize(65, 65)})));
        screen.page.showLevel(large);
        QTRY_VERIFY(!screen.grid->currentIndex().data(Qt::DecorationRole).value<QImage>().isNull());
        clickItem(screen.collections, Collection::Drafts);
        QTRY_COMPARE(screen.cards(), QStringList("Walled off"));
    }

    void picturesLeaveTheBombsOut() {
        MyCollection screen;
        const auto pictureOf = [&](const QString& middle) {
            screen.page.showLevel(screen.library.add(drawnLevel({"P.E", middle, "..."})));
            settleScreen();
            return screen.grid->currentIndex().data(Qt::DecorationRole).value<QImage>();
        };
        QCOMPARE(pictureOf(".*."), pictureOf("..."));
        QVERIFY(pictureOf(".c.") != pictureOf("..."));
    }

    void aDungeonIsDarkForEveryoneButItsAuthor() {
        MyCollection screen;
        const Level dungeon = smallDungeon(1);
        const auto card = [&] { return screen.grid->currentIndex().data(Qt::DecorationRole).value<QImage>(); };
        const QString id = screen.library.add(dungeon);
        screen.page.showLevel(id);
        settleScreen();
        QTRY_VERIFY(!card().isNull());
        QCOMPARE(card(), overview(dungeon, card().size(), true));
        const QImage dark = thumbnail(dungeon, card().size());
        QVERIFY(card() != dark);

        screen.library.become("Guest");
        screen.page.showLevel(id);
        QTRY_COMPARE(card(), dark);
    }

    void followsAnotherWindowAndKeepsTheSelection() {
        MyCollection screen;
        BlockingLibrary other;
        LC_VERIFY_OK(other.open(screen.library.folder()));
        LC_VERIFY_OK(other.levels().save(room("Elsewhere", 5)));
        QTRY_COMPARE(screen.cards().first(), "Elsewhere");
        QCOMPARE(screen.grid->selectionModel()->selectedIndexes().value(0).data().toString(), "Café");
    }

    void aStandInLibraryIsNotBackedUpButCanBeReplaced() {
        MyCollection screen;
        const QTemporaryDir folder;
        LC_VERIFY_OK(screen.library.backUp(folder.filePath("copy.sqlite")));
        LC_VERIFY_OK(screen.library.openInMemory());
        QVERIFY(!screen.part<QAbstractButton>("backUp")->isEnabled());
        screen.chooseFile("restore", folder.filePath("copy.sqlite"));
        QCOMPARE(screen.cards().size(), 3);
        QVERIFY(screen.part<QAbstractButton>("backUp")->isEnabled());
    }

    void backsUpAndRestores() {
        MyCollection screen;
        const QTemporaryDir folder;
        screen.chooseFile("backUp", folder.filePath("copy"));
        screen.library.add(room("Later", 4));
        screen.chooseFile("restore", dataPath("typed/clean.json"));
        QVERIFY(screen.message().contains("not a backup"));
        screen.chooseFile("restore", folder.filePath("copy.sqlite"));
        QCOMPARE(screen.cards().size(), 3);
        screen.clickWords("Undo");
        QCOMPARE(screen.cards().size(), 4);
    }
};

LC_TEST_SUITE(LibraryPageTest)
#include "library_page_test.moc"
