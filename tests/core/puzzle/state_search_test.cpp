#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver/general/general_solver.h"
#include "core/games/puzzle/solver/general/obstacles.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"
#include "tests/core/puzzle/every_state.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {

/// The search over the real rules, against plain searches on seeded boards.
class StateSearchTest : public QObject {
    Q_OBJECT

private slots:
    void everySharedVerdictAndFewestMovesIsRight() {
        const QList<QJsonObject> lines = dataLines("puzzle/mechanics-winnable.jsonl");
        QCOMPARE(lines.size(), 200);
        for (const QJsonObject& line : lines) {
            const Level level = caseLevel(line);
            const Solution any = validate(puzzle::game(), level).solution;
            if (!line["winnable"].toBool()) {
                QVERIFY2(any.verdict == Verdict::Unwinnable, pictureOf(level));
                QVERIFY2(!any.cells.isEmpty() && !any.reason.isEmpty(), pictureOf(level));
                continue;
            }
            QVERIFY2(winsAsClaimed(level, any), pictureOf(level));
            Budget budget = Budget::ofSteps(parSteps);
            const Solution best = puzzle::game().solver->solve(level, budget);
            QVERIFY2(winsAsClaimed(level, best) && best.optimal, pictureOf(level));
            if (line.contains("fewestMoves"))
                QCOMPARE(best.result.figures["moves"], line["fewestMoves"]);
        }
    }

    void itAgreesWithTheSearchesOverTheModel() {
        Random random(8);
        QMap<Verdict, int> seen;
        for (int round = 0; round < rounds(); ++round) {
            const Level level = jumbledLevel(random);
            const int pace = round % 2 == 0 ? 1 : puzzle::humanPace;
            Budget budget = Budget::ofSteps(Budget::endlessSteps);
            const auto board = puzzle::boardOf(level);
            const Solution found =
                solutionOf(puzzle::searchFrom(puzzle::Run(board), {pace, true}, budget), board.get());
            const Solution modelled = puzzle::findBestWin(level, pace, budget);
            QVERIFY2(found.verdict == modelled.verdict, pictureOf(level));
            ++seen[found.verdict];
            if (found.isWinnable())
                QVERIFY2(puzzle::resultOfReplay(board, found.replay)->merit == modelled.result.merit, pictureOf(level));
        }
        QVERIFY(seen[Verdict::Winnable] > rounds() / 6 && seen[Verdict::Unwinnable] > rounds() / 6);
    }

    void verdictBestScoreAndUnreachableCellsAgreeWithAPlainSearch() {
        Random random(21);
        QMap<Verdict, int> seen;
        for (int round = 0; round < rounds(); ++round) {
            const Level level = jumbledMechanicsLevel(random, round % 3);
            const int pace = round % 4 == 0 ? puzzle::humanPace : 1;
            const puzzle::Run start(puzzle::boardOf(level));
            const std::optional<EveryState> every = searchEveryState(start, pace, mostStates());
            if (!every)
                continue;
            Budget budget = Budget::ofSteps(validationSteps);
            const Solution best = puzzle::findBestWin(level, pace, budget);
            ++seen[best.verdict];
            QVERIFY2(best.verdict == (every->bestMerit ? Verdict::Winnable : Verdict::Unwinnable), pictureOf(level));
            if (every->bestMerit) {
                QVERIFY2(winsAsClaimed(level, best, pace), pictureOf(level));
                QVERIFY2(best.optimal && best.result.merit == every->bestMerit, pictureOf(level));
            }
            const std::vector<bool> entered = puzzle::cellsEverEntered(start, budget);
            std::vector<bool> expected(entered.size());
            for (const int cell : every->entered)
                expected[cell] = true;
            QVERIFY2(pace != 1 || entered == expected, pictureOf(level));
        }
        QVERIFY(seen[Verdict::Winnable] > rounds() / 8 && seen[Verdict::Unwinnable] > rounds() / 8);
    }

    void theRemainingRouteFromAnyMomentWinsIfAnyDoes() {
        Random random(22);
        QMap<Verdict, int> seen;
        for (int round = 0; round < rounds(); ++round) {
            const Level level = jumbledMechanicsLevel(random, round % 2);
            puzzle::Run run(puzzle::boardOf(level));
            playAtRandom(run, random, random.between(10, 35));
            const std::optional<EveryState> every = searchEveryState(run, puzzle::humanPace, mostStates());
            if (run.isOver() || !every)
                continue;
            Budget budget = Budget::ofSteps(parSteps);
            const puzzle::RemainingRoute way = puzzle::findRemainingRoute(level, run, budget);
            ++seen[way.verdict];
            QVERIFY2(way.verdict == (every->bestMerit ? Verdict::Winnable : Verdict::Unwinnable), pictureOf(level));
            if (way.verdict != Verdict::Winnable)
                continue;
            const QList<Waypoint> route = puzzle::waypointsFrom(run, way.inputs);
            QCOMPARE(route.first().cell, QPoint(run.hero()));
            for (const Input& input : way.inputs) {
                while (run.tick() + 1 < input.tick && !run.isOver())
                    run.advance();
                run.advance(puzzle::Move::fromInput(plainInput(input)));
            }
            QVERIFY2(run.outcome() == Outcome::Won && route.last().cell == run.hero(), pictureOf(level));
        }
        QVERIFY(seen[Verdict::Winnable] > rounds() / 12 && seen[Verdict::Unwinnable] > rounds() / 12);
    }

    void aShortBudgetNeverGivesAFalseAnswer() {
        Random random(23);
        for (int round = 0; round < rounds() / 3; ++round) {
            const Level level = jumbledMechanicsLevel(random, 1);
            Budget plenty = Budget::ofSteps(parSteps);
            const Solution best = puzzle::game().solver->solve(level, plenty);
            for (qint64 steps = 0; steps < std::min<qint64>(plenty.stepsSpent(), 20'000); steps += 1 + steps / 3) {
                Budget budget = Budget::ofSteps(steps);
                const Solution hurried = puzzle::game().solver->solve(level, budget);
                QVERIFY2(hurried.verdict == best.verdict || hurried.verdict == Verdict::Unknown, pictureOf(level));
                QVERIFY2(!hurried.isWinnable() || winsAsClaimed(level, hurried), pictureOf(level));
                QVERIFY2(!hurried.optimal || hurried.result.merit == best.result.merit, pictureOf(level));
            }
        }
    }

    void aRunThatIsPackedAndRestoredPlaysOnAlike() {
        Random random(24);
        for (int round = 0; round < rounds(); ++round) {
            const Level level = jumbledMechanicsLevel(random);
            puzzle::Run run(puzzle::boardOf(level));
            puzzle::Run other = run;
            playAtRandom(run, random, 60);
            playAtRandom(other, random, 200);
            if (run.isOver())
                continue;
            puzzle::Position saved;
            run.save(saved);
            puzzle::Position unpacked{.tick = run.tick()};
            puzzle::PositionCodec codec;
            puzzle::PositionCodec::unpack(codec.pack(saved), run.board(), unpacked);
            other.restore(unpacked);
            Random same = random;
            playAtRandom(run, random, 100);
            playAtRandom(other, same, 100);
            QVERIFY2(other.hero() == run.hero() && other.outcome() == run.outcome() && other.keys() == run.keys() &&
                         other.crates() == run.crates() && other.dangers().all() == run.dangers().all() &&
                         other.tiles().tiles() == run.tiles().tiles() && other.score().coins == run.score().coins,
                     pictureOf(level));
        }
    }

    /// Random play is far cheaper than a plain search, so it can try boards that are crowded with every kind of tile.
    void noRunBeatsTheStaticReachOrTheBounds() {
        using puzzle::StaticReach;
        Random random(25);
        int wins = 0;
        for (int round = 0; round < 3 * rounds(); ++round) {
            const Level level = crowdedLevel(random);
            const QByteArray picture = pictureOf(level);
            const puzzle::SearchRoot root = puzzle::SearchRoot::after(puzzle::Run(puzzle::boardOf(level)), 1);
            if (root.run.isOver())
                continue;
            Budget budget = Budget::ofSteps(Budget::endlessSteps);
            const StaticReach reach(root.run, budget);
            puzzle::MoveBounds bounds(root.run, reach, budget);
            for (int attempt = 0; attempt < 8; ++attempt) {
                puzzle::Run run = root.run;
                int leastMoves = 0;
                while (!run.isOver() && run.tick() < 100) {
                    QVERIFY2(reach.has(StaticReach::Hero, run.heroCell(), StaticReach::atRest), picture);
                    for (const int crate : run.crates())
                        QVERIFY2(reach.has(StaticReach::AnyCrate, crate, StaticReach::atRest), picture);
                    const int left = bounds.movesLeft(run, bounds.pushesLeft(run, budget));
                    leastMoves =
                        std::max(leastMoves, bounds.isCutOff(run, budget) ? puzzle::noWay : run.score().moves + left);
                    run.advance(anyMove(run, random));
                }
                if (run.outcome() == Outcome::Won) {
                    ++wins;
                    QVERIFY2(leastMoves <= run.score().moves, picture);
                    QVERIFY2(!puzzle::findObstacle(root, reach, bounds, budget), picture);
                }
            }
        }
        QVERIFY(wins > rounds());
    }

private:
    static Level crowdedLevel(Random& random) {
        using namespace puzzle;
        Level level = game().blankLevel(Difficulty::Custom, {random.between(4, 6), 4});
        level.rules = 2;
        level.properties[previewKey] = 1;
        std::vector<Tile> kinds{Empty, Empty, Crate};
        while (kinds.size() < 10) {
            if (const auto kind = static_cast<Tile>(random.between(0, Chaser)); kind != Start && kind != Exit)
                kinds.push_back(kind);
        }
        const auto put = [&](Tile tile) {
            const int index = random.between(0, level.grid.cellCount() - 1);
            level.grid.set(index, game().schema->stacked(tile, groundOf(level.grid.at(index))).value_or(tile));
        };
        for (int count = 0; count < level.grid.cellCount(); ++count)
            put(kinds[random.between(0, 9)]);
        put(random.chance(70) ? Exit : Target);
        if (random.chance(30))
            put(Target);
        put(Start);
        return level;
    }

    static puzzle::Move anyMove(const puzzle::Run& run, Random& random) {
        const std::vector<int>& vents = run.board().vents();
        if (!run.isOnVent() || random.chance(70))
            return {static_cast<puzzle::Move::Kind>(random.below(4))};
        return {puzzle::Move::VentJump,
                run.board().pointOf(vents[random.between(1, static_cast<int>(vents.size())) - 1])};
    }

    /// Set LEVELCRAFTER_TEST_BOARDS for a longer hunt.
    static int rounds() { return std::max(300, qEnvironmentVariableIntValue("LEVELCRAFTER_TEST_BOARDS")); }
    static int mostStates() { return std::min(10 * rounds(), 20'000); }

    static void playAtRandom(puzzle::Run& run, Random& random, int ticks) {
        for (; ticks > 0; --ticks) {
            const puzzle::Move move{static_cast<puzzle::Move::Kind>(random.below(4))};
            run.advance(random.chance(30) ? std::optional(move) : std::nullopt);
        }
    }
};

LC_TEST_SUITE(StateSearchTest);

} // namespace lc::test

#include "state_search_test.moc"
