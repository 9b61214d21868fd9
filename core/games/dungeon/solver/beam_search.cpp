#include "core/games/dungeon/solver/beam_search.h"

#include "core/engine/random.h"
#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/solver/recorded_run.h"
#include "core/games/dungeon/solver/search_tree.h"

#include <QSet>

namespace lc::dungeon {
namespace {

constexpr int widestBeam = 96;
/// Of each kind of thing, only the nearest few are tried.
constexpr int choicesPerKind = 4;
/// What a key or an opened door is taken to be worth, in points of health.
constexpr int usualLockWorth = 12;

/// What a pass values, in sixteenths of a point of health.
struct BeamWeights {
    int width = 1;
    /// A point of healing that still lies about.
    int potion = 12;
    /// A point of the health that the next level will restore.
    int levelUpHealing = 12;
    /// Four turns.
    int turnCost = 1;
    /// Unless it is 0, it gives each door another worth, so that passes spend their keys differently.
    quint32 doorSeed = 0;
};

/// The cells that walls alone leave open from one, nearest first, and for each cell the steps to it.
struct OpenDistances {
    OpenDistances(const Board& board, int start) : cells{start}, steps(static_cast<size_t>(board.cellCount()), -1) {
        steps[start] = 0;
        for (size_t next = 0; next < cells.size(); ++next) {
            const int from = cells[next];
            const auto visit = [&](int cell) {
                if (steps[cell] < 0 && board.at(cell) != Wall) {
                    steps[cell] = steps[from] + 1;
                    cells.push_back(cell);
                }
            };
            for (const int side : board.sides())
                visit(from + side);
            if (board.at(from) == Portal)
                visit(board.partnerOf(from));
        }
    }

    std::vector<int> cells;
    std::vector<int> steps;
};

class BeamSearch {
public:
    BeamSearch(const Run& start, Budget& budget) : m_start(start), m_router(start.board()), m_budget(budget) {
        const OpenDistances fromStart(start.board(), start.cell());
        for (const int cell : fromStart.cells) {
            if (start.groundAt(cell) == Boss && m_boss == 0)
                m_boss = cell;
            m_potions += start.groundAt(cell) == Potion ? 1 : 0;
        }
        if (m_boss != 0)
            m_stepsToBoss = OpenDistances(start.board(), m_boss).steps;
    }

    bool hasWon() const { return m_bestMerit.has_value(); }
    QList<Direction> best() const { return m_tree.directionsTo(m_bestLeg); }

    void pass(const BeamWeights& weights) {
        std::vector<Node> nodes;
        if (m_boss != 0)
            nodes.push_back({.played = {m_start}});
        while (!nodes.empty() && !m_budget.isUsedUp()) {
            std::vector<Node> children;
            for (const Node& node : nodes)
                expand(node, weights, children);
            std::ranges::stable_sort(children, std::greater(), &Node::value);
            nodes.clear();
            QSet<std::pair<quint64, size_t>> kept;
            for (Node& child : children) {
                const Run& run = child.played.run;
                const std::pair key((quint64{child.visitedHash} << 32U) +
                                        static_cast<quint64>(nodeOf(child.target, run.isSwitched())),
                                    run.stalkers().size());
                if (std::ssize(nodes) == weights.width || kept.contains(key))
                    continue;
                kept.insert(key);
                child.leg = m_tree.add(child.leg, std::exchange(child.played.directions, {}));
                nodes.push_back(std::move(child));
            }
        }
    }

private:
    struct Node {
        /// Its steps are those after `leg`.
        RecordedRun played;
        int leg = SearchTree::root;
        int target = 0;
        /// The same for the same things in any order.
        quint32 visitedHash = 0;
        /// Of the keys and doors so far.
        int lockWorth = 0;
        int value = 0;
    };

    /// To the nearest few things of each kind: once with the blocks either way, where a switch allows both.
    std::vector<Route> routesOf(const Run& run) {
        std::array<int, std::size(tileTable)> counts{};
        std::vector<Route> routes;
        m_router.spread(
            run, [&](int cell) { return run.tileAt(cell); },
            [&](const Route& route) {
                const Tile tile = run.tileAt(route.cell);
                bool isNew = true;
                for (const Route& other : routes) {
                    if (other.cell == route.cell && isSwitchedAt(other.from) == isSwitchedAt(route.from))
                        return true;
                    isNew = isNew && other.cell != route.cell;
                }
                if (canUse(run.hero(), tile) && (!isNew || counts.at(tile)++ < choicesPerKind))
                    routes.push_back(route);
                return true;
            });
        return routes;
    }

    void expand(const Node& node, const BeamWeights& weights, std::vector<Node>& children) {
        if (m_budget.isUsedUp())
            return;
        const Run& run = node.played.run;
        const std::vector<Route> routes = routesOf(run);
        for (const Route& route : routes) {
            addChild(node, route, true, weights, children);
            if (!run.stalkers().empty())
                addChild(node, route, false, weights, children);
        }
        m_budget.spend(m_router.nodesEntered() + std::ssize(routes) * (24 + std::ssize(run.entities()) / 16));
    }

    /// Uses what the route leads to, or fights it as far as is safe. A stalker that comes up on the way is either
    /// fought instead, or run from.
    void addChild(const Node& node, const Route& route, bool facesStalkers, const BeamWeights& weights,
                  std::vector<Node>& children) {
        Node child = node;
        const Run& run = child.played.run;
        const bool hasArrived = walk(child.played, route, facesStalkers);
        const std::optional<Direction> direction = hasArrived ? route.direction : stalkerBeside(run);
        if (direction && !run.isOver()) {
            child.target = run.board().beside(run.cell(), *direction);
            child.visitedHash += Random(static_cast<quint32>(child.target)).next();
            const Tile tile = run.tileAt(child.target);
            if (isEnemy(tile))
                child.played.fight(*direction);
            else if (const Events events = child.played.step(*direction); isKey(events.item) || isLock(events.unlocked))
                child.lockWorth += worthOf(tile, child.target, weights);
        }
        if (run.outcome() == Outcome::Won) {
            noteWin(child);
        } else if (!run.isOver() && run.entities() != node.played.run.entities() && canBeatBest(run)) {
            child.value = valueOf(child, weights);
            children.push_back(std::move(child));
        }
    }

    bool walk(RecordedRun& played, const Route& route, bool facesStalkers) {
        if (played.run.stalkers().empty() && route.traps == 0 && isSwitchedAt(route.from) == played.run.isSwitched()) {
            played.directions = m_router.walkOf(route);
            played.run.skipTo(cellOfNode(route.from), route.steps);
            return true;
        }
        m_budget.spend(4 * qint64{route.steps} + std::ssize(played.run.stalkers()) / 8);
        return played.walk(m_router, route, facesStalkers);
    }

    static int worthOf(Tile keyOrLock, int cell, const BeamWeights& weights) {
        if (isKey(keyOrLock) || weights.doorSeed == 0)
            return usualLockWorth;
        return Random(Random(weights.doorSeed).next() + static_cast<quint32>(cell))
            .between(-2 * usualLockWorth, 3 * usualLockWorth);
    }

    void noteWin(const Node& node) {
        if (hasWon() && node.played.run.merit() <= *m_bestMerit)
            return;
        m_bestMerit = node.played.run.merit();
        m_bestLeg = m_tree.add(node.leg, node.played.directions);
    }

    /// A guess: it takes the hero to end with no more than the next level's health.
    bool canBeatBest(const Run& run) const {
        const int healing = run.hero().fullHealth() + balance::healthPerLevel - run.hero().health;
        return !hasWon() ||
               run.merit() + balance::scorePerHealth * healing - balance::scorePerTurn * m_stepsToBoss[run.cell()] >
                   *m_bestMerit;
    }

    /// The health that would be left over after the boss, less the time taken.
    int valueOf(const Node& node, const BeamWeights& weights) const {
        const Run& run = node.played.run;
        const Hero& hero = run.hero();
        const int bossHealth = run.entityAt(m_boss).left;
        const int cost = roughCost(hero, statsOf(Boss), bossHealth);
        int margin = 16 * (hero.health + node.lockWorth) - cost +
                     (m_potions - node.played.potionsDrunk) * balance::potion * weights.potion;
        if (!hero.isAtTopLevel()) {
            Hero levelled = hero;
            ++levelled.level;
            const int gain =
                cost - roughCost(levelled, statsOf(Boss), bossHealth) + levelled.fullHealth() * weights.levelUpHealing;
            margin += gain * hero.experienceGained() / hero.experienceNeeded();
        }
        const bool isReady = cost < 24 * hero.health;
        const int turns = run.tick() + (isReady ? m_stepsToBoss[run.cell()] / 2 : 0);
        return 4 * margin - weights.turnCost * turns;
    }

    const Run& m_start;
    Router m_router;
    std::vector<int> m_stepsToBoss;
    Budget& m_budget;
    SearchTree m_tree;
    int m_boss = 0;
    int m_potions = 0;
    std::optional<int> m_bestMerit;
    int m_bestLeg = SearchTree::root;
};

} // namespace

QList<Direction> searchBeamFrom(const Run& start, int passes, bool firstWin, Budget& budget) {
    BeamSearch beam(start, budget);
    Random random(1);
    BeamWeights weights;
    for (int pass = 0; pass < passes && !budget.isUsedUp() && !(firstWin && beam.hasWon()); ++pass) {
        beam.pass(weights);
        weights.width = std::min(widestBeam, 2 + pass);
        weights.potion = random.between(beam.hasWon() ? 2 : 8, 15);
        weights.levelUpHealing = random.between(6, 15);
        weights.turnCost = beam.hasWon() ? random.between(6, 40) : random.between(0, 2);
        ++weights.doorSeed;
    }
    return beam.best();
}

} // namespace lc::dungeon
