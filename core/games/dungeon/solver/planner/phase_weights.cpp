#include "core/games/dungeon/solver/planner/phase_weights.h"

namespace lc::dungeon {
namespace {

/// The first set becomes a copy of `centre`, and each other late one differs from it by `step` in one phase or two.
PhaseWeights weightsRound(PhaseWeights weights, int centre, int phases, int step) {
    for (int phase = 0; phase < phases; ++phase) {
        WeightedHealth& sets = weights.at(phase);
        const int middle = sets.at(centre);
        for (int set = 0; set < firstEarlySet; ++set) {
            const int changed = (set - 1) / 2;
            const bool changes = set > 0 && (changed < phases ? phase == changed : phase <= changed - phases + 1);
            sets.at(set) = std::clamp(middle + (!changes ? 0 : set % 2 == 0 ? step : -step), 0, fullWeight);
        }
    }
    return weights;
}

} // namespace

PhaseWeights usualWeights(const Schedule& schedule) {
    PhaseWeights weights{};
    const Stage& last = schedule.stages.back();
    for (const Stage& stage : schedule.stages) {
        WeightedHealth& sets = weights.at(stage.phase);
        const int worth = fullWeight * stage.hero.damage().sum() / last.hero.damage().sum();
        for (int set = 0; set < firstEarlySet; ++set)
            sets.at(set) = stage.phase < set / 2 ? fullWeight : set % 2 == 0 ? worth : (worth + fullWeight) / 2;
        for (int set = firstEarlySet; set < std::ssize(sets); ++set)
            sets.at(set) = stage.phase <= set - firstEarlySet && stage.phase < last.phase ? fullWeight : 0;
    }
    return weights;
}

PhaseWeights tunedWeights(const Board& board, const Schedule& schedule, Budget& budget) {
    PhaseWeights weights = usualWeights(schedule);
    for (const int step : {8, 6, 4, 3, 2, 5}) {
        CostBounds bounds(board, schedule, weights, budget);
        const WeightedHealth health = bounds.healthLeft({}).value_or(WeightedHealth());
        const WeightedHealth& cost = bounds.costOfFoes(0, bounds.needsAtStart());
        int best = 0;
        for (int set = 1; set < firstEarlySet; ++set)
            best = cost.at(set) - health.at(set) > cost.at(best) - health.at(best) ? set : best;
        weights = weightsRound(weights, best, schedule.stages.back().phase + 1, step);
    }
    return weights;
}

} // namespace lc::dungeon
