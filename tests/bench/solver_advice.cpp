#include "tests/bench/solver_advice.h"

#include "tests/bench/solver_boards.h"
#include "tests/bench/solver_goal.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/advice_checks.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::bench {
namespace {

constexpr int adviceMs = 1000;
/// A search looks at the clock only now and then, and a win that it has found is still played and traced.
constexpr int adviceOverrunMs = 250;

bool benchAdviceCases() {
    Stopwatch watch;
    int right = 0;
    const QList<QJsonObject> lines = test::dataLines("puzzle/mechanics-advice.jsonl");
    for (const QJsonObject& line : lines) {
        const Level level = test::caseLevel(line);
        const Advice advice = watch.time([&] { return test::adviceOn(level, Budget::ofMilliseconds(adviceMs)); });
        right += int{test::mismatchOf(advice, line).isEmpty() && test::flawOf(level, advice).isEmpty()};
    }
    std::printf("\nmechanics-advice.jsonl: %d of %d right and complete; cpu %.2f ms at the median, %.2f at worst\n",
                right, static_cast<int>(lines.size()), watch.cpu(50), watch.cpu());
    return goal(right == lines.size() && watch.cpu() <= adviceMs, "each is answered in full within 1 s");
}

bool benchAdviceOnHostileBoards() {
    Stopwatch watch;
    for (const Level& level : hostileLevels()) {
        Stopwatch one;
        const Advice advice = watch.time(
            [&] { return one.time([&] { return test::adviceOn(level, Budget::ofMilliseconds(adviceMs)); }); });
        std::printf("%-38s cpu %5.0f | %d suggestions\n", qPrintable(level.name), one.cpu(),
                    static_cast<int>(advice.repairs.size() + advice.harder.size() + advice.easier.size()));
    }
    return goal(watch.cpu() <= adviceMs + adviceOverrunMs,
                "given 1 s, advice on each hostile board ends within 1.25 s");
}

} // namespace

bool benchAdvice() {
    const bool areCasesMet = benchAdviceCases();
    return benchAdviceOnHostileBoards() && areCasesMet;
}

} // namespace lc::bench
