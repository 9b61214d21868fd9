// dungeon_bench [SEEDS]: the balance table, and how long generating and proving takes; how many small dungeons are
// decided; and the cost of a turn among 10,000 pieces. 1,000 seeds by default.

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/generator.h"
#include "core/games/dungeon/rules/known_map.h"
#include "core/games/dungeon/solver/bots.h"
#include "core/level/validation.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/small_dungeons.h"

#include <QCoreApplication>

#include <cstdio>

namespace {

using namespace lc;
using namespace lc::dungeon;

struct Target {
    Difficulty difficulty = Difficulty::Medium;
    Range careful;
    int rusherUnder = 0;
};

constexpr double slowestMilliseconds = 250;

bool measure(const Target& target, int seeds) {
    bench::Stopwatch stopwatch;
    int proved = 0;
    int careful = 0;
    int rushed = 0;
    qint64 turns = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const GeneratorRequest request{modeId, static_cast<quint32>(seed), target.difficulty};
        const Result<GeneratedDungeon> made = stopwatch.time([&] { return generateDungeon(request); });
        if (!made)
            continue;
        proved += game().rules->play(made->level, made->proof).valueOr({}).won() ? 1 : 0;
        const auto board = boardOf(made->level);
        Budget endless = Budget::ofSteps(Budget::endlessSteps);
        const Run run = playDirections(board, playCarefully(board, endless));
        careful += run.outcome() == Outcome::Won ? 1 : 0;
        turns += run.tick();
        rushed += playDirections(board, rushBoss(board)).outcome() == Outcome::Won ? 1 : 0;
    }
    const auto percent = [seeds](int count) { return 100.0 * count / seeds; };
    const bool met = proved == seeds && percent(careful) >= target.careful.low &&
                     percent(careful) <= target.careful.high && percent(rushed) < target.rusherUnder &&
                     stopwatch.cpu(99) < slowestMilliseconds;
    std::printf("%-8s %6.1f%% %7.1f%% %6.1f%% %9lld %8.1f %8.1f %9.1f  %s\n",
                qPrintable(difficultyId(target.difficulty)), percent(proved), percent(careful), percent(rushed),
                turns / seeds, stopwatch.cpu(50), stopwatch.cpu(99), stopwatch.wall(99), met ? "met" : "MISSED");
    return met;
}

bool measureVerdicts(bool hasPieces, int seeds) {
    bench::Stopwatch stopwatch;
    int decided = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Level level = test::smallDungeon(seed, hasPieces);
        Budget budget = Budget::ofSteps(validationSteps);
        decided +=
            stopwatch.time([&] { return game().solver->decide(level, budget); }).verdict != Verdict::Unknown ? 1 : 0;
    }
    const bool met = 10 * decided >= 9 * seeds;
    std::printf("%-8s %6.1f%% %8.1f %8.1f %8.1f  %s\n", hasPieces ? "rules 2" : "rules 1", 100.0 * decided / seeds,
                stopwatch.cpu(50), stopwatch.cpu(90), stopwatch.cpu(), met ? "met" : "MISSED");
    return met;
}

/// A random walk with the fog, among pieces that lie thick round the start. A run that ends begins again.
bool measureTurns(Tile piece) {
    constexpr int side = 512;
    constexpr int turns = 2000;
    constexpr double slowestTurnMilliseconds = 0.1;
    Level level = game().blankLevel(Difficulty::Custom, {side, side});
    level.grid = Grid({side, side});
    for (int place = 0; place < 10'000; ++place)
        level.grid.set(QPoint(156 + place % 100 * 2, 156 + place / 100 * 2), piece);
    level.grid.set(QPoint(255, 255), Start);
    const Run start(boardOf(level));
    Random random(1);
    bench::Stopwatch stopwatch;
    for (int turn = 0; turn < turns;) {
        Run run = start;
        KnownMap known(run);
        for (; !run.isOver() && turn < turns; ++turn) {
            stopwatch.time([&] {
                run.step(random.pick(allDirections));
                known.reveal(run);
            });
        }
    }
    const bool met = stopwatch.cpu(99) < slowestTurnMilliseconds;
    std::printf("%-10s %8.1f %8.1f  %s\n", tileTable[piece].name, 1000 * stopwatch.cpu(50), 1000 * stopwatch.cpu(99),
                met ? "met" : "MISSED");
    return met;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int seeds = QCoreApplication::arguments().value(1, "1000").toInt();
    if (seeds < 1) {
        std::fputs("The number of seeds must be 1 or more.\n", stderr);
        return 2;
    }
    std::printf("Seeds 1 to %d on 100x100. Times are milliseconds to generate and prove one.\n", seeds);
    std::puts("          solver  careful  rusher bot turns  cpu p50  cpu p99  wall p99");
    bool met = true;
    for (const Target& target : {Target{Difficulty::Easy, {85, 99}, 20}, Target{Difficulty::Medium, {60, 85}, 5},
                                 Target{Difficulty::Hard, {30, 60}, 5}})
        met = measure(target, seeds) && met;

    const int smallSeeds = std::min(seeds, 100);
    std::printf("\nSmall dungeons, seeds 1 to %d. Times are milliseconds to decide one.\n", smallSeeds);
    std::puts("         decided  cpu p50  cpu p90  cpu max");
    for (const bool hasPieces : {false, true})
        met = measureVerdicts(hasPieces, smallSeeds) && met;

    std::puts("\nMicroseconds for a turn on 512x512 with 10,000 of a piece.\n            cpu p50  cpu p99");
    for (Tile piece = KeyRed; piece <= Stalker; ++piece)
        met = measureTurns(piece) && met;
    return met ? 0 : 1;
}
