#include "core/games/maze/maze_file.h"
#include "tests/support/maze_bot.h"
#include "tests/support/solved_level.h"
#include "tests/support/suite.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/club/live_table.h"
#include "ui/club/projector/level_ghosts.h"
#include "ui/club/projector/slides.h"
#include "ui/games/game_ui_list.h"
#include "ui/games/maze/spectator_views.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSignalSpy>

namespace lc::test {

/// The club's widgets that need no club.
class ClubViewsTest : public QObject {
    Q_OBJECT

    /// From `first` down to 1, as the newest runs come.
    static LiveTable::Rows countingDown(qint64 first) {
        LiveTable::Rows rows;
        for (qint64 key = first; key > 0; --key)
            rows.keys.append(key);
        rows.cellAt = [first](qsizetype place, int /*column*/) { return LiveTable::Cell::ofNumber(first - place); };
        return rows;
    }
    static QString topOf(const LiveTable& table) { return table.indexAt({5, 5}).data().toString(); }

private slots:
    void aLiveTableKeepsItsSelectionAndScrollAndStandsStillUnderThePointer() {
        LiveTable table("Runs", {{"Run", LiveTable::Column::Wide}});
        table.resize(300, 300);
        table.move(100, 100);
        table.show();
        QVERIFY(QTest::qWaitForWindowExposed(&table));
        table.setRows(countingDown(50), {});
        table.setRows(countingDown(52), {});
        QCOMPARE(topOf(table), "52");

        // Of the rows in view, only the cell that reads differently is painted again.
        const QSignalSpy repaints(table.model(), &QAbstractItemModel::dataChanged);
        LiveTable::Rows edited = countingDown(52);
        edited.cellAt = [](qsizetype place, int /*column*/) {
            return LiveTable::Cell::ofNumber(place == 1 ? 7 : 52 - place);
        };
        table.setRows(edited, {});
        QCOMPARE(repaints.size(), 1);
        QCOMPARE(repaints.first().first().toModelIndex().row(), 1);

        table.selectKey(30);
        table.verticalScrollBar()->setValue(20);
        table.setRows(countingDown(60), {});
        QCOMPARE(topOf(table), "32");
        QCOMPARE(table.selectedKey(), 30);

        table.verticalScrollBar()->setValue(0);
        QCursor::setPos(table.mapToGlobal(QPoint(100, 100)));
        QTRY_VERIFY_WITH_TIMEOUT(table.isPointedAt(), 60'000);
        table.setRows(countingDown(70), {});
        QCOMPARE(topOf(table), "60");
        QCursor::setPos(table.mapToGlobal(QPoint(100, 5)));
        QTRY_COMPARE_WITH_TIMEOUT(topOf(table), "70", 60'000);

        table.horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
        QCOMPARE(topOf(table), "1");
        QCOMPARE(table.selectedKey(), 30);
        // No neighbour takes the place of a row that is gone.
        const QSignalSpy changes(&table, &LiveTable::selectedKeyChanged);
        table.setRows(countingDown(29), {});
        QCOMPARE(table.selectedKey(), 0);
        QCOMPARE(changes.size(), 1);
    }

    void aLineGlidesFromWhereItIsUnlessMotionIsReduced() {
        constexpr qreal whole = slides::Motion::moveSeconds;
        slides::Motion motion;
        QVERIFY(motion.follow({"Ada", "Bo"}));
        QCOMPARE(motion.arrivalOf("Bo"), 0);
        motion.setTime(10);
        QVERIFY(!motion.follow({"Ada", "Bo"}));
        QVERIFY(motion.follow({"Bo", "Ada"}));
        motion.setTime(10 + whole / 2);
        const qreal halfWay = motion.placeOf("Ada");
        QVERIFY(halfWay > 0 && halfWay < 1);
        // Overtaken again on the way, it does not jump.
        motion.follow({"Bo", "Cy", "Ada"});
        QCOMPARE(motion.placeOf("Ada"), halfWay);
        QCOMPARE(motion.arrivalOf("Ada"), 1);
        motion.setTime(10 + 2 * whole);
        QCOMPARE(motion.placeOf("Ada"), 2);

        setMotionReduced(true);
        const auto restore = qScopeGuard([] { setMotionReduced(false); });
        QVERIFY(!motion.follow({"Ada", "Di"}));
        QCOMPARE(motion.placeOf("Ada"), 0);
        QCOMPARE(motion.arrivalOf("Di"), 1);
    }

    void aBoardThatWasHiddenOnItsWayIsShownAtRest() {
        const slides::Ranking board{{{1, {"Ada", "cat"}, "100", {}}, {2, {"Bo", "frog"}, "95", {}}}, {}};
        const auto pictureWith = [&board](bool isReduced) {
            setMotionReduced(isReduced);
            slides::PartOf<slides::Ranking> part("ranking", nullptr);
            part.setContent(board);
            part.place({0, 0, 400, 600}, 1);
            part.hide();
            return part.grab().toImage();
        };
        const QImage atRest = pictureWith(true);
        QCOMPARE(atRest.pixelColor(atRest.width() / 2, 4), art_colours::white);
        QCOMPARE(pictureWith(false), atRest);
    }

    void ghostsOfEveryGameGoTheWayOfTheirReplays() {
        for (const Level& level : {room("Puzzle"), badgeWalk("Platformer"), smallDungeon(1)}) {
            const Replay best = winningRun(level);
            const Game& game = gameOf(level);
            Replay late = best;
            if (game.traits.clock == TimeMode::RealTime) {
                for (Input& input : late.inputs)
                    input.tick += game.traits.ticksPerSecond;
                late.endTick = best.lastTick() + 5 * game.traits.ticksPerSecond;
            }
            const RunResult end = must(game.rules->play(level, late));
            QVERIFY(end.won());

            LevelGhosts ghosts(allGameUis(), nullptr);
            ghosts.resize(400, 300);
            const QSignalSpy finished(&ghosts, &LevelGhosts::finished);
            ghosts.play(level, {{.nickname = "Ada", .hero = "cat", .replay = best},
                                {.nickname = "Bo", .hero = "frog", .replay = late}});
            bool wereApart = false;
            while (ghosts.ticker().isRunning()) {
                ghosts.ticker().pass(0.25);
                wereApart = wereApart || ghosts.places().first() != ghosts.places().last();
            }
            QCOMPARE(finished.size(), 1);
            QCOMPARE(wereApart, late != best);
            for (const QPointF place : ghosts.places())
                QVERIFY2(QLineF(place, end.cell + QPointF(0.5, 0.5)).length() < 1, qPrintable(level.mode));
        }
    }

    void aMazesGhostReachesTheFlag() {
        const maze::Maze walls(2, 1);
        maze::Run run(walls);
        maze::MazeBot bot(walls);
        Replay replay{.mode = maze::modeId};
        while (!run.isOver()) {
            const maze::Stick stick = bot.steer(run.position());
            replay.inputs.append(Input{run.tick() + 1, "S", QPoint(stick.x, stick.y)});
            run.advance(stick);
        }
        MazeGhosts ghosts(nullptr);
        ghosts.play(QJsonDocument::fromJson(maze::toJsonText(walls)).object(),
                    {{.nickname = "Ada", .elapsedTicks = run.tick(), .replay = replay}});
        QTRY_VERIFY_WITH_TIMEOUT(ghosts.runners().value(0).place.x() >= 1 && ghosts.runners().value(0).place.y() >= 1,
                                 60'000);
        QCOMPARE(ghosts.runners().first().name, "Ada");
    }
};

LC_TEST_SUITE(ClubViewsTest)

} // namespace lc::test

#include "club_views_test.moc"
