#include "core/games/puzzle/surprise.h"

#include "core/games/puzzle/random_layout.h"
#include "core/games/puzzle/solver/estimate.h"
#include "core/games/puzzle/solver_adapter.h"

namespace lc::puzzle {
namespace {

constexpr int maxSurpriseTries = 2000;
constexpr qint64 stepsPerTry = 1'000'000;
constexpr int longestFirstWait = 5 * ticksPerSecond;
constexpr int narrowestFairWindow = ticksPerSecond / 4;

/// Par takes every coin, uses the vents if there are any, and meets every patrol.
bool everythingMatters(const Board& board, const SolverReport& insight) {
    const auto somewhere = [&](const auto& holds) {
        return std::any_of(insight.route.begin(), insight.route.end(), holds);
    };
    const auto isMet = [&](int danger) {
        const auto [first, last] = laneOf(board, danger);
        const QRect lane(board.pointOf(first), board.pointOf(last));
        return somewhere([&](const Waypoint& waypoint) { return lane.contains(waypoint.cell); });
    };
    return insight.par.result.figures["coins"].toInt() == std::ssize(board.coins()) &&
           (board.vents().empty() || somewhere([](const Waypoint& waypoint) { return waypoint.jumped; })) &&
           std::all_of(board.dangers().begin(), board.dangers().end(), isMet);
}

bool isWorthPlaying(const Level& level, const Cancellation& cancellation) {
    const Board board(plainLevel(level));
    if (board.exits().empty() || board.dangers().empty() || board.coins().empty() || level.grid.find(Bomb).isEmpty())
        return false;
    Budget budget = Budget::ofSteps(stepsPerTry, cancellation);
    const Solution win = findWin(level, humanPace, budget);
    if (!win.isWinnable() || !findUnreachable(level, budget).cells.isEmpty())
        return false;
    const SolverReport insight = studyLevel(level, win.replay, budget);
    if (!insight.par.optimal || !everythingMatters(board, insight) ||
        insight.route.first().waitTicks > longestFirstWait)
        return false;
    const RouteDemands demands = demandsOf(board, routeOf(board, movesOf(insight.par.replay.inputs)));
    return demands.narrowestWindow >= narrowestFairWindow &&
           (level.difficulty == Difficulty::Custom || estimateOf(demands).band == level.difficulty);
}

} // namespace

std::optional<Level> surpriseLevel(const Level& blank, quint32 seed, const Cancellation& cancellation) {
    Random random(seed);
    Level empty = blank;
    empty.properties[previewKey] = std::min(10, (blank.grid.width() + blank.grid.height()) / 4 + 1);
    for (int tries = 0; tries < maxSurpriseTries && !cancellation.isCancelled(); ++tries) {
        const Level level = randomLayoutLevel(empty, random);
        if (isWorthPlaying(level, cancellation) && !cancellation.isCancelled())
            return level;
    }
    return std::nullopt;
}

} // namespace lc::puzzle
