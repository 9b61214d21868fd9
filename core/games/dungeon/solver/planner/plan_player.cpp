#include "core/games/dungeon/solver/planner/plan_player.h"

#include "core/games/dungeon/solver/planner/strike_order.h"
#include "core/games/dungeon/solver/recorded_run.h"

namespace lc::dungeon {
namespace {

/// Each function that gives a bool gives false where the plan has failed.
class PlanPlayer {
public:
    PlanPlayer(const Run& start, const Schedule& schedule, const FightPlan& plan, Router& router, Budget& budget)
        : m_played{start}, m_schedule(schedule), m_plan(plan), m_router(router), m_budget(budget) {}

    std::optional<QList<Direction>> play() {
        for (int stage = 0; stage < std::ssize(m_schedule.stages); ++stage) {
            if (!collectItems(stage) || !wound(stage) || !end(stage))
                break;
        }
        return run().outcome() == Outcome::Won ? std::optional(m_played.directions) : std::nullopt;
    }

private:
    using IsGoal = std::function<bool(int cell)>;

    const Run& run() const { return m_played.run; }
    bool lives(int thing) const { return run().entities()[thing].left > 0; }

    /// Of a thing that is still there.
    int cellOf(int thing) const {
        const auto stalker = std::ranges::find(run().stalkers(), thing, &StalkerState::thing);
        return stalker == run().stalkers().end() ? run().board().things()[thing] : stalker->cell;
    }

    std::optional<Route> routeTo(const IsGoal& isGoal, bool isOverItems) {
        std::optional<Route> found;
        const auto tileAt = [&](int cell) {
            const Tile tile = run().tileAt(cell);
            return isOverItems && isItem(tile) && !isGoal(cell) ? Tile{Empty} : tile;
        };
        m_router.spread(run(), tileAt, [&](const Route& route) {
            if (!isGoal(route.cell))
                return true;
            // Whoever is hit while standing on a potion drinks it.
            const bool isOnPotion = run().groundAt(cellOfNode(route.from)) == Potion;
            if (!found || !isOnPotion)
                found = route;
            return isOnPotion;
        });
        m_budget.spend(2 * m_router.nodesEntered() + 4);
        return found;
    }

    /// Walks up to the nearest goal, opening doors if it must, and gives the way into it.
    std::optional<Direction> goTo(const IsGoal& isGoal) {
        constexpr int mostWalks = 12;
        const IsGoal isUsableDoor = [this](int cell) {
            return isLock(run().tileAt(cell)) && canUse(run().hero(), run().tileAt(cell));
        };
        for (int walks = 0; walks < mostWalks && !run().isOver(); ++walks) {
            std::optional<Route> route = routeTo(isGoal, false);
            route = route ? route : routeTo(isGoal, true);
            route = route ? route : routeTo(isUsableDoor, true);
            // Traps may be what bars a hero who is weak.
            route = route ? route : routeTo(potions(), false);
            if (!route)
                break;
            if (!m_played.walk(m_router, *route, false))
                continue;
            if (isGoal(route->cell))
                return route->direction;
            if (!isEnemy(run().tileAt(route->cell)))
                m_played.step(route->direction);
        }
        return std::nullopt;
    }

    IsGoal potions() const {
        return [this](int cell) { return run().tileAt(cell) == Potion; };
    }

    bool use(const IsGoal& isGoal) {
        const std::optional<Direction> direction = goTo(isGoal);
        if (!direction || !m_budget.spend())
            return false;
        m_played.step(*direction);
        return !run().isOver();
    }

    bool drink() { return run().hero().isHurt() && use(potions()); }

    /// One strike at the nearest of these things that would not answer fatally, or else a potion.
    bool strikeOneOf(const std::vector<int>& things) {
        if (const std::optional<Direction> stalker = stalkerBeside(run()); stalker && m_played.fight(*stalker) > 0)
            return !run().isOver();
        std::vector<int> safe;
        std::ranges::copy_if(things, std::back_inserter(safe),
                             [&](int thing) { return !isFatalToStrike(run(), cellOf(thing)); });
        if (safe.empty())
            return drink();
        const std::optional<Direction> direction = goTo([&](int cell) {
            return std::ranges::any_of(safe, [&](int thing) { return lives(thing) && cellOf(thing) == cell; });
        });
        if (!direction || !m_budget.spend())
            return false;
        // A trap on the way may have made it fatal after all.
        if (isFatalToStrike(run(), run().board().beside(run().cell(), *direction)))
            return drink();
        m_played.step(*direction);
        return !run().isOver();
    }

    bool kill(int thing) {
        while (lives(thing)) {
            if (!strikeOneOf({thing}))
                return false;
        }
        return true;
    }

    bool collectItems(int stage) {
        const std::vector<int>& items = m_schedule.stages[stage].items;
        const IsGoal isWanted = [&](int cell) {
            return isItem(run().tileAt(cell)) && std::ranges::count(items, cell) > 0;
        };
        while (std::ranges::any_of(items, isWanted) && use(isWanted)) {
        }
        return !run().isOver();
    }

    /// The answers to the strikes at a foe that are still to be made by the end of a stage.
    std::vector<int> answersDue(size_t index, int stage) const {
        const Foe& foe = m_schedule.foes[index];
        const Board& board = run().board();
        const auto strikes = std::ranges::count_if(m_plan[index].strikes, [&](int when) { return when <= stage; });
        std::vector<int> answers;
        for (int exchange = run().entities()[foe.thing].exchanges;
             lives(foe.thing) && exchange < foe.state.exchanges + strikes; ++exchange) {
            const CombatRolls dice(board.seed(), board.pointOf(board.things()[foe.thing]), exchange);
            answers.push_back(dice.counterattack(run().hero().damageFrom(statsOf(foe.tile))));
        }
        return answers;
    }

    bool wound(int stage) {
        std::vector<std::vector<int>> answers;
        for (size_t index = 0; index < m_plan.size(); ++index)
            answers.push_back(answersDue(index, stage));
        for (const int next : orderWithoutWaste(run().hero(), answers, m_budget)) {
            if (next == drinkNow ? !drink()
                                 : !answersDue(next, stage).empty() && !strikeOneOf({m_schedule.foes[next].thing}))
                return false;
        }
        for (;;) {
            std::vector<int> due;
            for (size_t index = 0; index < m_plan.size(); ++index) {
                if (!answersDue(index, stage).empty())
                    due.push_back(m_schedule.foes[index].thing);
            }
            if (due.empty() || !strikeOneOf(due))
                return due.empty();
        }
    }

    bool end(int stage) {
        const int cell = m_schedule.stages[stage].opened;
        if (stage + 1 == std::ssize(m_schedule.stages))
            return kill(m_schedule.foes.back().thing);
        if (cell == 0)
            return gainLevel(stage);
        const Tile tile = run().groundAt(cell);
        if (isEnemy(tile))
            return kill(run().board().thingAt(cell));
        if (tile != Chest && tile != Shrine)
            return true;
        return (canUse(run().hero(), tile) || drink()) && use([cell](int met) { return met == cell; });
    }

    /// With the most experience first, so that a small kill does not let a large one skip a level.
    bool gainLevel(int stage) {
        std::vector<const Foe*> ready;
        for (size_t index = 0; index < m_plan.size(); ++index) {
            if (m_plan[index].killStage.value_or(mostStages) <= stage)
                ready.push_back(&m_schedule.foes[index]);
        }
        std::ranges::stable_sort(ready, std::greater(), [](const Foe* foe) { return statsOf(foe->tile).experience; });
        return std::ranges::all_of(ready, [&](const Foe* foe) {
            return run().hero().level > m_schedule.stages[stage].hero.level || kill(foe->thing);
        });
    }

    RecordedRun m_played;
    const Schedule& m_schedule;
    const FightPlan& m_plan;
    Router& m_router;
    Budget& m_budget;
};

} // namespace

std::optional<QList<Direction>> playPlan(const Run& start, const Schedule& schedule, const FightPlan& plan,
                                         Router& router, Budget& budget) {
    return PlanPlayer(start, schedule, plan, router, budget).play();
}

} // namespace lc::dungeon
