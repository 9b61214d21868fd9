#include "core/games/puzzle/puzzle_game.h"
#include "core/level/validation.h"
#include "tests/bench/solver_advice.h"
#include "tests/bench/solver_boards.h"
#include "tests/bench/solver_collections.h"
#include "tests/bench/solver_goal.h"
#include "tests/bench/stopwatch.h"

#include <QCoreApplication>

#include <cstdio>
#include <functional>

namespace lc::bench {
namespace {

constexpr int ordinaryLevels = 1000;
constexpr double firstParMs = 100;
constexpr double mazeMs = 1000;
constexpr int memoryMebibytes = 512;
constexpr int defaultBudgetMs = 2000;

void printTimes(const char* name, const Stopwatch& watch) {
    std::printf("%-24s cpu %8.2f %8.2f %8.2f   wall %8.2f %8.2f %8.2f\n", name, watch.cpu(50), watch.cpu(99),
                watch.cpu(), watch.wall(50), watch.wall(99), watch.wall());
}

const char* wordFor(const Solution& solution) {
    if (solution.isWinnable())
        return solution.optimal ? "best" : "winnable";
    return solution.verdict == Verdict::Unknown ? "unknown" : "unwinnable";
}

Solution verdictOn(const Level& level) {
    return validate(puzzle::game(), level).solution;
}

Solution parOf(const Level& level, const Solution& win, qint64 steps) {
    Budget budget = Budget::ofSteps(steps);
    return puzzle::game().solver->study(level, win.replay, budget).par;
}

bool benchOrdinaryLevels() {
    Random random(1);
    Stopwatch verdicts;
    Stopwatch firstPars;
    Stopwatch pars;
    QMap<QString, int> counts;
    for (int index = 0; index < ordinaryLevels; ++index) {
        const Level level = strewnLevel(random);
        const Solution win = verdicts.time([&] { return verdictOn(level); });
        ++counts[QString("verdict: ") + wordFor(win)];
        if (!win.isWinnable())
            continue;
        const Solution first = firstPars.time([&] { return parOf(level, win, firstParSteps); });
        const Solution par = pars.time([&] { return parOf(level, win, parSteps); });
        ++counts[QString("first par: ") + wordFor(first)];
        ++counts[QString("par: ") + wordFor(par)];
        if (par.isWinnable() && puzzle::game().rules->medal(first.result, par.result) == Medal::Gold)
            ++counts["first par would earn gold"];
    }
    std::printf("%d levels of 12x12; milliseconds at the median, the 99th percentile and the worst\n", ordinaryLevels);
    printTimes("verdict", verdicts);
    printTimes("first par", firstPars);
    printTimes("par", pars);
    for (const auto& [name, count] : counts.asKeyValueRange())
        std::printf("%6d  %s\n", count, qPrintable(name));
    const bool quick = goal(verdicts.cpu(99) <= frameMs && !counts.contains("verdict: unknown"),
                            "the verdict's 99th percentile is within a 60 Hz frame");
    return goal(firstPars.cpu() <= firstParMs && !counts.contains("first par: unknown"),
                "every first par is within 100 ms") &&
           quick;
}

bool benchGenerators() {
    std::printf("\n");
    for (const Difficulty difficulty : allDifficulties) {
        Stopwatch watch;
        for (quint32 seed = 0; seed < 100; ++seed)
            watch.time([&] { return bool(puzzle::game().generator->generate({"surprise", seed, difficulty})); });
        printTimes(qPrintable("surprise, " + difficultyId(difficulty)), watch);
    }
    Stopwatch watch;
    bool decided = true;
    for (quint32 seed = 0; seed < 10; ++seed) {
        const Level maze = *puzzle::game().generator->generate({"maze", seed, Difficulty::Custom, QSize(511, 511)});
        decided = watch.time([&] { return verdictOn(maze); }).isWinnable() && decided;
    }
    printTimes("verdict, 511x511 maze", watch);
    return goal(decided && watch.cpu() <= mazeMs, "a 511x511 maze is decided within a second");
}

bool benchHostileLevels(int budgetMs) {
    std::printf("\nHostile boards: solve with %d ms, then the verdict and par with their step budgets\n", budgetMs);
    Stopwatch all;
    for (const Level& level : hostileLevels()) {
        Budget budget = Budget::ofMilliseconds(budgetMs);
        Stopwatch solving;
        const Solution best =
            all.time([&] { return solving.time([&] { return puzzle::game().solver->solve(level, budget); }); });
        Stopwatch deciding;
        const Solution win = deciding.time([&] { return verdictOn(level); });
        Stopwatch studying;
        const Solution par = studying.time([&] { return win.isWinnable() ? parOf(level, win, parSteps) : win; });
        std::printf("%-38s %-10s cpu %5.0f wall %5.0f | %-10s cpu %5.0f | %-10s cpu %5.0f | peak %d MiB\n",
                    qPrintable(level.name), wordFor(best), solving.cpu(), solving.wall(), wordFor(win), deciding.cpu(),
                    wordFor(par), studying.cpu(), peakMebibytes());
    }
    const bool inTime = goal(all.wall() <= budgetMs, "no board passes its time budget");
    return goal(peakMebibytes() <= memoryMebibytes, "no board passes 512 MiB") && inTime;
}

bool benchMemory() {
    std::printf("\nSearches with no limit on steps or time\n");
    bool provesNothing = true;
    for (const Level& level : endlessLevels()) {
        Budget budget = Budget::ofSteps(Budget::endlessSteps);
        Stopwatch watch;
        const Solution best = watch.time([&] { return puzzle::game().solver->solve(level, budget); });
        provesNothing = provesNothing && !best.optimal && best.verdict != Verdict::Unwinnable;
        std::printf("%-38s %-10s cpu %5.0f | peak %d MiB\n", qPrintable(level.name), wordFor(best), watch.cpu(),
                    peakMebibytes());
    }
    return goal(provesNothing && peakMebibytes() <= memoryMebibytes, "each ends within 512 MiB, and claims no proof");
}

} // namespace
} // namespace lc::bench

/// `solver_bench [MILLISECONDS] [PART...]`, with the budget for each hostile board. Fails if a goal is missed.
int main(int argc, char** argv) {
    using namespace lc::bench;
    const QCoreApplication application(argc, argv);
    QStringList wanted = QCoreApplication::arguments().mid(1);
    const int budgetMs = wanted.value(0).toInt() > 0 ? wanted.takeFirst().toInt() : defaultBudgetMs;
    const std::vector<std::pair<QString, std::function<bool()>>> parts{
        {"ordinary", benchOrdinaryLevels},
        {"generators", benchGenerators},
        {"mechanics", benchMechanics},
        {"advice", benchAdvice},
        {"boxoban", benchBoxoban},
        {"microban", benchMicroban},
        {"hostile", [&] { return benchHostileLevels(budgetMs); }},
        {"memory", benchMemory}};
    QStringList names;
    for (const auto& part : parts)
        names.append(part.first);
    if (!std::all_of(wanted.begin(), wanted.end(), [&](const QString& name) { return names.contains(name); })) {
        std::fprintf(stderr, "The parts are: %s.\n", qPrintable(names.join(", ")));
        return 2;
    }
    bool isAllMet = true;
    for (const auto& [name, run] : parts) {
        if (wanted.isEmpty() || wanted.contains(name))
            isAllMet = run() && isAllMet;
    }
    return isAllMet ? 0 : 1;
}
