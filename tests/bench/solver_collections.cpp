#include "tests/bench/solver_collections.h"

#include "core/formats/reading.h"
#include "core/games/puzzle/puzzle_game.h"
#include "tests/bench/solver_goal.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <QFile>

namespace lc::bench {
namespace {

constexpr int mechanicsMs = 250;
constexpr int quickMs = 500;
constexpr int thoroughMs = 10'000;

Solution solvedWithin(const Level& level, int milliseconds, Stopwatch& watch) {
    Budget budget = Budget::ofMilliseconds(milliseconds);
    return watch.time([&] { return puzzle::game().solver->solve(level, budget); });
}

int movesOf(const Solution& solution) {
    return solution.result.figures["moves"].toInt();
}

struct KnownLevel {
    Level level;
    /// The fewest moves, or else the best known.
    int moves = 0;
    bool isFewest = false;
};

/// Empty, with the reason printed, where the files are absent.
QList<KnownLevel> sharedCollection(const QString& levelsName, const QString& tableName) {
    const QString folder = LC_SOURCE_DIR "/../shared/data/sokoban/";
    if (!QFile::exists(folder + levelsName) || !QFile::exists(folder + tableName)) {
        std::printf("\nSKIPPED  %s is not part of the project, and is not in ../shared/data/sokoban\n",
                    qPrintable(levelsName));
        return {};
    }
    const Result<ReadContents> read = readFile(folder + levelsName);
    const QByteArrayList rows = test::contentsOf(folder + tableName).trimmed().split('\n').mid(1);
    if (!read || read->levels.size() != rows.size())
        qFatal("%s does not hold a level for each row of %s.", qPrintable(levelsName), qPrintable(tableName));
    QList<KnownLevel> known;
    for (qsizetype at = 0; at < rows.size(); ++at) {
        const QByteArrayList fields = rows[at].split('\t');
        const int fewest = fields.value(1).toInt();
        known.append({read->levels[at], fewest > 0 ? fewest : fields.value(3).toInt(), fewest > 0});
    }
    return known;
}

} // namespace

bool benchMechanics() {
    Stopwatch watch;
    int right = 0;
    const QList<QJsonObject> lines = test::dataLines("puzzle/mechanics-winnable.jsonl");
    for (const QJsonObject& line : lines) {
        const Solution best = solvedWithin(test::caseLevel(line), mechanicsMs, watch);
        right += int{best.verdict == (line["winnable"].toBool() ? Verdict::Winnable : Verdict::Unwinnable) &&
                     (!line.contains("fewestMoves") || (best.optimal && line["fewestMoves"] == movesOf(best)))};
    }
    std::printf("\nmechanics-winnable.jsonl: %d of %d right; cpu %.2f ms at the median, %.2f at worst\n", right,
                static_cast<int>(lines.size()), watch.cpu(50), watch.cpu());
    return goal(right == lines.size() && watch.cpu(50) <= frameMs,
                "each has the right verdict and fewest moves within 0.25 s, and the median is within a frame");
}

bool benchMicroban() {
    const QList<KnownLevel> levels = sharedCollection("microban.xsb", "microban-fewest.tsv");
    if (levels.isEmpty())
        return true;
    std::printf("\nMicroban, and the levels that are not proved in 10 s\n");
    Stopwatch quickly;
    Stopwatch thoroughly;
    int quick = 0;
    int solved = 0;
    int shortest = 0;
    int proved = 0;
    int falselyProved = 0;
    for (const auto& [level, moves, isFewest] : levels) {
        quick += int{solvedWithin(level, quickMs, quickly).isWinnable()};
        const Solution best = solvedWithin(level, thoroughMs, thoroughly);
        solved += int{best.isWinnable()};
        shortest += int{best.isWinnable() && movesOf(best) <= moves};
        proved += int{best.optimal};
        falselyProved += int{best.verdict == Verdict::Unwinnable || (best.optimal && movesOf(best) > moves)};
        if (!best.optimal) {
            std::printf("%-16s %4d moves; %s %d\n", qPrintable(level.name), movesOf(best),
                        isFewest ? "fewest" : "best known", moves);
        }
    }
    std::printf("%d of %d solved, %d in the fewest or best known moves, %d proved; cpu %.2f ms at the median\n"
                "%d solved within 0.5 s; peak %d MiB\n",
                solved, static_cast<int>(levels.size()), shortest, proved, thoroughly.cpu(50), quick, peakMebibytes());
    const bool isQuick = goal(quick >= 148, "at least 148 are solved within 0.5 s");
    return goal(solved >= 153 && shortest >= 145 && falselyProved == 0,
                "at least 153 are solved in 10 s, 145 in the fewest or best known moves, and no proof is false") &&
           isQuick;
}

bool benchBoxoban() {
    const QList<KnownLevel> levels = sharedCollection("boxoban-hard-003.txt", "boxoban-hard-003-fewest.tsv");
    if (levels.isEmpty())
        return true;
    Stopwatch watch;
    int shortest = 0;
    for (const KnownLevel& known : levels) {
        const Solution best = solvedWithin(known.level, thoroughMs, watch);
        shortest += int{best.optimal && movesOf(best) == known.moves};
    }
    std::printf("\nBoxoban hard: %d of %d proved in the fewest moves; cpu %.2f ms at the median, %.2f at worst\n",
                shortest, static_cast<int>(levels.size()), watch.cpu(50), watch.cpu());
    return goal(shortest == levels.size() && watch.cpu(50) <= frameMs,
                "all are solved in the fewest moves, and the median is within a frame");
}

} // namespace lc::bench
