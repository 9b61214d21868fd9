#include "core/advice/hint.h"
#include "core/advice/improve.h"
#include "core/games/games.h"
#include "core/level/game_advisor.h"
#include "tests/support/advice_checks.h"
#include "tests/support/suite.h"

namespace lc::test {

/// What the engine promises, on a level from each game's first generator.
class EveryGameAdviceTest : public QObject {
    Q_OBJECT

    static constexpr qint64 steps = 20'000'000;

    static Level generatedLevel() {
        QFETCH_GLOBAL(const int, index);
        const LevelGenerator& generator = *levelGames().at(index)->generator;
        return *generator.generate(
            {.kind = generator.kinds().first().id, .seed = 2, .difficulty = Difficulty::Custom, .size = QSize(32, 32)});
    }

    static Solution shortestOf(const Level& level) {
        Budget budget = Budget::ofSteps(steps);
        return gameOf(level).advisor->findShortest(level, budget);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < levelGames().size(); ++index)
            QTest::newRow(qPrintable(levelGames().at(index)->id)) << index;
    }

    void aBlankLevelIsMadeWinnable() {
        const Game& game = gameOf(generatedLevel());
        const Level blank = game.blankLevel(Difficulty::Custom, {12, 12});
        const Advice advice = adviceOn(blank, Budget::ofSteps(steps));
        QVERIFY(!advice.repairs.isEmpty());
        QCOMPARE(flawOf(blank, advice), "");
        QVERIFY(game.schema->check(advice.repairs.first().level).isEmpty());
    }

    void improvingLengthensItOutsideTheLocks() {
        const Level level = generatedLevel();
        const Game& game = gameOf(level);
        const int length = game.advisor->lengthOf(shortestOf(level).result);
        ImproveRequest request{.length = length + length / 5, .seed = 1};
        for (int y = 0; y < level.grid.height(); ++y)
            request.locked << QPoint(0, y) << QPoint(7, y);
        Budget budget = Budget::ofSteps(steps);
        const QList<Suggestion> results = improve(game, level, request, budget);
        QVERIFY(!results.isEmpty());
        for (const Suggestion& result : results) {
            QCOMPARE(flawOf(level, result), "");
            QVERIFY(result.win.length > length);
            for (const QPoint cell : std::as_const(request.locked))
                QCOMPARE(result.level.grid.at(cell), level.grid.at(cell));
        }
    }

    void aHintGoesOnFromHalfWay() {
        const Level level = generatedLevel();
        Replay half = shortestOf(level).replay;
        half.inputs.resize(half.inputs.size() / 2);
        half.endTick.reset();
        Budget budget = Budget::ofSteps(steps);
        const Solution rest = findHint(gameOf(level), level, half, budget).solution;
        QVERIFY(rest.result.won());
        QVERIFY(rest.replay.inputs.first(half.inputs.size()) == half.inputs);
    }
};

LC_TEST_SUITE(EveryGameAdviceTest);

} // namespace lc::test

#include "every_game_advice_test.moc"
