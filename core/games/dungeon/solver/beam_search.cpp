#include "core/games/dungeon/solver/beam_search.h"

#include "core/engine/random.h"
#include "core/games/dungeon/fight_odds.h"
#include "core/games/dungeon/solver/search_tree.h"

#include <QSet>

namespace lc::dungeon {
namespace {

constexpr int widestBeam = 96;
/// Of each kind of thing, only the nearest few are tried.
constexpr int choicesPerKind = 4;

/// What a pass values, in sixteenths of a point of health.
struct BeamWeights {
    int width = 1;
    /// A point of healing that still lies about.
    int potion = 12;
    /// A point of the health that the next level will restore.
    int levelUpHealing = 12;
    /// Four turns.
    int turnCost = 1;
};

class BeamSearch {
public:
    BeamSearch(const std::shared_ptr<const Board>& board, Budget& budget)
        : m_board(board), m_finder(*board), m_toBoss(*board), m_budget(budget) {
        m_finder.spread(board->start(), [&](const Approach& approach) {
            const Tile tile = board->at(approach.cell);
            if (tile == Boss && m_boss == 0)
                m_boss = approach.cell;
            m_potions += tile == Potion ? 1 : 0;
            return isSolid(tile) ? PathFinder::Avoid : PathFinder::Enter;
        });
        if (m_boss != 0) {
            m_toBoss.spread(m_boss, [&](const Approach& approach) {
                return isSolid(board->at(approach.cell)) ? PathFinder::Avoid : PathFinder::Enter;
            });
        }
    }

    bool hasWon() const { return m_bestMerit.has_value(); }
    QList<Direction> best() const { return m_tree.directionsTo(m_bestLeg, m_board); }

    void pass(const BeamWeights& weights) {
        std::vector<Node> nodes;
        if (m_boss != 0)
            nodes.push_back({.run = Run(m_board), .potions = m_potions});
        while (!nodes.empty() && !m_budget.isUsedUp()) {
            std::vector<Node> children;
            for (const Node& node : nodes)
                expand(node, weights, children);
            std::ranges::stable_sort(children, std::greater(), &Node::value);
            nodes.clear();
            QSet<quint64> kept;
            for (Node& child : children) {
                const quint64 key = (quint64{child.visitedHash} << 32U) + static_cast<quint64>(child.approach.cell);
                if (std::ssize(nodes) == weights.width || kept.contains(key))
                    continue;
                kept.insert(key);
                child.leg = m_tree.add(child.leg, child.approach, child.turns);
                nodes.push_back(std::move(child));
            }
        }
    }

private:
    struct Node {
        Run run;
        int potions = 0;
        /// The parent's, until the node is kept.
        int leg = SearchTree::root;
        Approach approach;
        int turns = 0;
        /// The same for the same things in any order.
        quint32 visitedHash = 0;
        int value = 0;
    };

    void expand(const Node& node, const BeamWeights& weights, std::vector<Node>& children) {
        if (m_budget.isUsedUp())
            return;
        std::array<int, std::size(tileTable)> counts{};
        std::vector<int> tried;
        for (const Approach& approach : approachesOf(node.run, m_finder)) {
            int& count = counts.at(node.run.tileAt(approach.cell));
            if (count == choicesPerKind || std::ranges::find(tried, approach.cell) != tried.end())
                continue;
            ++count;
            tried.push_back(approach.cell);
            Node child = childOf(node, approach);
            if (child.run.outcome() == Outcome::Won) {
                noteWin(child);
            } else if (child.turns > 0 && canBeatBest(child.run)) {
                child.value = valueOf(child, weights);
                children.push_back(std::move(child));
            }
        }
        m_budget.spend(std::ssize(m_finder.entered()) +
                       std::ssize(tried) * (24 + std::ssize(node.run.entities()) / 16));
    }

    /// Takes the item, or fights until the enemy falls or its next counterattack would be fatal.
    Node childOf(const Node& node, const Approach& approach) const {
        Node child{node.run, node.potions, node.leg, approach};
        child.visitedHash = node.visitedHash + Random(static_cast<quint32>(approach.cell)).next();
        child.run.skipTo(approach.from, approach.steps);
        while (isThing(child.run.tileAt(approach.cell)) && !isFatal(child.run, approach.cell)) {
            child.potions -= child.run.step(approach.direction).item == Potion ? 1 : 0;
            ++child.turns;
        }
        return child;
    }

    bool isFatal(const Run& run, int cell) const {
        if (!isEnemy(run.tileAt(cell)))
            return false;
        const EntityState& enemy = run.entityAt(cell);
        const CombatRolls dice(m_board->seed(), m_board->pointOf(cell), enemy.exchanges);
        return dice.strike(run.hero().damage()) < enemy.left &&
               dice.counterattack(run.hero().damageFrom(statsOf(run.tileAt(cell)))) >= run.hero().health;
    }

    void noteWin(const Node& node) {
        if (hasWon() && node.run.merit() <= *m_bestMerit)
            return;
        m_bestMerit = node.run.merit();
        m_bestLeg = m_tree.add(node.leg, node.approach, node.turns);
    }

    /// A guess: it takes the hero to end with no more than the next level's health.
    bool canBeatBest(const Run& run) const {
        const int healing = run.hero().fullHealth() + balance::healthPerLevel - run.hero().health;
        return !hasWon() ||
               run.merit() + balance::scorePerHealth * healing - balance::scorePerTurn * m_toBoss.stepsTo(run.cell()) >
                   *m_bestMerit;
    }

    /// The health that would be left over after the boss, less the time taken.
    int valueOf(const Node& node, const BeamWeights& weights) const {
        const Hero& hero = node.run.hero();
        const int bossHealth = node.run.entityAt(m_boss).left;
        const int cost = roughCost(hero, statsOf(Boss), bossHealth);
        int margin = 16 * hero.health - cost + node.potions * balance::potion * weights.potion;
        if (!hero.isAtTopLevel()) {
            Hero levelled = hero;
            ++levelled.level;
            const int gain =
                cost - roughCost(levelled, statsOf(Boss), bossHealth) + levelled.fullHealth() * weights.levelUpHealing;
            margin += gain * hero.experienceGained() / hero.experienceNeeded();
        }
        const bool isReady = cost < 24 * hero.health;
        const int turns = node.run.tick() + (isReady ? m_toBoss.stepsTo(node.run.cell()) / 2 : 0);
        return 4 * margin - weights.turnCost * turns;
    }

    std::shared_ptr<const Board> m_board;
    PathFinder m_finder;
    PathFinder m_toBoss;
    Budget& m_budget;
    SearchTree m_tree;
    int m_boss = 0;
    int m_potions = 0;
    std::optional<int> m_bestMerit;
    int m_bestLeg = SearchTree::root;
};

} // namespace

QList<Direction> searchBeam(const std::shared_ptr<const Board>& board, int passes, bool firstWin, Budget& budget) {
    BeamSearch beam(board, budget);
    Random random(1);
    BeamWeights weights;
    for (int pass = 0; pass < passes && !budget.isUsedUp() && !(firstWin && beam.hasWon()); ++pass) {
        beam.pass(weights);
        weights.width = std::min(widestBeam, 2 + pass);
        weights.potion = random.between(beam.hasWon() ? 2 : 8, 15);
        weights.levelUpHealing = random.between(6, 15);
        weights.turnCost = beam.hasWon() ? random.between(6, 40) : random.between(0, 2);
    }
    return beam.best();
}

} // namespace lc::dungeon
