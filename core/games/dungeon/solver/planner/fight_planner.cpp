#include "core/games/dungeon/solver/planner/fight_planner.h"

#include "core/games/dungeon/solver/planner/cost_bounds.h"
#include "core/games/dungeon/solver/planner/plan_player.h"
#include "core/games/dungeon/solver/planner/strike_search.h"
#include "core/games/dungeon/solver/reach.h"

#include <map>

namespace lc::dungeon {
namespace {

constexpr int mostPlannedEnemies = 24;
constexpr int mostPlannedThings = 96;

/// How much one schedule may take. A quick round comes first, so that a hard schedule does not hide an easy one.
struct PlannerEffort {
    qint64 steps = 0;
    int plansPlayed = 0;
};
constexpr std::array<PlannerEffort, 3> plannerRounds{{{60'000, 4}, {600'000, 40}, {12'000'000, 400}}};

/// Tries every order of the events that change the hero's strength or reach.
class FightPlanner {
public:
    /// Without `playsPlans`, it ends at the first plan.
    FightPlanner(const Run& start, int goal, bool playsPlans, Budget& budget)
        : m_start(start), m_goal(goal), m_playsPlans(playsPlans), m_budget(budget), m_reach(start),
          m_router(start.board()), m_hasTraps(std::ranges::count(start.board().tiles(), Trap) > 0) {
        m_reach.spread([goal](int cell, Tile tile) { return cell != goal && tile != Boss && !isLock(tile); },
                       Reach::KeysAreNeverUsedUp);
        m_everything = m_reach.pieces();
    }

    SearchResult search() {
        for (const PlannerEffort& effort : plannerRounds) {
            m_effort = effort;
            m_isProof = true;
            m_shortfall = CostBounds::endless;
            explore({}, {}, 0);
            if (m_win)
                return {Verdict::Winnable, *m_win};
            if (m_isProof && !m_budget.isUsedUp())
                return {Verdict::Unwinnable, {}, m_shortfall == CostBounds::endless ? 1 : m_shortfall};
        }
        return {};
    }

private:
    /// What the hero can get at once some obstacles are gone.
    struct Area {
        std::vector<int> pieces;
        /// The chests and shrines, and the monsters and traps that have more pieces behind them.
        std::vector<int> events;
    };

    bool isDone() const { return m_win || m_budget.isUsedUp() || (!m_playsPlans && !m_isProof); }

    /// `opened` is sorted.
    const Area& areaOf(const std::vector<int>& opened) {
        const auto [entry, isNew] = m_areas.try_emplace(opened);
        Area& area = entry->second;
        if (!isNew)
            return area;
        const auto contactsWith = [&](int also) {
            m_reach.spread(
                [&](int cell, Tile /*tile*/) { return cell == also || std::ranges::binary_search(opened, cell); },
                Reach::KeysAreNeverUsedUp);
            m_budget.spend(std::ssize(m_reach.nodes()));
            return m_reach.contacts();
        };
        const int contacts = contactsWith(0);
        area.pieces = m_reach.pieces();
        for (const int cell : area.pieces) {
            const Tile tile = m_start.groundAt(cell);
            if (isObstacle(tile) && tile != Boss && cell != m_goal && !std::ranges::binary_search(opened, cell) &&
                !m_budget.isUsedUp() && (tile == Chest || tile == Shrine || contactsWith(cell) > contacts))
                area.events.push_back(cell);
        }
        return area;
    }

    /// Adds a stage in which the hero has all that lies in `pieces`, and what the chests and shrines in `used` give.
    void addStage(Schedule& schedule, const std::vector<int>& pieces, const std::vector<int>& used, int phase) const {
        Stage stage{.hero = m_start.hero(), .phase = phase};
        stage.hero.level += phase;
        if (phase > 0)
            stage.hero.health = stage.hero.fullHealth();
        const auto index = static_cast<int>(schedule.stages.size());
        for (const int cell : pieces) {
            const Tile tile = m_start.groundAt(cell);
            const bool isUsed = std::ranges::count(used, cell) > 0;
            const Tile gear = tile == Chest && isUsed ? m_start.board().lootOf(cell) : tile;
            stage.hero.weapons += gear == Weapon ? 1 : 0;
            stage.hero.armour += gear == Armour ? 1 : 0;
            stage.hero.shrines += tile == Shrine && isUsed ? 1 : 0;
            stage.potions += tile == Potion ? 1 : 0;
            if (isGear(tile) || isKey(tile))
                stage.items.push_back(cell);
            const int thing = m_start.board().thingAt(cell);
            if (isEnemy(tile) && (tile != Boss || cell == m_goal) &&
                std::ranges::count(schedule.foes, thing, &Foe::thing) == 0)
                schedule.foes.push_back({thing, tile, m_start.entities()[thing], index});
        }
        // A stalker may come to the hero from anywhere, and traps may do all the work.
        for (size_t next = 0; index == 0 && next < m_start.stalkers().size(); ++next) {
            const int thing = m_start.stalkers()[next].thing;
            schedule.foes.push_back({thing, Stalker, m_hasTraps ? EntityState{1} : m_start.entities()[thing]});
        }
        schedule.stages.push_back(std::move(stage));
    }

    bool canGainLevel(const Schedule& schedule) {
        int experience = m_start.hero().experience;
        for (const Foe& foe : schedule.foes)
            experience += statsOf(foe.tile).experience;
        const Hero& hero = schedule.stages.back().hero;
        return !hero.isAtTopLevel() && experience >= balance::experienceFor.at(hero.level);
    }

    /// A guard that is out of the way is dead, so its experience cannot be put off. The level then comes first.
    bool forcesLevel(const std::vector<int>& opened, Hero hero) const {
        int experience = 0;
        for (const int cell : opened)
            experience += statsOf(m_start.groundAt(cell)).experience;
        return hero.gainExperience(experience);
    }

    static bool isTooLong(const Schedule& schedule) {
        return std::ssize(schedule.stages) > mostStages || schedule.stages.back().phase >= mostPhases;
    }

    /// Whether the schedule, ended by beating the goal, is proved to have no plan.
    bool rulesOut(Schedule schedule, const std::function<bool(const Schedule&, const FightPlan&)>& take) {
        const int goal = m_start.board().thingAt(m_goal);
        std::ranges::find(schedule.foes, goal, &Foe::thing)->deadline = static_cast<int>(schedule.stages.size()) - 1;
        // The goal has the most ways to be struck, so it comes last and fills what health the others leave.
        std::ranges::stable_sort(schedule.foes, {}, [goal](const Foe& foe) {
            return std::tuple(foe.thing == goal, !foe.deadline, -statsOf(foe.tile).experience);
        });
        std::optional<int> shortfall;
        m_budget.lend(m_effort.steps, [&](Budget& part) {
            shortfall = searchStrikes(m_start.board(), schedule, part,
                                      [&](const FightPlan& plan) { return take(schedule, plan); });
        });
        m_shortfall = std::min(m_shortfall, shortfall.value_or(m_shortfall));
        return shortfall.has_value();
    }

    /// Whether the hero loses after these stages even if all else then comes for nothing.
    bool isHopeless(Schedule schedule, const std::vector<int>& opened, int phase) {
        const auto chests = std::ranges::count_if(m_everything, [&](int cell) {
            return m_start.groundAt(cell) == Chest && !std::ranges::binary_search(opened, cell);
        });
        static_assert(balance::chestHealing <= balance::potion);
        const int before = m_shortfall;
        for (bool goesOn = true; goesOn; goesOn = canGainLevel(schedule)) {
            addStage(schedule, m_everything, m_everything, phase++);
            schedule.stages.back().potions += static_cast<int>(chests);
            if (isTooLong(schedule) || !rulesOut(schedule, [](const Schedule&, const FightPlan&) { return true; })) {
                m_shortfall = before;
                return false;
            }
        }
        return true;
    }

    void tryToFinish(const Schedule& schedule) {
        int played = 0;
        const bool isRuledOut = rulesOut(schedule, [&](const Schedule& sorted, const FightPlan& plan) {
            if (m_playsPlans)
                m_win = playPlan(m_start, sorted, plan, m_router, m_budget);
            return !m_playsPlans || m_win || ++played == m_effort.plansPlayed;
        });
        m_isProof = m_isProof && isRuledOut;
    }

    void explore(Schedule schedule, const std::vector<int>& opened, int phase) {
        const Area& area = areaOf(opened);
        if (isDone() || (!area.events.empty() && isHopeless(schedule, opened, phase)))
            return;
        addStage(schedule, area.pieces, opened, phase);
        m_budget.spend(std::ssize(area.pieces) * std::ssize(schedule.stages));
        if (isTooLong(schedule)) {
            m_isProof = false;
            return;
        }
        if (std::ranges::count(area.pieces, m_goal) > 0)
            tryToFinish(schedule);
        for (const int cell : area.events) {
            if (isDone())
                return;
            std::vector<int> more = opened;
            more.insert(std::ranges::upper_bound(more, cell), cell);
            if (!forcesLevel(more, schedule.stages.back().hero))
                explore(endedBy(schedule, cell), more, phase);
        }
        if (!isDone() && canGainLevel(schedule))
            explore(schedule, opened, phase + 1);
    }

    Schedule endedBy(Schedule schedule, int cell) const {
        const Tile tile = m_start.groundAt(cell);
        Stage& stage = schedule.stages.back();
        stage.opened = cell;
        stage.toll = tile == Trap ? balance::trapDamage : tile == Shrine ? balance::shrineCost : 0;
        stage.healing = tile == Chest ? balance::chestHealing : 0;
        if (isEnemy(tile))
            std::ranges::find(schedule.foes, m_start.board().thingAt(cell), &Foe::thing)->deadline =
                static_cast<int>(schedule.stages.size()) - 1;
        return schedule;
    }

    const Run& m_start;
    int m_goal;
    bool m_playsPlans;
    Budget& m_budget;
    Reach m_reach;
    Router m_router;
    bool m_hasTraps;
    std::vector<int> m_everything;
    std::map<std::vector<int>, Area> m_areas;
    PlannerEffort m_effort;
    std::optional<QList<Direction>> m_win;
    bool m_isProof = true;
    int m_shortfall = CostBounds::endless;
};

} // namespace

bool suitsPlanner(const Run& run, const std::vector<int>& things) {
    const auto tileOf = [&](int thing) { return run.board().at(run.board().things()[thing]); };
    return std::ssize(things) <= mostPlannedThings && std::ranges::count(run.board().tiles(), Boss) == 1 &&
           std::ranges::count(things, Boss, tileOf) == 1 &&
           std::ranges::count_if(things, isEnemy, tileOf) <= mostPlannedEnemies;
}

SearchResult planWin(const Run& start, Budget& budget) {
    return FightPlanner(start, bossOf(start.board()), true, budget).search();
}

std::optional<int> shortfallAgainst(const Run& start, int enemy, Budget& budget) {
    const SearchResult result = FightPlanner(start, enemy, false, budget).search();
    return result.verdict == Verdict::Unwinnable ? std::optional(result.shortfall) : std::nullopt;
}

} // namespace lc::dungeon
