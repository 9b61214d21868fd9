#include "core/games/dungeon/vault/proving_player.h"

#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/solver/path_finder.h"
#include "core/level/limits.h"

namespace lc::dungeon {
namespace {

constexpr int mostProofTurns = limits::maxReplaySeconds * turnsPerSecond;
/// A run that needs more is going round in circles.
constexpr int goalsPerThing = 8;
constexpr int healthKeptAtShrine = 16;

class ProvingPlayer {
public:
    explicit ProvingPlayer(const std::shared_ptr<const Board>& board) : m_run(board), m_finder(*board) {}

    std::optional<QList<Direction>> play(const Cancellation& cancellation) {
        for (auto goals = goalsPerThing * std::ssize(m_run.entities()); goals > 0 && !m_run.isOver(); --goals) {
            const std::optional<Approach> goal = chooseGoal();
            if (!goal || m_run.tick() > mostProofTurns || cancellation.isCancelled())
                break;
            goFor(*goal);
        }
        return m_run.outcome() == Outcome::Won && m_run.tick() <= mostProofTurns ? std::optional(m_steps)
                                                                                 : std::nullopt;
    }

private:
    /// The nearest of each that can be walked to.
    struct Choices {
        /// What costs nothing. The search ends at one.
        std::optional<Approach> gain;
        std::optional<Approach> lever;
        std::optional<Approach> potion;
        std::optional<Approach> portal;
        /// The cheapest experience, among the safe fights and among all.
        std::optional<Approach> safeFight;
        std::optional<Approach> anyFight;
    };

    const Hero& hero() const { return m_run.hero(); }
    const EnemyStats& statsAt(int cell) const { return statsOf(m_run.tileAt(cell)); }
    int costAt(int cell) const { return roughCost(hero(), statsAt(cell), m_run.entityAt(cell).left); }
    bool survivesBlow(int cell) const { return hero().health > hero().damageFrom(statsAt(cell)).high; }
    bool isSafe(int cell) const { return survivesBlow(cell) && costAt(cell) * 4 / 3 < 16 * hero().health; }

    bool isGain(int cell) const {
        const Tile tile = m_run.tileAt(cell);
        return isGear(tile) || isKey(tile) || tile == Chest || (isLock(tile) && hero().keys.at(colourOf(tile)) > 0) ||
               (tile == Shrine && hero().health >= balance::shrineCost + healthKeptAtShrine) ||
               (tile == Boss && isSafe(cell));
    }

    void keepCheaper(std::optional<Approach>& best, const Approach& fight) const {
        if (!best ||
            costAt(fight.cell) * statsAt(best->cell).experience < costAt(best->cell) * statsAt(fight.cell).experience)
            best = fight;
    }

    Choices lookAround() {
        Choices choices;
        m_finder.spread(m_run.cell(), [&](const Approach& approach) {
            const Tile tile = m_run.tileAt(approach.cell);
            if (m_run.walksOver(tile))
                return PathFinder::Enter;
            if (isGain(approach.cell)) {
                choices.gain = approach;
                return PathFinder::Stop;
            }
            if (isEnemy(tile)) {
                keepCheaper(choices.anyFight, approach);
                if (isSafe(approach.cell))
                    keepCheaper(choices.safeFight, approach);
            } else if (tile == Switch && !m_run.isSwitched()) {
                choices.lever = choices.lever.value_or(approach);
            } else if (tile == Potion) {
                choices.potion = choices.potion.value_or(approach);
            } else if (tile == Portal) {
                choices.portal = choices.portal.value_or(approach);
            }
            return PathFinder::Avoid;
        });
        return choices;
    }

    std::optional<Approach> chooseGoal() {
        const Choices choices = lookAround();
        for (const std::optional<Approach>& goal : {choices.gain, choices.lever, choices.safeFight}) {
            if (goal)
                return goal;
        }
        const bool isInDanger = choices.anyFight && !survivesBlow(choices.anyFight->cell);
        if (choices.potion && (isInDanger || hero().fullHealth() - hero().health >= balance::potion))
            return choices.potion;
        // It looks beyond the portal, and comes back, before it takes a risk.
        if (choices.portal && m_jumpsInARow < (choices.anyFight ? 2 : 3))
            return choices.portal;
        return choices.anyFight;
    }

    Events step(Direction direction) {
        m_steps.append(direction);
        return m_run.step(direction);
    }

    /// True if there was one.
    bool fightStalkers() {
        bool hasFought = false;
        for (const Direction direction : allDirections) {
            while (!m_run.isOver() && m_run.stalkerAt(m_run.board().beside(m_run.cell(), direction)) != nullptr) {
                step(direction);
                hasFought = true;
            }
        }
        return hasFought;
    }

    void goFor(const Approach& goal) {
        const Tile tile = m_run.tileAt(goal.cell);
        m_jumpsInARow = tile == Portal ? m_jumpsInARow + 1 : 0;
        for (const Direction direction : m_finder.directionsTo(goal.from)) {
            if (fightStalkers() || m_run.isOver())
                return;
            step(direction);
        }
        if (fightStalkers() || m_run.isOver())
            return;
        // Off the other portal, so that it can be entered again.
        if (step(goal.direction).teleported && !m_run.isOver())
            step(goal.direction);
        while (!m_run.isOver() && isEnemy(tile) && m_run.tileAt(goal.cell) == tile && survivesBlow(goal.cell) &&
               m_run.cell() == goal.from)
            step(goal.direction);
    }

    Run m_run;
    PathFinder m_finder;
    QList<Direction> m_steps;
    int m_jumpsInARow = 0;
};

} // namespace

std::optional<QList<Direction>> playToWin(const std::shared_ptr<const Board>& board, const Cancellation& cancellation) {
    return ProvingPlayer(board).play(cancellation);
}

} // namespace lc::dungeon
