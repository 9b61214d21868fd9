#include "core/games/games.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/drawn_platformer.h"
#include "tests/ui/played_puzzle.h"

namespace lc::test {

class HintsTest : public QObject {
    Q_OBJECT

    static constexpr auto lostPrompt =
        "This can no longer be won. H rewinds to where it could, and the run is not ranked.";

    static void begin(const Studio& studio, const Level& level) {
        studio.edit(level);
        Studio::press(Qt::Key_F6);
        QVERIFY(eventually([&] { return studio.find<PlayPage>().phase() == PlayPage::Phase::Running; }));
    }
    static GameScene& sceneOf(const Studio& studio) { return *studio.find<PlayPage>().scene(); }
    static void hold(const Studio& studio, Qt::Key key, int ticks) {
        QTest::keyPress(QApplication::focusWidget(), key);
        for (int tick = 0; tick < ticks; ++tick)
            sceneOf(studio).tick();
        QTest::keyRelease(QApplication::focusWidget(), key);
        studio.tick();
    }
    static void followDungeonHint(const Studio& studio) {
        const QMap<QString, Qt::Key> keys{
            {"left", Qt::Key_Left}, {"right", Qt::Key_Right}, {"up", Qt::Key_Up}, {"down", Qt::Key_Down}};
        for (int turn = 0; turn < 200 && studio.run().outcome == Outcome::Playing; ++turn) {
            const QString way = studio.text("prompt").section('.', 0, 0).remove("Next step: ");
            QVERIFY2(keys.contains(way), qPrintable(way));
            Studio::press(keys[way]);
            studio.tick();
        }
    }
    static void checkUnrankedWin(const Studio& studio, const Level& level) {
        QVERIFY(studio.run().won());
        QCOMPARE(must(gameOf(level).rules->play(level, sceneOf(studio).replay())), studio.run());
        QTRY_VERIFY(studio.find<QLabel>("standing").text().contains("not ranked"));
        QVERIFY(must(studio.library().rankings().leaderboard(revisionHash(level))).isEmpty());
    }
    /// A corridor with enough gear and monsters to beat the dragon between its two ends.
    static Level corridor(const QString& left, const QString& right) {
        const QString row =
            left + QString(12, 'w') + QString(12, 'a') + QString(8, '1') + QString(8, '2') + QString(8, '3') + right;
        return drawnDungeon({QString(row.size(), '#'), row, QString(row.size(), '#')});
    }
    /// One key, which the door on the left wastes.
    static Level twoDoors() { return corridor("#.RrP", "R.B#"); }
    /// The coin is on the left, and no jump leads out of the pit on the right.
    static Level pit(const QString& bottom) {
        return drawnPlatformer(QStringList{"..........", "o.@.......", "#####.####"} + QStringList(7, "#####...##")
                               << bottom);
    }

private slots:
    void aLostPuzzleIsRewoundToBeforeTheBadPush() {
        const Level level = drawnLevel({"#######", "#P....#", "#..$.x#", "#.....#", "#######"});
        const PlayedPuzzle game(level);
        game.walk("RRDU");
        Studio::press(Qt::Key_H);
        QTRY_COMPARE(game.text("prompt"), lostPrompt);
        Studio::press(Qt::Key_H);
        QCOMPARE(game.moves(), 2);
        QCOMPARE(game.crates(), QList{QPoint(3, 2)});
        game.walk("LDRR");
        checkUnrankedWin(game, level);
    }

    void aDungeonsHintLeadsToAWinThatIsNotRanked() {
        const Studio studio;
        begin(studio, twoDoors());
        Studio::press(Qt::Key_H);
        QTRY_VERIFY(studio.text("prompt").startsWith("Next step: left."));
        followDungeonHint(studio);
        checkUnrankedWin(studio, twoDoors());
    }

    void aWastedKeyIsRewound() {
        const Studio studio;
        begin(studio, twoDoors());
        studio.walk("LLLR");
        Studio::press(Qt::Key_H);
        QTRY_COMPARE(studio.text("prompt"), lostPrompt);
        QVERIFY(!sceneOf(studio).usedHint());
        Studio::press(Qt::Key_H);
        QCOMPARE(studio.run().tick, 1);
        QTRY_VERIFY(studio.text("prompt").startsWith("Next step: right."));
        followDungeonHint(studio);
        checkUnrankedWin(studio, twoDoors());
    }

    void theLossCardRewindsADeath() {
        const Level level = corridor("#BP", "#");
        const Studio studio;
        begin(studio, level);
        for (int turn = 0; turn < 40 && studio.run().outcome == Outcome::Playing; ++turn)
            studio.walk("L");
        QCOMPARE(studio.run().outcome, Outcome::Died);
        studio.tick(60);
        studio.click("Rewind, unranked");
        QTRY_VERIFY(studio.text("prompt").startsWith("Next step"));
        followDungeonHint(studio);
        checkUnrankedWin(studio, level);
    }

    void aKeptRunRemembersAHintThatNoTurnFollowed() {
        const Studio studio;
        begin(studio, twoDoors());
        studio.walk("L");
        Studio::press(Qt::Key_H);
        QTRY_VERIFY(sceneOf(studio).usedHint());
        emit studio.find<PlayPage>().left();
        Studio::settle();
        Studio::press(Qt::Key_F6);
        QTRY_COMPARE(studio.find<PlayPage>().phase(), PlayPage::Phase::Running);
        QCOMPARE(studio.run().tick, 1);
        for (int turn = 0; turn < 200 && studio.run().outcome == Outcome::Playing; ++turn)
            studio.walk("R");
        checkUnrankedWin(studio, twoDoors());
    }

    void aRewindToTheStartEndsTheKeptRun() {
        const Studio studio;
        // The first step left goes through a portal into a cell with no way out.
        begin(studio, corridor("O#OP", "B#"));
        studio.walk("L");
        QTRY_COMPARE(must(studio.library().savedGames().list()).value(0).turns, 1);
        Studio::press(Qt::Key_H);
        QTRY_COMPARE(studio.text("prompt"), lostPrompt);
        Studio::press(Qt::Key_H);
        QCOMPARE(studio.run().tick, 0);
        emit studio.find<PlayPage>().left();
        Studio::settle();
        QVERIFY(must(studio.library().savedGames().list()).isEmpty());
    }

    void startingAgainEndsARunThatWasRewoundFromADeath() {
        const Studio studio;
        begin(studio, corridor("#B.P", "#"));
        for (int turn = 0; turn < 40 && studio.run().outcome == Outcome::Playing; ++turn)
            studio.walk("L");
        Studio::press(Qt::Key_H);
        QTRY_COMPARE(must(studio.library().savedGames().list()).size(), 1);
        Studio::press(Qt::Key_R);
        QCOMPARE(studio.run().tick, 0);
        QVERIFY(must(studio.library().savedGames().list()).isEmpty());
    }

    void aPlatformerStandsStillForItsHint() {
        const Studio studio;
        begin(studio, pit("##########"));
        hold(studio, Qt::Key_Right, 3);
        Studio::press(Qt::Key_H);
        const int tick = studio.run().tick;
        QTRY_VERIFY(studio.text("prompt").startsWith("Go left along the dots."));
        studio.tick(10);
        QCOMPARE(studio.run().tick, tick);
        Studio::press(Qt::Key_H);
        studio.tick(10);
        QVERIFY(studio.run().tick > tick);
        Studio::press(Qt::Key_R);
        QVERIFY(!sceneOf(studio).usedHint());
    }

    void aFallIsRewound_data() {
        QTest::addColumn<bool>("kills");
        QTest::newRow("into a pit") << false;
        QTest::newRow("into lava") << true;
    }
    void aFallIsRewound() {
        QFETCH(bool, kills);
        const Level level = pit(kills ? "#####+++##" : "##########");
        const Studio studio;
        begin(studio, level);
        hold(studio, Qt::Key_Left, 1);
        studio.tick(60);
        hold(studio, Qt::Key_Right, 27);
        studio.tick(120);
        QCOMPARE(studio.run().outcome, kills ? Outcome::Died : Outcome::Playing);
        Studio::press(Qt::Key_H);
        if (!kills) {
            QTRY_COMPARE(studio.text("prompt"), lostPrompt);
            Studio::press(Qt::Key_H);
        }
        QTRY_VERIFY(studio.text("prompt").contains("Time stands still"));
        QVERIFY(studio.run().tick > 0 && studio.run().cell.y() < 2);
        hold(studio, Qt::Key_Left, 90);
        checkUnrankedWin(studio, level);
    }
};

LC_TEST_SUITE(HintsTest)

} // namespace lc::test

#include "hints_test.moc"
