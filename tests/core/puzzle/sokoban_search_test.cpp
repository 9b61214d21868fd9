#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver/sokoban/greedy_search.h"
#include "core/games/puzzle/solver/sokoban/sokoban_solver.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"
#include "tests/core/puzzle/every_state.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <numeric>

namespace lc::test {
namespace {

namespace sokoban = puzzle::sokoban;

/// Crates that were pulled off their targets at random, so that it can be won; then, often, spoiled by a wall, a spare
/// crate or an exit.
Level pulledLevel(Random& random, QSize size, int crateCount) {
    using namespace puzzle;
    Level level = game().blankLevel(Difficulty::Custom, size);
    level.rules = 2;
    level.properties[previewKey] = 1;
    std::vector<int> order(level.grid.cellCount());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    QList<QPoint> crates;
    for (int at = 0; at < crateCount + std::ssize(order) / 6; ++at) {
        level.grid.set(order[at], at < crateCount ? Target : Wall);
        if (at < crateCount)
            crates.append(level.grid.cellAt(order[at]));
    }
    const auto isFree = [&](QPoint cell) {
        return QRect(QPoint(), size).contains(cell) && level.grid.at(cell) != Wall && !crates.contains(cell);
    };
    QPoint hero = level.grid.cellAt(order.back());
    for (int steps = 0; steps < 40 * crateCount * crateCount; ++steps) {
        const QPoint step = Move{static_cast<Move::Kind>(random.below(4))}.destination({});
        if (!isFree(hero + step))
            continue;
        if (crates.contains(hero - step) && random.chance(60))
            crates[crates.indexOf(hero - step)] = hero;
        hero += step;
    }
    for (const QPoint crate : crates)
        level.grid.set(crate, stacked(Crate, level.grid.at(crate)));
    level.grid.set(hero, stacked(Start, level.grid.at(hero)));
    for (const Tile extra : {Wall, Wall, Crate, Exit}) {
        const int index = random.between(0, level.grid.cellCount() - 1);
        if (level.grid.at(index) == Empty && random.chance(35))
            level.grid.set(index, extra);
    }
    return level;
}

} // namespace

/// The searches by pushes, against a plain search over the real rules on seeded boards.
class SokobanSearchTest : public QObject {
    Q_OBJECT

private slots:
    void verdictAndFewestMovesAgreeWithAPlainSearch() {
        Random random(31);
        QMap<Verdict, int> seen;
        for (int round = 0; round < rounds(); ++round) {
            const Level level = pulledLevel(random, {random.between(4, 6), 4}, random.between(2, 4));
            const puzzle::Run start(puzzle::boardOf(level));
            Budget budget = Budget::ofSteps(validationSteps);
            const std::optional<sokoban::FloorPlan> plan = sokoban::FloorPlan::of(start, budget);
            const std::optional<EveryState> every = searchEveryState(start, 1, std::min(10 * rounds(), 30'000));
            if (!every || !plan)
                continue;
            const Verdict verdict = every->fewestMoves ? Verdict::Winnable : Verdict::Unwinnable;
            ++seen[verdict];
            QVERIFY2(sokoban::solve(*plan, false, {}, budget).verdict == verdict, pictureOf(level));
            const Solution best = puzzle::game().solver->solve(level, budget);
            QVERIFY2(best.verdict == verdict, pictureOf(level));
            if (verdict == Verdict::Winnable) {
                QVERIFY2(winsAsClaimed(level, best) && best.optimal, pictureOf(level));
                QVERIFY2(best.result.figures["moves"].toInt() == every->fewestMoves, pictureOf(level));
            }
        }
        QVERIFY(seen[Verdict::Winnable] > rounds() / 6 && seen[Verdict::Unwinnable] > rounds() / 15);
    }

    /// Together, a search that prunes a win could be saved by another. The boards have too many crates for a plain
    /// search, so the verdict is that of the search from the end, which knows of no corral and no frozen crate.
    void eachGreedySearchAloneGivesTheSameVerdict() {
        Random random(32);
        QMap<bool, int> seen;
        for (int round = 0; round < rounds(); ++round) {
            const Level level = pulledLevel(random, {random.between(5, 7), 5}, random.between(4, 6));
            Budget budget = Budget::ofSteps(Budget::endlessSteps);
            const auto plan = sokoban::FloorPlan::of(puzzle::Run(puzzle::boardOf(level)), budget);
            if (!plan || plan->spareCrates() > 0)
                continue;
            const bool isWinnable = winsAlone(*plan, {.isBackward = true});
            ++seen[isWinnable];
            for (const sokoban::GreedySearch::Style style :
                 {sokoban::GreedySearch::Style{false, false}, {false, true}, {true, true}})
                QVERIFY2(winsAlone(*plan, style) == isWinnable, pictureOf(level));
        }
        QVERIFY(seen[true] > rounds() / 6 && seen[false] > rounds() / 15);
    }

    void aShortBudgetNeverGivesAFalseAnswer() {
        Random random(33);
        for (int round = 0; round < rounds() / 10; ++round) {
            const Level level = pulledLevel(random, {6, 5}, 3);
            Budget plenty = Budget::ofSteps(parSteps);
            const Solution best = puzzle::game().solver->solve(level, plenty);
            for (qint64 steps = 0; steps < plenty.stepsSpent(); steps += 1 + steps / 4) {
                Budget budget = Budget::ofSteps(steps);
                const Solution hurried = puzzle::game().solver->solve(level, budget);
                QVERIFY2(hurried.verdict == best.verdict || hurried.verdict == Verdict::Unknown, pictureOf(level));
                QVERIFY2(!hurried.isWinnable() || winsAsClaimed(level, hurried), pictureOf(level));
                QVERIFY2(!hurried.optimal || hurried.result.merit == best.result.merit, pictureOf(level));
            }
        }
    }

    void aWinThatCannotBeProvedShortestIsStillShortened() {
        Random random(34);
        const Level level = pulledLevel(random, {12, 10}, 10);
        Budget first = Budget::ofSteps(validationSteps);
        const Solution any = puzzle::game().solver->decide(level, first);
        Budget more = Budget::ofSteps(first.stepsSpent() + 1'000'000);
        const Solution better = puzzle::game().solver->solve(level, more);
        QVERIFY(winsAsClaimed(level, any) && winsAsClaimed(level, better) && !better.optimal);
        QVERIFY(better.result.figures["moves"].toInt() < any.result.figures["moves"].toInt() * 4 / 5);
    }

private:
    /// Set LEVELCRAFTER_TEST_BOARDS for a longer hunt.
    static int rounds() { return std::max(150, qEnvironmentVariableIntValue("LEVELCRAFTER_TEST_BOARDS")); }

    static bool winsAlone(const sokoban::FloorPlan& plan, sokoban::GreedySearch::Style style) {
        using sokoban::PushDistances;
        Budget budget = Budget::ofSteps(Budget::endlessSteps);
        const PushDistances toTargets(plan, PushDistances::ToTargets, budget);
        const PushDistances fromStarts(plan, PushDistances::FromStarts, budget);
        sokoban::Corrals corrals(plan, toTargets);
        sokoban::LayoutGraph graph(plan);
        // It puts the start into the graph, for a search from the end to meet.
        const sokoban::GreedySearch idle(plan, toTargets, corrals, graph, {false, !style.isByRoutes}, budget);
        sokoban::GreedySearch search(plan, style.isBackward ? fromStarts : toTargets, corrals, graph, style, budget);
        while (!search.hasTriedEverything()) {
            if (search.expandNext(budget))
                return true;
        }
        return false;
    }
};

LC_TEST_SUITE(SokobanSearchTest);

} // namespace lc::test

#include "sokoban_search_test.moc"
