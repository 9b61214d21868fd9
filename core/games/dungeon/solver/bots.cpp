#include "core/games/dungeon/solver/bots.h"

#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/rules/known_map.h"
#include "core/games/dungeon/solver/path_finder.h"

namespace lc::dungeon {
namespace {

class CarefulBot {
public:
    CarefulBot(const std::shared_ptr<const Board>& board, Budget& budget)
        : m_run(board), m_known(m_run), m_finder(*board), m_budget(budget) {}

    QList<Direction> play() {
        while (!m_run.isOver() && !m_budget.isUsedUp() && act()) {
        }
        return m_directions;
    }

private:
    /// What the bot can get to without a fight.
    struct Targets {
        /// Gear, or the edge of the fog.
        std::optional<Approach> nextGoal;
        std::optional<Approach> potion;
        /// One with more to see behind it.
        std::optional<Approach> blockingPotion;
        std::optional<Approach> boss;
        QList<Approach> monsters;
    };

    bool act() {
        const Targets found = findTargets();
        if (found.nextGoal) {
            follow(*found.nextGoal);
            return true;
        }
        const std::optional<Approach> enemy = chooseEnemy(found);
        if (found.blockingPotion || (found.potion && (!enemy || wantsPotionBefore(*enemy))))
            follow(found.blockingPotion ? *found.blockingPotion : *found.potion);
        else if (enemy)
            fight(isRisky(*enemy) ? safest(found, *enemy) : *enemy);
        return enemy || found.potion;
    }

    Targets findTargets() {
        Targets found;
        m_finder.spread(m_run.cell(), [&](const Approach& approach) {
            const Tile tile = m_known.tileAt(approach.cell);
            if (m_run.walksOver(tile))
                return PathFinder::Enter;
            if (tile == Unseen || isGear(tile)) {
                found.nextGoal = approach;
                return PathFinder::Stop;
            }
            if (tile == Potion && !found.potion)
                found.potion = approach;
            else if (tile == Boss && !found.boss)
                found.boss = approach;
            else if (isEnemy(tile) && tile != Boss)
                found.monsters.append(approach);
            return PathFinder::Avoid;
        });
        m_budget.spend(static_cast<qint64>(m_finder.entered().size()));
        if (!found.nextGoal && found.potion && blocksPath(found.potion->cell))
            found.blockingPotion = found.potion;
        return found;
    }

    bool blocksPath(int cell) const {
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            const int next = m_run.board().beside(cell, direction);
            return m_run.walksOver(m_known.tileAt(next)) && !m_finder.hasEntered(next);
        });
    }

    const EnemyStats& statsAt(const Approach& enemy) const { return statsOf(m_known.tileAt(enemy.cell)); }
    int healthAt(const Approach& enemy) const { return m_run.entityAt(enemy.cell).left; }
    int costOf(const Approach& enemy) const { return roughCost(m_run.hero(), statsAt(enemy), healthAt(enemy)); }
    bool isRisky(const Approach& enemy) const { return risksDeath(m_run.hero(), statsAt(enemy), healthAt(enemy)); }

    std::optional<Approach> chooseEnemy(const Targets& found) const {
        const Hero& hero = m_run.hero();
        if (found.boss && costOf(*found.boss) * 3 / 2 < 16 * hero.health)
            return found.boss;
        int experienceInSight = 0;
        for (const int cell : m_known.seenThings())
            experienceInSight += isEnemy(m_known.tileAt(cell)) ? statsOf(m_known.tileAt(cell)).experience : 0;
        const bool canLevelUp = hero.wouldLevelUpBy(experienceInSight);

        std::optional<Approach> best;
        int lowest = 0;
        for (const Approach& monster : found.monsters) {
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

    bool wantsPotionBefore(const Approach& enemy) const {
        const Hero& hero = m_run.hero();
        // Before a monster it waits, since a new level may heal for nothing.
        return isRisky(enemy) ||
               (m_known.tileAt(enemy.cell) == Boss && hero.fullHealth() - hero.health >= balance::potion);
    }

    /// With no potion left: the fight that it most likely survives.
    Approach safest(const Targets& found, Approach best) const {
        for (const Approach& monster : found.monsters) {
            if (std::pair(isRisky(monster), costOf(monster)) < std::pair(isRisky(best), costOf(best)))
                best = monster;
        }
        return best;
    }

    void step(Direction direction) {
        constexpr int costOfRevealing = 12;
        m_run.step(direction);
        m_known.reveal(m_run);
        m_directions.append(direction);
        m_budget.spend(costOfRevealing);
    }

    /// Until the cell is no longer what it was: taken, or revealed.
    void follow(const Approach& approach) {
        const Tile sought = m_known.tileAt(approach.cell);
        for (const Direction direction : m_finder.directionsOf(approach)) {
            if (m_known.tileAt(approach.cell) == sought)
                step(direction);
        }
    }

    void fight(const Approach& enemy) {
        for (const Direction direction : m_finder.directionsOf(enemy))
            step(direction);
        while (!m_run.isOver() && isEnemy(m_known.tileAt(enemy.cell)) && !isRisky(enemy))
            step(enemy.direction);
    }

    Run m_run;
    KnownMap m_known;
    PathFinder m_finder;
    Budget& m_budget;
    QList<Direction> m_directions;
};

} // namespace

QList<Direction> playCarefully(const std::shared_ptr<const Board>& board, Budget& budget) {
    return CarefulBot(board, budget).play();
}

QList<Direction> rushBoss(const std::shared_ptr<const Board>& board) {
    PathFinder finder(*board);
    QList<Direction> path;
    finder.spread(board->start(), [&](const Approach& approach) {
        if (board->at(approach.cell) != Boss)
            return isSolid(board->at(approach.cell)) ? PathFinder::Avoid : PathFinder::Enter;
        path = finder.directionsOf(approach);
        return PathFinder::Stop;
    });
    Run run(board);
    QList<Direction> directions;
    for (const Direction direction : std::as_const(path)) {
        for (bool stepped = false; !stepped && !run.isOver(); directions.append(direction))
            stepped = run.step(direction).stepped;
    }
    return directions;
}

} // namespace lc::dungeon
