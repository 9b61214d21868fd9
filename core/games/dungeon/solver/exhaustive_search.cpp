#include "core/games/dungeon/solver/exhaustive_search.h"

#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/solver/path_finder.h"
#include "core/games/dungeon/solver/reach.h"
#include "core/games/dungeon/solver/recorded_run.h"
#include "core/games/dungeon/solver/search_tree.h"

#include <QByteArray>
#include <QHash>

namespace lc::dungeon {
namespace {

constexpr qint64 mostBytes = qint64{256} * 1024 * 1024;
constexpr qint64 bytesBesideEntities = 240;

bool isPlainFloor(Tile tile) {
    return tile == Empty || tile == Door;
}

/// A number for each cell, shared by those that plain floor joins. Where in such a zone the hero stands changes nothing
/// but the turn, unless there are stalkers.
std::vector<int> zonesOf(const Board& board, PathFinder& finder) {
    std::vector<int> zones(static_cast<size_t>(board.cellCount()));
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (zones[cell] != 0)
            continue;
        zones[cell] = cell;
        if (!isPlainFloor(board.at(cell)))
            continue;
        finder.spread(cell, [&](const Approach& next) {
            return isPlainFloor(board.at(next.cell)) ? PathFinder::Enter : PathFinder::Avoid;
        });
        for (const int joined : finder.entered())
            zones[joined] = cell;
    }
    return zones;
}

/// Whether a step to a cell would wake or move no stalker.
bool isQuiet(const Run& run, int cell) {
    const int rows = balance::sight * (run.board().stride() + 1);
    const auto from = [&](int first) {
        return std::ranges::lower_bound(run.stalkers(), first, {}, &StalkerState::cell);
    };
    return std::none_of(from(cell - rows), from(cell + rows + 1), [&](const StalkerState& stalker) {
        const int range = stalker.isAwake ? balance::sight : balance::wakingDistance;
        return (run.board().pointOf(stalker.cell) - run.board().pointOf(cell)).squaredLength() <= range * range;
    });
}

class ExhaustiveSearch {
public:
    ExhaustiveSearch(const Run& start, Budget& budget)
        : m_finder(start.board()), m_zones(zonesOf(start.board(), m_finder)), m_things(thingsInReach(start)),
          m_boss(bossOf(start.board())), m_budget(budget),
          m_stateBytes(bytesBesideEntities + 2 * std::ssize(start.entities()) * qint64{sizeof(EntityState)} +
                       2 * std::ssize(start.stalkers()) * qint64{sizeof(StalkerState)}) {
        m_open.push_back({start, SearchTree::root});
    }

    SearchResult search() {
        while (!m_open.empty()) {
            std::ranges::pop_heap(m_open, {}, &OpenState::promise);
            const OpenState state = std::move(m_open.back());
            m_open.pop_back();
            if (m_mostHealth.value(keyOf(state.run)) > state.run.hero().health)
                continue;
            for (const Approach& move : movesOf(state.run)) {
                if (!m_budget.spend(m_stateBytes / 8) || m_bytes > mostBytes)
                    return {};
                Run next = state.run;
                next.skipTo(move.from, move.steps);
                next.step(move.direction);
                if (next.outcome() == Outcome::Won)
                    return {Verdict::Winnable, m_tree.directionsTo(state.leg) + m_finder.directionsOf(move)};
                if (!next.isOver() && shortfallWithEverything(next, m_things) <= 0)
                    keep(std::move(next), state.leg, move);
            }
        }
        return {Verdict::Unwinnable};
    }

private:
    struct OpenState {
        Run run;
        int leg = SearchTree::root;
        /// The highest is looked at first.
        int promise = 0;
    };

    /// Every turn in which something happens, after a walk on which nothing does.
    std::vector<Approach> movesOf(const Run& run) {
        std::vector<Approach> moves;
        m_finder.spread(run.cell(), [&](const Approach& approach) {
            const Tile tile = run.tileAt(approach.cell);
            if (run.walksOver(tile) && isQuiet(run, approach.cell))
                return PathFinder::Enter;
            if (!isSolid(tile) && canUse(run.hero(), tile))
                moves.push_back(approach);
            return PathFinder::Avoid;
        });
        m_budget.spend(std::ssize(m_finder.entered()) * (run.stalkers().empty() ? 1 : 4));
        // The walk above never comes back to the hero's own cell, but stepping off a switch or a portal and on again
        // works it, and a step back to floor may be what a stalker answers.
        if (const Tile own = run.board().at(run.cell()); own == Switch || own == Portal || !isQuiet(run, run.cell())) {
            for (const Direction direction : allDirections) {
                const int beside = run.board().beside(run.cell(), direction);
                if (m_finder.hasEntered(beside) && !(isBlock(own) && blockWhen(run.isSwitched(), own) == BlockUp))
                    moves.push_back({beside, oppositeOf(direction), run.cell(), 1});
            }
        }
        // Gear is never worse where the way back is free: whoever has it can leave out strikes until the enemy is meant
        // to fall. Stalkers count those turns.
        if (run.stalkers().empty() && isPlainFloor(run.groundAt(run.cell()))) {
            const auto gear =
                std::ranges::find_if(moves, [&](const Approach& move) { return isGear(run.tileAt(move.cell)); });
            if (gear != moves.end())
                return {*gear};
        }
        return moves;
    }

    static Direction oppositeOf(Direction direction) {
        return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
    }

    /// All of a run but its health and turn: the hero's other figures follow from what is gone.
    QByteArray keyOf(const Run& run) const {
        QByteArray key(reinterpret_cast<const char*>(run.entities().data()),
                       std::ssize(run.entities()) * qsizetype{sizeof(EntityState)});
        const auto add = [&key](int number) { key.append(reinterpret_cast<const char*>(&number), sizeof number); };
        add(nodeOf(run.stalkers().empty() ? m_zones[run.cell()] : run.cell(), run.isSwitched()));
        for (const StalkerState& stalker : run.stalkers()) {
            add(nodeOf(stalker.cell, stalker.isAwake));
            add(stalker.thing);
        }
        return key;
    }

    void keep(Run run, int after, const Approach& move) {
        int& most = m_mostHealth[keyOf(run)];
        if (run.hero().health <= most)
            return;
        most = run.hero().health;
        m_bytes += m_stateBytes + move.steps;
        const int promise = promiseOf(run);
        m_open.push_back({std::move(run), m_tree.add(after, m_finder.directionsOf(move)), promise});
        std::ranges::push_heap(m_open, {}, &OpenState::promise);
    }

    /// In sixteenths of a point of health.
    int promiseOf(const Run& run) const {
        constexpr int perExperience = 64;
        constexpr int perPotion = 14 * balance::potion;
        const Hero& hero = run.hero();
        int promise = 16 * hero.health + perExperience * hero.experience - run.tick() -
                      roughCost(hero, statsOf(Boss), run.entityAt(m_boss).left) * 5 / 4;
        for (const int thing : m_things) {
            const Tile tile = run.board().at(run.board().things()[thing]);
            if (const int left = run.entities()[thing].left; left > 0)
                promise += tile == Potion ? perPotion : isKey(tile) ? -perPotion : tile == Boss ? 0 : -4 * left;
        }
        return promise;
    }

    PathFinder m_finder;
    std::vector<int> m_zones;
    std::vector<int> m_things;
    int m_boss;
    Budget& m_budget;
    qint64 m_stateBytes;
    qint64 m_bytes = 0;
    SearchTree m_tree;
    /// More health is never worse, so only the most of each state is kept.
    QHash<QByteArray, int> m_mostHealth;
    std::vector<OpenState> m_open;
};

} // namespace

std::vector<int> thingsInReach(const Run& run) {
    Reach reach(run);
    reach.spreadPastObstacles();
    std::vector<int> things;
    for (const int cell : reach.pieces()) {
        if (isThing(run.groundAt(cell)))
            things.push_back(run.board().thingAt(cell));
    }
    for (const StalkerState& stalker : run.stalkers())
        things.push_back(stalker.thing);
    return things;
}

Hero heroWithEverything(const Run& run, const std::vector<int>& things) {
    const Board& board = run.board();
    Hero best = run.hero();
    int health = best.health;
    for (const int thing : things) {
        const int cell = board.things()[thing];
        const Tile tile = run.entities()[thing].left > 0 ? board.at(cell) : Tile{Empty};
        const Tile gear = tile == Chest ? board.lootOf(cell) : tile;
        best.weapons += gear == Weapon ? 1 : 0;
        best.armour += gear == Armour ? 1 : 0;
        best.shrines += tile == Shrine ? 1 : 0;
        health += tile == Potion ? balance::potion : tile == Chest ? balance::chestHealing : 0;
        if (isEnemy(tile))
            best.gainExperience(statsOf(tile).experience);
    }
    for (Hero levelled = run.hero(); levelled.level < best.level; health += levelled.fullHealth() - 1)
        ++levelled.level;
    best.health = health;
    return best;
}

int shortfallWithEverything(const Run& run, const std::vector<int>& things) {
    const Board& board = run.board();
    const Hero best = heroWithEverything(run, things);
    int least = std::numeric_limits<int>::max();
    for (const int thing : things) {
        const int cell = board.things()[thing];
        if (board.at(cell) != Boss)
            continue;
        int taken = 0;
        EntityState boss = run.entities()[thing];
        for (int left = boss.left; left > 0;) {
            const CombatRolls dice(board.seed(), board.pointOf(cell), boss.exchanges++);
            left -= dice.strike(best.damage());
            taken += left > 0 ? dice.counterattack(best.damageFrom(statsOf(Boss))) : 0;
        }
        least = std::min(least, taken + 1 - best.health);
    }
    return least;
}

SearchResult searchEverything(const Run& start, Budget& budget) {
    return ExhaustiveSearch(start, budget).search();
}

} // namespace lc::dungeon
