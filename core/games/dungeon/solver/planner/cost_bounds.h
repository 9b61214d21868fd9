#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/solver/planner/schedule.h"

#include <unordered_map>

namespace lc::dungeon {

/// Health, added up over the phases with several sets of weights. A plan needs no more than there is under every set.
using WeightedHealth = std::array<int, 16>;
/// By phase: its weight in each set. Any weights from 0 to `fullWeight` give true bounds, and some give better ones.
using PhaseWeights = std::array<WeightedHealth, mostPhases>;
constexpr int fullWeight = 64;
/// The sets from this one on give the last phase no weight. They ask whether the early levels can be earned at all.
constexpr int firstEarlySet = 13;
/// The health that is paid in each stage.
using StageCosts = std::array<std::int16_t, mostStages>;
/// For each phase but the last, a byte: the experience that is still lacking by its end.
using ExperienceNeeds = std::uint64_t;

/// A foe in the middle of a plan.
struct FoeProgress {
    int foe = 0;
    int killStage = 0;
    /// The earliest stage of its next strike.
    int stage = 0;
    int strikes = 0;
    int left = 0;
};

/// Lower bounds on what the rest of a plan costs, and upper bounds on the health that is left for it.
class CostBounds {
public:
    static constexpr int endless = 1 << 28;

    CostBounds(const Board& board, const Schedule& schedule, const PhaseWeights& weights, Budget& budget);

    ExperienceNeeds needsAtStart() const;
    /// Nothing if those costs kill the hero, even with every potion in reach.
    std::optional<WeightedHealth> healthLeft(const StageCosts& costs) const;
    /// Of the foes from that one on.
    const WeightedHealth& costOfFoes(int first, ExperienceNeeds needs);
    const WeightedHealth& costToKill(const FoeProgress& progress);
    /// In points: how much more health the last phase would need at least. `endless` if none would do.
    static int shortfall(const WeightedHealth& health, const WeightedHealth& cost, const WeightedHealth& moreCost = {});

    /// The stages in which a foe may be made ready to fall: one for each phase.
    std::vector<int> killStagesOf(int foe, ExperienceNeeds needs) const;
    FoeProgress startOf(int foe, int killStage) const;
    ExperienceNeeds needsAfter(ExperienceNeeds needs, int foe, int killStage) const;
    /// Whether a strike in a stage can be better than the same strike in the next.
    bool isWorthStriking(const FoeProgress& progress) const;
    int strikeOf(const FoeProgress& progress, int stage) const;
    int answerTo(const FoeProgress& progress) const;
    /// Whether the same strikes would have let the foe fall a phase sooner, where its experience is wanted.
    bool couldFallSooner(const FoeProgress& progress, ExperienceNeeds needs) const;
    FoeProgress afterStrike(FoeProgress progress) const;

private:
    bool endsPhase(int stage) const;

    const Schedule& m_schedule;
    Budget& m_budget;
    PhaseWeights m_weights;
    /// By foe.
    std::vector<std::vector<CombatRolls>> m_dice;
    std::vector<int> m_experienceFrom;
    std::vector<std::unordered_map<ExperienceNeeds, WeightedHealth>> m_costsOfFoes;
    std::unordered_map<std::uint64_t, WeightedHealth> m_costsToKill;
};

} // namespace lc::dungeon
