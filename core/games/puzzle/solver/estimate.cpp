#include "core/games/puzzle/solver/estimate.h"

#include "core/games/puzzle/solver/patrol_schedule.h"
#include "core/games/puzzle/solver/reachability_search.h"
#include "core/games/puzzle/solver/verdict.h"

#include <span>

namespace lc::puzzle {
namespace {

constexpr std::int64_t estimateSteps = 1'000'000;
/// A person will watch this long for a good moment.
constexpr int longestWaitTicks = 15 * ticksPerSecond;
constexpr int roomyTicks = RouteDemands::roomyTicks;

/// For each of `span` ticks from `from`, how long the cell stays safe.
std::vector<int> safeDurations(const PatrolSchedule& schedule, int cell, int from, int span) {
    std::vector<int> durations(span + 1);
    for (int at = span - 1; at >= 0; --at)
        durations[at] = schedule.isDeadly(cell, from + at) ? 0 : 1 + durations[at + 1];
    return durations;
}

/// The best route cuts it finer than a person has to. So this walks the same cells with the most forgiving timing,
/// pauses included, and gives the number of ticks over which each input may then be spread.
int widestWindow(const PatrolSchedule& schedule, std::span<const Arrival> stretch, int from, int span) {
    // By the tick of stepping onto the next cell: the widest window that the way there can have.
    std::vector<int> windows(span, roomyTicks);
    for (const Arrival& arrival : stretch) {
        const std::vector<int> durations = safeDurations(schedule, arrival.cell, from, span);
        std::vector<int> next(span);
        int widest = 0;
        for (int at = humanPace; at < span; ++at) {
            widest = durations[at - humanPace] > humanPace ? std::max(widest, windows[at - humanPace]) : 0;
            next[at] = std::min(widest, durations[at]);
        }
        windows = std::move(next);
    }
    return *std::max_element(windows.begin(), windows.end());
}

} // namespace

int RouteDemands::points() const {
    const int tightness = narrowestWindow ? std::min(24, 240 / std::max(1, *narrowestWindow)) : 0;
    const int memory = bombsBeside * (previewSeconds <= 2 ? 4 : previewSeconds <= 5 ? 3 : 2);
    return std::min(20, inputs / 3) + std::min(12, 3 * waits) + std::min(16, 2 * crossings) + tightness +
           std::min(28, memory) + std::min(36, 2 * pushLines) + std::min(20, 2 * mechanisms) +
           std::min(12, returns / 3);
}

RouteDemands demandsOf(const Board& board, const Route& route) {
    RouteDemands demands{.inputs = static_cast<int>(route.size()), .previewSeconds = board.preview()};
    std::vector<bool> counted(board.cellCount());
    int here = board.start();
    for (size_t at = 0; at < route.size(); ++at) {
        for (const int side : board.sides()) {
            if (board.at(here + side) == Bomb && !counted[here + side]) {
                counted[here + side] = true;
                ++demands.bombsBeside;
            }
        }
        if (at > 0 && route[at].tick - route[at - 1].tick > humanPace)
            ++demands.waits;
        here = route[at].cell;
    }

    Budget budget = Budget::ofSteps(estimateSteps);
    PatrolSchedule schedule(board, dangersThatMatter(board, openCells(board, board.start())));
    for (size_t first = 0; first < route.size(); ++first) {
        size_t last = first;
        while (schedule.isOnLane(route[last].cell))
            ++last;
        if (last == first)
            continue;
        const std::span stretch(route.data() + first, last - first);
        const int from = std::max(board.firstInputTick(), route[first].tick - roomyTicks);
        const int span = route[last].tick + longestWaitTicks - from;
        ++demands.crossings;
        if (budget.spend(span * std::ssize(stretch) / 4) && schedule.extendTo(from + span, budget)) {
            const int window = widestWindow(schedule, stretch, from, span);
            demands.narrowestWindow = std::min(window, demands.narrowestWindow.value_or(window));
        }
        first = last;
    }
    return demands;
}

} // namespace lc::puzzle
