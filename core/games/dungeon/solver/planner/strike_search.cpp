#include "core/games/dungeon/solver/planner/strike_search.h"

#include "core/games/dungeon/solver/planner/phase_weights.h"

namespace lc::dungeon {
namespace {

constexpr int stepsPerChoice = 8;
constexpr qint64 stepsBeforeTuning = 60'000;

/// Branch and bound, foe by foe. Going by foes and not by time, it never looks at a wound that leads to no kill, or at
/// two orders of the same strikes.
class StrikeSearch {
public:
    StrikeSearch(const Board& board, const Schedule& schedule, const PhaseWeights& weights, Budget& budget,
                 const std::function<bool(const FightPlan&)>& take)
        : m_schedule(schedule), m_bounds(board, schedule, weights, budget), m_budget(budget), m_take(take),
          m_plan(schedule.foes.size()), m_tried(schedule.foes.size()) {}

    std::optional<int> search() {
        const ExperienceNeeds needs = m_bounds.needsAtStart();
        const std::optional<WeightedHealth> health = m_bounds.healthLeft(m_costs);
        const int shortfall =
            health ? CostBounds::shortfall(*health, m_bounds.costOfFoes(0, needs)) : CostBounds::endless;
        if (shortfall <= 0)
            planFoe(0, needs);
        return m_hasPlan || m_budget.isUsedUp() ? std::nullopt : std::optional(std::max(1, shortfall));
    }

private:
    /// These two give true to stop.
    bool planFoe(int foe, ExperienceNeeds needs) {
        if (foe == std::ssize(m_plan)) {
            m_hasPlan = true;
            return m_take(m_plan);
        }
        const std::optional<WeightedHealth> health = m_bounds.healthLeft(m_costs);
        if (!health || hasTriedBetter(foe, needs))
            return m_budget.isUsedUp();
        // A shortfall and a stage of the kill, or -1 for none. The most promising come first.
        std::vector<std::pair<int, int>> choices;
        if (!m_schedule.foes[foe].deadline)
            choices.emplace_back(CostBounds::shortfall(*health, m_bounds.costOfFoes(foe + 1, needs)), -1);
        for (const int stage : m_bounds.killStagesOf(foe, needs)) {
            choices.emplace_back(
                CostBounds::shortfall(*health, m_bounds.costToKill(m_bounds.startOf(foe, stage)),
                                      m_bounds.costOfFoes(foe + 1, m_bounds.needsAfter(needs, foe, stage))),
                stage);
        }
        std::ranges::sort(choices);
        m_budget.spend(stepsPerChoice * std::ssize(choices));
        for (const auto& [shortfall, stage] : choices) {
            if (shortfall > 0)
                break;
            m_plan[foe].killStage = stage < 0 ? std::nullopt : std::optional(stage);
            const ExperienceNeeds after = stage < 0 ? needs : m_bounds.needsAfter(needs, foe, stage);
            if (stage < 0 ? planFoe(foe + 1, needs)
                          : planStrikes(m_bounds.startOf(foe, stage), after, m_bounds.costOfFoes(foe + 1, after)))
                return true;
        }
        return m_budget.isUsedUp();
    }

    bool planStrikes(FoeProgress progress, ExperienceNeeds needs, const WeightedHealth& costOfRest) {
        if (!m_budget.spend(stepsPerChoice))
            return true;
        const std::optional<WeightedHealth> health = m_bounds.healthLeft(m_costs);
        if (!health || CostBounds::shortfall(*health, m_bounds.costToKill(progress), costOfRest) > 0)
            return false;
        if (m_bounds.strikeOf(progress, progress.killStage) >= progress.left)
            return !m_bounds.couldFallSooner(progress, needs) && planFoe(progress.foe + 1, needs);
        for (; progress.stage <= progress.killStage; ++progress.stage) {
            if (!m_bounds.isWorthStriking(progress))
                continue;
            const std::int16_t before = m_costs.at(progress.stage);
            m_costs.at(progress.stage) = static_cast<std::int16_t>(before + m_bounds.answerTo(progress));
            m_plan[progress.foe].strikes.push_back(progress.stage);
            if (planStrikes(m_bounds.afterStrike(progress), needs, costOfRest))
                return true;
            m_plan[progress.foe].strikes.pop_back();
            m_costs.at(progress.stage) = before;
        }
        return false;
    }

    /// Whether the same point has been reached before at no more cost in any stage.
    bool hasTriedBetter(int foe, ExperienceNeeds needs) {
        const auto isNoMore = [](const StageCosts& first, const StageCosts& second) {
            int more = 0;
            for (size_t stage = 0; stage < first.size(); ++stage)
                more |= first[stage] > second[stage] ? 1 : 0;
            return more == 0;
        };
        std::vector<StageCosts>& tried = m_tried[foe][needs];
        m_budget.spend(std::ssize(tried) / 4);
        if (std::ranges::any_of(tried, [&](const StageCosts& costs) { return isNoMore(costs, m_costs); }))
            return true;
        std::erase_if(tried, [&](const StageCosts& costs) { return isNoMore(m_costs, costs); });
        tried.push_back(m_costs);
        return false;
    }

    const Schedule& m_schedule;
    CostBounds m_bounds;
    Budget& m_budget;
    const std::function<bool(const FightPlan&)>& m_take;
    FightPlan m_plan;
    StageCosts m_costs{};
    bool m_hasPlan = false;
    std::vector<std::unordered_map<ExperienceNeeds, std::vector<StageCosts>>> m_tried;
};

} // namespace

std::optional<int> searchStrikes(const Board& board, const Schedule& schedule, Budget& budget,
                                 const std::function<bool(const FightPlan&)>& take) {
    std::optional<int> shortfall;
    bool isCutShort = false;
    budget.lend(stepsBeforeTuning, [&](Budget& part) {
        shortfall = StrikeSearch(board, schedule, usualWeights(schedule), part, take).search();
        isCutShort = part.isUsedUp();
    });
    return isCutShort && budget.stepsLeft() > stepsBeforeTuning
               ? StrikeSearch(board, schedule, tunedWeights(board, schedule, budget), budget, take).search()
               : shortfall;
}

} // namespace lc::dungeon
