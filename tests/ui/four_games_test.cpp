#include "tests/support/solved_level.h"
#include "tests/ui/online_studio.h"
#include "ui/home/game_button.h"
#include "ui/home/level_set_tab_button.h"
#include "ui/play/scene/game_view.h"
#include "ui/profile/badge_row.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace lc::test {

/// What the window does around the games: choosing one, campaigns, badges, and runs that are kept.
class FourGamesTest : public QObject {
    Q_OBJECT

    static PlayPage& playPage(const Studio& studio) { return studio.find<PlayPage>(); }
    static void passTicks(const Studio& studio, int ticks) {
        PlayPage& page = playPage(studio);
        page.ticker().pass(1.0 * ticks / findLevelGame(page.gameId())->traits.ticksPerSecond + 1e-9);
        Studio::settle();
    }
    static void takeTurns(const Studio& studio, const QList<Input>& turns) {
        const std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
        for (const Input& turn : turns) {
            Studio::press(arrows.at(QString("UDLR").indexOf(turn.action)));
            passTicks(studio, 1);
        }
    }
    static void runRight(const Studio& studio) {
        QTest::keyPress(&playPage(studio), Qt::Key_Right);
        while (studio.run().outcome == Outcome::Playing && studio.run().tick < 600)
            passTicks(studio, 1);
        QTest::keyRelease(&playPage(studio), Qt::Key_Right);
    }
    static int brightness(const Studio& studio) {
        const QImage view = playPage(studio).findChild<GameView*>()->grab().toImage();
        return qGray(view.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    }

private slots:
    void aCampaignGoesOnWhereItWasLeft() {
        Studio studio;
        const Level first = must(studio.library().levels().load("builtin-athletic-01")).level;
        const QString second = must(studio.library().levels().entry("builtin-athletic-02")).name;
        must(studio.library().runs().record({.level = first, .replay = winningRun(first)}));
        studio.start();
        studio.click("Platformer");
        QCOMPARE(OnlineStudio::column<CardGrid>(studio.page(), 0).size(), 5);
        studio.click("Continue");
        QVERIFY(studio.says(second));
        QVERIFY(studio.says("Athletic, 2 of 5"));
    }

    void theFocusStaysOnTheLevelsWhenAnotherGameIsClicked() {
        Studio studio;
        studio.page()->setFocus();
        QVERIFY(qobject_cast<CardGrid*>(studio.window().focusWidget()));
        studio.click("Platformer");
        const auto* cards = qobject_cast<CardGrid*>(studio.window().focusWidget());
        QVERIFY(cards != nullptr && cards->isVisible());
    }

    void aFinishedWorldGivesWayToTheNext() {
        Studio studio;
        const auto clear = [&](const QString& id) {
            const Level level = must(studio.library().levels().load(id)).level;
            must(studio.library().runs().record({.level = level, .replay = winningRun(level)}));
        };
        for (int number = 1; number <= 12; ++number)
            clear(QString::asprintf("builtin-%02d", number));
        clear("builtin-crates-01");
        studio.start();
        const QAbstractItemModel* cards = studio.page()->findChild<CardGrid*>()->model();
        QCOMPARE(cards->rowCount(), 5);
        QCOMPARE(cards->index(1, 0).data(CardGrid::BadgeRole).toString(), "Next");
        QVERIFY(cards->index(2, 0).data(CardGrid::BadgeRole).toString().isEmpty());
        studio.click("Basics");
        QCOMPARE(cards->rowCount(), 12);
        studio.click("Crates");
        studio.click("Continue");
        QVERIFY(studio.says("Crates, 2 of 5"));
    }

    void aTabsTitleNeverCoversItsProgress() {
        const auto rightEnd = [](const QString& title) {
            LevelSetTabButton tab(title, Difficulty::Easy, LevelSetTabButton::Size::Large);
            tab.setProgress(3, 5);
            tab.resize(70, tab.sizeHint().height());
            return tab.grab({tab.width() - 16 - tab.fontMetrics().horizontalAdvance("3/5"), 0, 30, 40}).toImage();
        };
        QCOMPARE(rightEnd("In your library"), rightEnd("Wwwwwwwwwwwwwwwwwwwwwwww"));
    }

    void aPackFadesFromLevelToLevelAndItsBadgesAreKept() {
        Studio studio;
        const QStringList ids =
            must(studio.library().levels().import({.levels = {badgeWalk("One <i>"), badgeWalk("Two")}}));
        studio.window().play(Playlist::ofIds(ids, "Walks"));
        Studio::settle();
        const int dark = brightness(studio);
        passTicks(studio, 30);
        const int lit = brightness(studio);
        QVERIFY(lit > dark + 10);
        runRight(studio);
        QVERIFY(studio.run().won());
        QVERIFY(studio.text("score").isEmpty());
        passTicks(studio, 45);
        passTicks(studio, 45);
        QCOMPARE(brightness(studio), dark);
        QVERIFY(studio.text("badges").startsWith("New in your profile"));

        studio.click("Next level");
        QVERIFY(studio.says("Walks, 2 of 2"));
        passTicks(studio, 30);
        QVERIFY(brightness(studio) > dark + 10);

        studio.start();
        studio.click("Profile");
        QTRY_COMPARE(studio.find<BadgeRow>().count(), 1);
        QVERIFY(studio.find<BadgeRow>().item(0)->text().endsWith("One <i>"));
    }

    void aDungeonRunOutlivesACrashAndAStrayKey() {
        Studio studio;
        const Level level = must(findLevelGame("dungeon")->generator->generate({"dungeon", 41, Difficulty::Easy}));
        const Replay win = winningRun(level);
        studio.click("Dungeon");
        studio.click("Easy");
        studio.type("seed", "forty-one");
        studio.click("Enter the dungeon");
        QVERIFY(studio.banner().contains("whole number"));
        studio.type("seed", " 41 ");
        studio.click("Enter the dungeon");
        studio.click("Got it");
        QTRY_COMPARE(studio.page(), &playPage(studio));
        takeTurns(studio, win.inputs.first(25));
        const RunResult before = studio.run();
        QCOMPARE(before.tick, 25);
        Studio::press(Qt::Key_R);
        QCOMPARE(playPage(studio).phase(), PlayPage::Phase::Paused);
        QTRY_COMPARE(must(studio.library().savedGames().list()).value(0).turns, 25);

        studio.crash();
        studio.start();
        // With no wait for the library: a list that came later would move the panel's buttons.
        studio.find<GameButton>("dungeon").click();
        auto& runs = studio.find<QListWidget>("unfinished");
        QCOMPARE(runs.count(), 1);
        QCoreApplication::processEvents();
        QTest::mouseClick(runs.viewport(), Qt::LeftButton, {}, runs.visualItemRect(runs.item(0)).center());
        Studio::settle();
        QCOMPARE(studio.run(), before);
        takeTurns(studio, win.inputs.mid(25, 1));
        QVERIFY(studio.window().close());

        studio.start();
        studio.window().play({.levels = {{{}, level}}});
        Studio::settle();
        QCOMPARE(studio.run().tick, 26);
        takeTurns(studio, win.inputs.mid(26));
        QVERIFY(studio.run().won());
        QTRY_VERIFY(studio.says("Victory!"));
        QVERIFY(must(studio.library().savedGames().list()).isEmpty());
        QCOMPARE(must(studio.library().runs().tally(revisionHash(level))).attempts, 1);
    }

    void aVaultIsEnteredFromTheFirstScreen() {
        Studio studio;
        studio.click("Dungeon");
        studio.find<QComboBox>("generator").setCurrentText("Vault");
        studio.type("seed", "7");
        studio.click("Enter the dungeon");
        studio.click("Got it");
        QTRY_COMPARE(studio.page(), &playPage(studio));
        QTRY_VERIFY(studio.says("Vault 7"));
    }

    void theDailyDungeonIsKeptInTheLibrary() {
        Studio studio;
        studio.click("Dungeon");
        studio.click("Daily dungeon");
        studio.click("Got it");
        QTRY_COMPARE(studio.page(), &playPage(studio));
        const LevelEntry daily = must(studio.library().levels().list()).last();
        QCOMPARE(daily.origin, Origin::Daily);
        QCOMPARE(daily.mode, "dungeon");
        QVERIFY(studio.says(daily.name));
    }

    void anyCommandIsFoundByItsLetters() {
        Studio studio;
        Studio::press(Qt::Key_K, Qt::ControlModifier);
        studio.regainFocus();
        const auto offered = [] { return OnlineStudio::column<QTreeWidget>(QApplication::activeModalWidget(), 0); };
        studio.type("command", "save as");
        QVERIFY(offered().first().startsWith("No command"));
        studio.type("command", "LIBR");
        QCOMPARE(offered(), QStringList({"Library", "Open from Library", "Import into Library…"}));
        Studio::press(Qt::Key_Down);
        Studio::press(Qt::Key_Return);
        QTRY_VERIFY(studio.page()->inherits("lc::LibraryPage"));
    }
};

LC_TEST_SUITE(FourGamesTest)

} // namespace lc::test

#include "four_games_test.moc"
