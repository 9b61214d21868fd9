#include "core/games/platformer/proof/proof.h"
#include "tests/support/drawn_platformer.h"
#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

namespace lc::test {

class PlatformerProofTest : public QObject {
    Q_OBJECT

    using Obstacle = platformer::Obstacle;

    static QStringList underSky(int rows, const QStringList& ground) {
        return QStringList(rows, QString(ground.first().size(), '.')) + ground;
    }

    static QStringList pit(int width, char filling = '+', const QString& near = "####") {
        return underSky(13, {"@..." + QString(width, '.') + "...o", near + QString(width, filling) + "####"});
    }

    static QJsonObject goalAt(QPoint cell, int seconds = 0) {
        return {{"completionTrigger", QJsonObject{{"x", cell.x() * 32 + 16},
                                                  {"y", cell.y() * 32 + 8},
                                                  {"width", 16},
                                                  {"height", 32},
                                                  {"requireAllCollectibles", true},
                                                  {"timeLimit", seconds}}}};
    }

    static std::optional<platformer::Proof> proofFrom(const platformer::Run& run, qint64 steps = 3'000'000) {
        Budget budget = Budget::ofSteps(steps);
        return platformer::proveLost(run.compiled(), run.state(), budget);
    }

    static void addLevel(const char* name, const Level& level, Obstacle::Kind kind, QPoint cell, const char* reason) {
        QTest::newRow(name) << level << static_cast<int>(kind) << cell << reason;
    }

    static void addJumps() {
        addLevel("pit", drawnPlatformer(pit(9)), Obstacle::Gap, {4, 14},
                 "gap is 9 tile(s), and the longest jump is 8.");
        addLevel("pit of spikes", drawnPlatformer(pit(10, '^') << QString(18, '#')), Obstacle::Gap, {4, 14},
                 "gap is 10 tile(s), and the longest jump is 8.");
        addLevel("athletic pit", drawnPlatformer(pit(24, '.'), "athletic"), Obstacle::Gap, {4, 14},
                 "gap is 24 tile(s), and the longest jump is 19.");
        addLevel("pit with a spring", drawnPlatformer(pit(14, '+', "###S")), Obstacle::Gap, {4, 14},
                 "gap is 14 tile(s), and the player gets across 11 at most.");
        addLevel("pit to the left", drawnPlatformer(underSky(7, {"o...........@", "##+++++++++##"})), Obstacle::Gap,
                 {10, 8}, "gap is 9 tile(s), and the longest jump is 8.");
        addLevel("low roof", drawnPlatformer({"#########", ".........", "@.......o", "##+++++##"}, "athletic"),
                 Obstacle::Gap, {2, 3}, "gap is 5 tile(s), and the player gets across 4 at most.");
        addLevel("wall",
                 drawnPlatformer(underSky(3, QStringList(4, "..#..") << "@.#.o"
                                                                     << "#####")),
                 Obstacle::HighWall, {2, 7}, "wall is 5 tile(s) high, and the highest jump is 4.");
        addLevel("height", drawnPlatformer(QStringList("..o..") + underSky(6, {"@....", "#####"})), Obstacle::Height,
                 {2, 7}, "7 tile(s) above the ground, and the highest jump is 4.");
        addLevel("opening", drawnPlatformer({"..#..", "..#..", "@...o", "#####"}), Obstacle::LowOpening, {2, 2},
                 "opening is 1 tile high, and the player needs 2.");
        addLevel("box", drawnPlatformer({"...#.", "...#.", "@..#o", "#####"}), Obstacle::Enclosed, {3, 2},
                 "closed off");
    }

    static void addPieces() {
        const auto corridor = [](const QString& upper, const QString& lower) {
            return drawnPlatformer({QString(upper.size(), '#'), upper, lower, QString(upper.size(), '#')});
        };
        addLevel("no key", corridor("...R...", "@b.R..o"), Obstacle::Door, {3, 1}, "no key has its colour");
        addLevel("key behind", corridor("...R...", "@..R.ro"), Obstacle::Door, {3, 1}, "its key lies behind it");
        addLevel("key shut in", corridor(".#..R..", "r#@.R.o"), Obstacle::Door, {4, 1}, "its key cannot be reached");
        addLevel("two locks", corridor("..R.B..", "@.R.B.o"), Obstacle::Door, {2, 1}, "no key has its colour");
        addLevel("one key", corridor("..R.R..", "@rR.R.o"), Obstacle::Door, {2, 1}, "need more keys");
        addLevel("no switch", corridor("...U...", "@..U..o"), Obstacle::Blocks, {3, 1}, "has no switch");
        addLevel("switch behind", corridor("...U...", "@..U.!o"), Obstacle::Blocks, {3, 1}, "no switch can be reached");
        addLevel("monster", corridor(".......", "@..M..o"), Obstacle::Enemy, {3, 2}, "this monster");
        addLevel("drip", corridor(".......", "@..v..o"), Obstacle::Enemy, {3, 2}, "this lava");
    }

    static void addOrders() {
        const QStringList wells = underSky(6, QStringList("@........") + QStringList(6, "##..#..##"));
        addLevel("two wells", drawnPlatformer(wells + QStringList{"##o.#.o##", "#########"}), Obstacle::NoWayBack,
                 {2, 13}, "no way back out from either coin");
        addLevel("well and goal",
                 drawnPlatformer(wells + QStringList{"##o.#..##", "#########"}, "classic", goalAt({8, 6})),
                 Obstacle::NoWayBack, {2, 13}, "no way back out from this coin");
        addLevel("fatal coin",
                 drawnPlatformer(underSky(7, {"@.........o...", "###+++++++++++"}), "classic", goalAt({1, 7})),
                 Obstacle::Fatal, {10, 7}, "dies before getting to the goal");
        addLevel(
            "both ways",
            drawnPlatformer(underSky(3, {"o..........@..........o", QString(23, '#')}), "classic", goalAt({11, 3}, 4)),
            Obstacle::TimeLimit, {0, 3}, "limit is 4 s, and running this far takes at least 5.8 s.");
        const QString air(20, '.');
        addLevel("detour",
                 drawnPlatformer(underSky(4, {QString(17, '#') + "...", air, '@' + air.mid(1), QString(20, '#')}),
                                 "classic", goalAt({1, 3}, 4)),
                 Obstacle::TimeLimit, {1, 3}, "limit is 4 s, and no run wins that quickly.");
    }

private slots:
    void namesTheObstacle_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QPoint>("cell");
        QTest::addColumn<QString>("reason");
        addJumps();
        addPieces();
        addOrders();
    }

    void namesTheObstacle() {
        QFETCH(Level, level);
        QFETCH(QString, reason);
        const platformer::Proof proof = proofFrom(runOn(level)).value_or(platformer::Proof());
        QCOMPARE(proof.solution.verdict, Verdict::Unwinnable);
        LC_VERIFY_HOLDS(proof.solution.reason, reason);
        QTEST(static_cast<int>(proof.obstacle.kind), "kind");
        QTEST(proof.obstacle.cells.value(0), "cell");
        QVERIFY(!proof.solution.cells.isEmpty() && !proof.obstacle.targets.isEmpty());
    }

    void theJumpsThatReasonsNameCanBeMade() {
        const QStringList wall = underSky(3, QStringList(3, "..#..") << "@.#.o"
                                                                     << "#####");
        for (const QStringList& rows : {pit(8), wall, pit(11, '+', "###S")}) {
            Budget budget = Budget::ofSteps(10'000'000);
            QCOMPARE(platformer::game().solver->decide(drawnPlatformer(rows), budget).verdict, Verdict::Winnable);
        }
    }

    void theLastCoinMayBeFatal() {
        QVERIFY(!proofFrom(runOn(drawnPlatformer(underSky(7, {"@o........o...", "###+++++++++++"})))));
    }

    void aGapIsDrawnWithTheJumpThatFallsShort() {
        const Solution solution = proofFrom(runOn(drawnPlatformer(pit(10)))).value_or(platformer::Proof()).solution;
        QCOMPARE(solution.cells.size(), 10);
        QCOMPARE(solution.lines.size(), 1);
        QCOMPARE(solution.lines.first().first(), QPointF(4, 14));
        QCOMPARE(static_cast<int>(solution.lines.first().last().x()), 12);
    }

    void aRunIsLostOnceItHasDroppedIntoADeadEnd() {
        const Level level =
            drawnPlatformer(underSky(6, QStringList("@.....o") + QStringList(7, "##..###") << "#######"));
        platformer::Run run = runOn(level);
        QVERIFY(!proofFrom(run));
        hold(run, "R", 20);
        hold(run, "", 20);
        QVERIFY(proofFrom(run));
        Budget budget = Budget::ofSteps(1'000'000);
        QCOMPARE(platformer::findDeadEnds(run.compiled(), budget), (QList<QPoint>{{2, 13}, {3, 13}}));
    }

    void aRunIsLostOnceItsKeyIsSpentOnTheWrongDoor() {
        platformer::Run run = runOn(drawnPlatformer({"#########", ".R.....R.", ".R.r@..Ro", "#########"}));
        hold(run, "L", 8);
        QVERIFY(!proofFrom(run));
        hold(run, "L", 20);
        QVERIFY(proofFrom(run));
    }

    void marksACoinBeyondAPitAsUnreachable() {
        Budget budget = Budget::ofSteps(1'000'000);
        QCOMPARE(platformer::game().solver->unreachable(drawnPlatformer(pit(12)), budget).prizes,
                 QList{QPoint(19, 13)});
    }

    void stopsWithItsBudget() {
        const platformer::Run run = runOn(drawnPlatformer(pit(24), "athletic"));
        Budget budget = Budget::ofSteps(5000);
        QVERIFY(!platformer::proveLost(run.compiled(), run.state(), budget));
        QVERIFY(budget.stepsSpent() < 5100);
    }

    void provesAWallOnTheLargestBoard() {
        QStringList rows(512, QString(500, '.') + '#' + QString(11, '.'));
        rows.last().replace(0, 1, '@').replace(511, 1, 'o');
        QVERIFY(proofFrom(runOn(drawnPlatformer(rows)), 400'000));
    }
};

LC_TEST_SUITE(PlatformerProofTest);

} // namespace lc::test

#include "platformer_proof_test.moc"
