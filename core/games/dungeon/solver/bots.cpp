#include "core/games/dungeon/solver/bots.h"

#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/rules/known_map.h"
#include "core/games/dungeon/solver/recorded_run.h"

#include <QSet>

namespace lc::dungeon {
namespace {

class CarefulBot {
public:
    CarefulBot(const std::shared_ptr<const Board>& board, Budget& budget)
        : m_run(board), m_known(m_run), m_router(*board), m_budget(budget) {}

    QList<Direction> play() {
        // It gives up in the end, or it could chase a stalker round a wall for ever.
        const int mostTurns = 1000 + 20 * m_run.board().cellCount();
        while (!m_run.isOver() && !m_budget.isUsedUp() && m_run.tick() < mostTurns && act()) {
        }
        return m_directions;
    }

private:
    /// What the bot can get to without a fight.
    struct Targets {
        /// Gear, a key, a door that it can open, a chest, a shrine that it can afford, or the edge of the fog.
        std::optional<Route> nextGoal;
        std::optional<Route> potion;
        /// One with more to see behind it.
        std::optional<Route> blockingPotion;
        std::optional<Route> boss;
        QList<Route> monsters;
    };

    bool act() {
        if (const std::optional<Direction> stalker = stalkerBeside(m_run)) {
            const Route enemy{.direction = *stalker, .cell = m_run.board().beside(m_run.cell(), *stalker)};
            // In danger it looks for a potion first, and runs there.
            if (!isRisky(enemy)) {
                fight(enemy);
                return true;
            }
        }
        const Targets found = findTargets();
        if (stalkerBeside(m_run) && found.potion) {
            follow(*found.potion);
            return true;
        }
        if (found.nextGoal) {
            follow(*found.nextGoal);
            return true;
        }
        const std::optional<Route> enemy = chooseEnemy(found);
        if (found.blockingPotion || (found.potion && (!enemy || wantsPotionBefore(*enemy))))
            follow(found.blockingPotion ? *found.blockingPotion : *found.potion);
        else if (enemy)
            fight(isRisky(*enemy) ? safest(found, *enemy) : *enemy);
        return enemy || found.potion;
    }

    Targets findTargets() {
        Targets found;
        m_router.spread(
            m_run, [this](int cell) { return m_blockedPortals.contains(cell) ? Tile{Empty} : m_known.tileAt(cell); },
            [&](const Route& route) {
                const Tile tile = m_known.tileAt(route.cell);
                if (isGoal(tile) && !stalkerBeside(m_run)) {
                    found.nextGoal = route;
                    return false;
                }
                if (tile == Potion && !found.potion)
                    found.potion = route;
                else if (tile == Boss && !found.boss)
                    found.boss = route;
                else if (isEnemy(tile) && tile != Boss)
                    found.monsters.append(route);
                return true;
            });
        m_budget.spend(m_router.nodesEntered());
        if (!found.nextGoal && found.potion && blocksPath(found.potion->cell))
            found.blockingPotion = found.potion;
        return found;
    }

    bool isGoal(Tile tile) const {
        if (tile == Shrine)
            return m_run.hero().health >= 2 * balance::shrineCost || !m_run.hero().isHurt();
        return tile != Potion && !isEnemy(tile) && canUse(m_run.hero(), tile);
    }

    bool blocksPath(int cell) const {
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            const int next = m_run.board().beside(cell, direction);
            return m_run.walksOver(m_known.tileAt(next)) && !m_router.hasEntered(next);
        });
    }

    const EnemyStats& statsAt(const Route& enemy) const { return statsOf(m_known.tileAt(enemy.cell)); }
    int healthAt(const Route& enemy) const { return m_run.entityAt(enemy.cell).left; }
    int costOf(const Route& enemy) const { return roughCost(m_run.hero(), statsAt(enemy), healthAt(enemy)); }
    bool isRisky(const Route& enemy) const { return risksDeath(m_run.hero(), statsAt(enemy), healthAt(enemy)); }

    std::optional<Route> chooseEnemy(const Targets& found) const {
        const Hero& hero = m_run.hero();
        if (const std::optional<Direction> stalker = stalkerBeside(m_run))
            return Route{.direction = *stalker, .cell = m_run.board().beside(m_run.cell(), *stalker)};
        if (found.boss && costOf(*found.boss) * 3 / 2 < 16 * hero.health)
            return found.boss;
        int experienceInSight = 0;
        for (const int cell : m_known.seenThings())
            experienceInSight += isEnemy(m_known.tileAt(cell)) ? statsOf(m_known.tileAt(cell)).experience : 0;
        const bool canLevelUp = hero.wouldLevelUpBy(experienceInSight);

        std::optional<Route> best;
        int lowest = 0;
        for (const Route& monster : found.monsters) {
            const bool guards = blocksPath(monster.cell);
            if (found.boss && !guards && !canLevelUp)
                continue;
            // A guard may have gear behind it, which makes every later fight cheaper.
            const int effort = costOf(monster) + 2 * monster.steps;
            const int price = effort * (guards ? 4 : 16) / statsAt(monster).experience;
            if (!best || price < lowest) {
                best = monster;
                lowest = price;
            }
        }
        return best ? best : found.boss;
    }

    bool wantsPotionBefore(const Route& enemy) const {
        const Hero& hero = m_run.hero();
        // Before a monster it waits, since a new level may heal for nothing.
        return isRisky(enemy) ||
               (m_known.tileAt(enemy.cell) == Boss && hero.fullHealth() - hero.health >= balance::potion);
    }

    /// With no potion left: the fight that it most likely survives.
    Route safest(const Targets& found, Route best) const {
        for (const Route& monster : found.monsters) {
            if (std::pair(isRisky(monster), costOf(monster)) < std::pair(isRisky(best), costOf(best)))
                best = monster;
        }
        return best;
    }

    /// False if the bot must think again: it has found a trap or jumped, or a stalker has come up or has worked a
    /// switch.
    bool step(Direction direction) {
        constexpr int costOfRevealing = 12;
        const bool wasFollowed = stalkerBeside(m_run).has_value();
        const int trapsBefore = knownTrapsRound(m_run.board().beside(m_run.cell(), direction));
        const Events events = m_run.step(direction);
        m_known.reveal(m_run);
        m_directions.append(direction);
        m_budget.spend(costOfRevealing);
        if (events.stepped && !events.teleported && m_run.groundAt(m_run.cell()) == Portal)
            m_blockedPortals.insert(m_run.cell());
        return events.stepped && !m_run.isOver() && (wasFollowed || !stalkerBeside(m_run)) && !events.teleported &&
               !events.has(StalkerEvent::Switched) && knownTrapsRound(m_run.cell()) <= trapsBefore;
    }

    int knownTrapsRound(int cell) const {
        const Point middle = m_run.board().pointOf(cell);
        int traps = 0;
        for (int place = 0; place < 9 && m_run.board().rulesVersion() > 1; ++place)
            traps += m_known.tileAt(middle + Point(place % 3 - 1, place / 3 - 1)) == Trap ? 1 : 0;
        return traps;
    }

    /// Until the cell is no longer what it was: taken, or revealed.
    void follow(const Route& route) {
        const Tile sought = m_known.tileAt(route.cell);
        for (const Direction direction : m_router.walkOf(route) + QList{route.direction}) {
            if (m_known.tileAt(route.cell) != sought || !step(direction))
                return;
        }
    }

    void fight(const Route& enemy) {
        for (const Direction direction : m_router.walkOf(enemy)) {
            if (!step(direction))
                return;
        }
        step(enemy.direction);
        while (!m_run.isOver() && isEnemy(m_known.tileAt(enemy.cell)) && !isRisky(enemy))
            step(enemy.direction);
    }

    Run m_run;
    KnownMap m_known;
    Router m_router;
    /// Those that led nowhere, since a stalker stood on the partner.
    QSet<int> m_blockedPortals;
    Budget& m_budget;
    QList<Direction> m_directions;
};

/// The steps to the boss, through whatever stands on the way; or else to the nearest key or door that may help.
QList<Direction> nextRush(const Run& run, Router& router) {
    std::optional<Route> goal;
    const auto tileAt = [&](int cell) {
        const Tile tile = run.groundAt(cell);
        return isThing(tile) && tile != Boss && !isKey(tile) ? Tile{Empty} : tile;
    };
    router.spread(run, tileAt, [&](const Route& route) {
        const Tile tile = tileAt(route.cell);
        if (tile == Boss || (!goal && canUse(run.hero(), tile)))
            goal = route;
        return tile != Boss;
    });
    return goal ? router.walkOf(*goal) << goal->direction : QList<Direction>();
}

} // namespace

QList<Direction> playCarefully(const std::shared_ptr<const Board>& board, Budget& budget) {
    return CarefulBot(board, budget).play();
}

QList<Direction> rushBoss(const std::shared_ptr<const Board>& board) {
    // Each goal takes a walk over the whole board.
    const int mostGoals = std::clamp(2'000'000 / board->cellCount(), 1, 64);
    Router router(*board);
    RecordedRun played{Run(board)};
    for (int goals = 0; goals < mostGoals && !played.run.isOver(); ++goals) {
        const QList<Direction> path = nextRush(played.run, router);
        if (path.isEmpty())
            break;
        for (const Direction direction : path) {
            for (Events events; !events.stepped && !played.run.isOver();) {
                const Tile ahead = played.run.tileAt(board->beside(played.run.cell(), direction));
                if (isSolid(ahead) || !canUse(played.run.hero(), ahead))
                    return played.directions;
                events = played.step(direction);
            }
        }
    }
    return played.directions;
}

} // namespace lc::dungeon
