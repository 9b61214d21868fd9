#include "core/games/dungeon/solver/planner/cost_bounds.h"

namespace lc::dungeon {
namespace {

constexpr int stepsPerBound = 8;

constexpr WeightedHealth allOf(int value) {
    WeightedHealth all{};
    all.fill(value);
    return all;
}
constexpr WeightedHealth noCost = allOf(0);
constexpr WeightedHealth endlessCost = allOf(CostBounds::endless);

int needIn(ExperienceNeeds needs, int phase) {
    return static_cast<int>(needs >> (8U * static_cast<unsigned>(phase)) & 0xFFU);
}

void lowerTo(WeightedHealth& least, const WeightedHealth& first, const WeightedHealth& second, int timesSecond = 1) {
    for (size_t set = 0; set < least.size(); ++set)
        least[set] = std::min(least[set], first[set] + second[set] * timesSecond);
}

} // namespace

CostBounds::CostBounds(const Board& board, const Schedule& schedule, const PhaseWeights& weights, Budget& budget)
    : m_schedule(schedule), m_budget(budget), m_weights(weights), m_experienceFrom(schedule.foes.size() + 1),
      m_costsOfFoes(schedule.foes.size()) {
    for (const Foe& foe : schedule.foes) {
        std::vector<CombatRolls>& dice = m_dice.emplace_back();
        for (int strike = 0; strike <= foe.state.left / schedule.stages.front().hero.damage().low; ++strike)
            dice.emplace_back(board.seed(), board.pointOf(board.things()[foe.thing]), foe.state.exchanges + strike);
        budget.spend(std::ssize(dice));
    }
    for (auto foe = std::ssize(schedule.foes) - 1; foe >= 0; --foe)
        m_experienceFrom[foe] = m_experienceFrom[foe + 1] + statsOf(schedule.foes[foe].tile).experience;
}

bool CostBounds::endsPhase(int stage) const {
    return m_schedule.stages[stage].opened == 0;
}

ExperienceNeeds CostBounds::needsAtStart() const {
    ExperienceNeeds needs = 0;
    const Hero& first = m_schedule.stages.front().hero;
    for (int phase = 0; phase < m_schedule.stages.back().phase; ++phase) {
        const int need = balance::experienceFor.at(first.level + phase) - first.experience;
        // Asking for less than the rules do keeps every proof true.
        needs |= static_cast<ExperienceNeeds>(std::min(need, 0xFF)) << (8U * static_cast<unsigned>(phase));
    }
    return needs;
}

std::optional<WeightedHealth> CostBounds::healthLeft(const StageCosts& costs) const {
    WeightedHealth left{};
    int potions = 0;
    int health = 0;
    // What a chest heals past full health. A plan that goes on to pay more before the chest may still use it.
    int wasted = 0;
    for (int index = 0; index < std::ssize(m_schedule.stages); ++index) {
        const Stage& stage = m_schedule.stages[index];
        if (index == 0 || endsPhase(index - 1))
            health = stage.hero.health;
        for (health -= costs[index] + stage.toll; health <= 0; health += balance::potion)
            ++potions;
        if (potions > stage.potions)
            return std::nullopt;
        if (stage.healing > 0) {
            wasted += std::max(0, health + stage.healing - stage.hero.fullHealth());
            health = std::min(health + stage.healing, stage.hero.fullHealth());
        }
        if (endsPhase(index)) {
            const int spare = health - 1 + std::exchange(wasted, 0);
            const WeightedHealth& weights = m_weights[stage.phase];
            for (size_t set = 0; set < left.size(); ++set)
                left[set] += spare * weights[set];
        }
    }
    for (int& weighted : left)
        weighted += (m_schedule.stages.back().potions - potions) * balance::potion * fullWeight;
    return left;
}

int CostBounds::shortfall(const WeightedHealth& health, const WeightedHealth& cost, const WeightedHealth& moreCost) {
    int late = -endless;
    int early = -endless;
    for (size_t set = 0; set < firstEarlySet; ++set)
        late = std::max(late, cost[set] + moreCost[set] - health[set]);
    for (size_t set = firstEarlySet; set < health.size(); ++set)
        early = std::max(early, cost[set] + moreCost[set] - health[set]);
    return early > 0 || late > endless / 2 ? endless
           : late > 0                      ? (late + fullWeight - 1) / fullWeight
                                           : late / fullWeight;
}

const WeightedHealth& CostBounds::costOfFoes(int first, ExperienceNeeds needs) {
    for (int phase = 0; phase < m_schedule.stages.back().phase; ++phase) {
        if (needIn(needs, phase) > m_experienceFrom[first])
            return endlessCost;
    }
    // Once the budget is used up, nothing that follows from the bound is believed.
    if (first == std::ssize(m_schedule.foes) || m_budget.isUsedUp())
        return noCost;
    if (const auto known = m_costsOfFoes[first].find(needs); known != m_costsOfFoes[first].end())
        return known->second;
    WeightedHealth least = m_schedule.foes[first].deadline ? endlessCost : costOfFoes(first + 1, needs);
    for (const int stage : killStagesOf(first, needs)) {
        m_budget.spend(stepsPerBound / 2);
        lowerTo(least, costToKill(startOf(first, stage)), costOfFoes(first + 1, needsAfter(needs, first, stage)));
    }
    m_budget.spend(stepsPerBound);
    return m_costsOfFoes[first][needs] = least;
}

const WeightedHealth& CostBounds::costToKill(const FoeProgress& progress) {
    if (strikeOf(progress, progress.killStage) >= progress.left)
        return noCost;
    FoeProgress later = progress;
    ++later.stage;
    if (!isWorthStriking(progress))
        return costToKill(later);
    std::uint64_t key = 0;
    for (const int part : {progress.foe, progress.killStage, progress.stage, progress.strikes, progress.left})
        key = key << 8U | static_cast<std::uint64_t>(part);
    if (const auto known = m_costsToKill.find(key); known != m_costsToKill.end())
        return known->second;
    m_budget.spend(stepsPerBound);
    WeightedHealth least = progress.stage < progress.killStage ? costToKill(later) : endlessCost;
    lowerTo(least, costToKill(afterStrike(progress)), m_weights[m_schedule.stages[progress.stage].phase],
            answerTo(progress));
    return m_costsToKill[key] = least;
}

std::vector<int> CostBounds::killStagesOf(int foe, ExperienceNeeds needs) const {
    const Foe& which = m_schedule.foes[foe];
    const auto stageCount = static_cast<int>(m_schedule.stages.size());
    std::vector<int> stages;
    for (int stage = which.firstStage; stage < which.deadline.value_or(stageCount); ++stage) {
        // An early kill is only good for its experience.
        if (endsPhase(stage) && needIn(needs, m_schedule.stages[stage].phase) > 0 &&
            foe + 1 < std::ssize(m_schedule.foes))
            stages.push_back(stage);
    }
    if (which.deadline)
        stages.push_back(*which.deadline);
    return stages;
}

FoeProgress CostBounds::startOf(int foe, int killStage) const {
    return {foe, killStage, m_schedule.foes[foe].firstStage, 0, m_schedule.foes[foe].state.left};
}

ExperienceNeeds CostBounds::needsAfter(ExperienceNeeds needs, int foe, int killStage) const {
    const int gained = statsOf(m_schedule.foes[foe].tile).experience;
    for (int phase = m_schedule.stages[killStage].phase; phase < mostPhases; ++phase)
        needs -= static_cast<ExperienceNeeds>(std::min(gained, needIn(needs, phase)))
                 << (8U * static_cast<unsigned>(phase));
    return needs;
}

bool CostBounds::isWorthStriking(const FoeProgress& progress) const {
    return progress.stage == progress.killStage || endsPhase(progress.stage) ||
           m_schedule.stages[progress.stage].healing > 0;
}

int CostBounds::strikeOf(const FoeProgress& progress, int stage) const {
    return m_dice[progress.foe][progress.strikes].strike(m_schedule.stages[stage].hero.damage());
}

int CostBounds::answerTo(const FoeProgress& progress) const {
    const EnemyStats& stats = statsOf(m_schedule.foes[progress.foe].tile);
    return m_dice[progress.foe][progress.strikes].counterattack(
        m_schedule.stages[progress.stage].hero.damageFrom(stats));
}

bool CostBounds::couldFallSooner(const FoeProgress& progress, ExperienceNeeds needs) const {
    for (int stage = progress.stage; stage < progress.killStage; ++stage) {
        if (endsPhase(stage) && needIn(needs, m_schedule.stages[stage].phase) > 0 &&
            strikeOf(progress, stage) >= progress.left)
            return true;
    }
    return false;
}

FoeProgress CostBounds::afterStrike(FoeProgress progress) const {
    progress.left -= strikeOf(progress, progress.stage);
    ++progress.strikes;
    return progress;
}

} // namespace lc::dungeon
