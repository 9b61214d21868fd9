#include "core/level/validation.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/beginner_platformers.h"

#include <QCoreApplication>
#include <QTextStream>

/// The share of generated beginners' levels that get a verdict within a second. An argument names one kind, and lists
/// its levels.
int main(int argc, char** argv) {
    using namespace lc;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const int count = arguments.contains("--short") ? 4 : 40;
    const bool isListed = test::beginnerPlatformerKinds().contains(arguments.value(0));
    QTextStream out(stdout);
    out << QString::asprintf("%-20s %9s %11s %8s %12s", "", "winnable", "unwinnable", "unknown", "slowest (ms)")
        << Qt::endl;
    for (const QString& kind : isListed ? arguments.first(1) : test::beginnerPlatformerKinds()) {
        QMap<Verdict, int> verdicts;
        double slowest = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const Level level = test::beginnerPlatformer(kind, random);
            bench::Stopwatch watch;
            const Solution solution = watch.time([&] {
                Budget budget = Budget::ofMilliseconds(1000);
                return platformer::game().solver->decide(level, budget);
            });
            ++verdicts[solution.verdict];
            if (solution.verdict != Verdict::Unknown)
                slowest = std::max(slowest, watch.cpu());
            if (isListed) {
                out << QString::asprintf("%3d %-8s %6.1f ms  ", seed,
                                         qPrintable(level.properties["physics"].toString()), watch.cpu())
                    << (solution.isWinnable() ? "Winnable" : solution.reason) << Qt::endl;
            }
        }
        out << QString::asprintf("%-20s %9d %11d %8d %12.0f", qPrintable(kind), verdicts[Verdict::Winnable],
                                 verdicts[Verdict::Unwinnable], verdicts[Verdict::Unknown], slowest)
            << Qt::endl;
    }
}
