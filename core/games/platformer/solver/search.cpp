#include "core/games/platformer/solver/search.h"

#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/solver/distance_field.h"
#include "core/games/platformer/solver/hash_counter.h"

#include <QHashFunctions>

#include <deque>
#include <queue>
#include <unordered_map>

namespace lc::platformer {
namespace {

/// For the states of a search, and as much again for its distance fields.
constexpr qint64 memoryBytes = qint64{96} << 20;

/// In steps of a budget: more where many things move in the same place.
int costOfTick(const CompiledLevel& compiled) {
    const auto cellsOf = [&](const Box& box) {
        return std::min<qint64>(compiled.grid().cellCount(),
                                qint64{cellOf(box.width()) + 12} * (cellOf(box.height()) + 12));
    };
    qint64 covered = 0;
    for (const Platform& platform : compiled.allPlatforms())
        covered += cellsOf(platform.travel());
    for (const MovingLava& lava : compiled.movingLava())
        covered += cellsOf(lava.motion.range()) / 4;
    for (const Collectible& collectible : compiled.collectibles())
        covered += collectible.kind == Collectible::Coin ? 0 : 4;
    return static_cast<int>(4 + std::ssize(compiled.monsterSpawns()) / 6 + covered / compiled.grid().cellCount());
}

struct BitSetHash {
    size_t operator()(const BitSet& bits) const { return qHashRange(bits.words().begin(), bits.words().end()); }
};

/// Keys, held until the next choice.
struct Move {
    Keys keys;
    /// Jump is let go for the first tick, so that it is pressed afresh.
    bool pressesAgain = false;

    Keys keysOn(int tick) const { return {keys.left, keys.right, keys.jump && !(pressesAgain && tick == 0)}; }
};

class Search {
public:
    Search(const CompiledLevel& compiled, const ReachabilityMap& reachability, const SearchStrategy& strategy,
           Budget& budget)
        : m_compiled(compiled), m_reachability(reachability), m_strategy(strategy), m_budget(budget),
          m_tickCost(costOfTick(compiled)) {}

    SearchResult run() {
        const State first = firstState(m_compiled, m_compiled.start().value_or(Box()));
        m_result.furthest = m_result.touched = first.collected;
        const qint64 mostNodes =
            memoryBytes / static_cast<qint64>(sizeof(Node) + first.monsters.size() * sizeof(MonsterState));
        offer({.state = first, .group = groupOf(first)});
        while (!m_open.empty() && !m_result.isComplete && !m_budget.isUsedUp() &&
               ++m_idle <= m_strategy.maxIdleStates && static_cast<qint64>(m_nodes.size()) < mostNodes) {
            const int index = m_open.top().second;
            m_open.pop();
            expand(index);
        }
        return m_result;
    }

private:
    struct Node {
        State state;
        int group = 0;
        int parent = -1;
        /// Ticks' worth of needless jumps and turns, which make a run look restless.
        int stylePenalty = 0;
        Move move;
        /// The distance from where the player last stood.
        int groundedDistance = 0;
    };

    /// All states that have collected the same of what is wanted.
    struct CollectedGroup {
        BitSet collected;
        qint64 left = 0;
        std::unique_ptr<DistanceField> distances;
    };

    void expand(int index) {
        const State& state = m_nodes[index].state;
        const bool isAthletic = m_compiled.physics() == Physics::Athletic;
        const bool canJump = isAthletic ? state.jumpsUsed < athleticJumps : state.isGrounded;
        for (const int direction : {0, 1, -1}) {
            const bool left = direction < 0;
            const bool right = direction > 0;
            follow(index, {{left, right, false}}, false);
            if (state.canCutJump)
                follow(index, {{left, right, true}}, false);
            if (canJump)
                follow(index, {{left, right, true}, isAthletic && state.heldJump}, true);
        }
    }

    void follow(int index, Move move, bool isJump) {
        const Node& from = m_nodes[index];
        const bool isTurn = move.keys.direction() != from.move.keys.direction();
        Node node{from.state, from.group,           index, from.stylePenalty + (isJump ? 4 : 0) + (isTurn ? 1 : 0),
                  move,       from.groundedDistance};
        State& state = node.state;
        for (int tick = 0; tick < m_strategy.holdTicks && state.outcome == Outcome::Playing; ++tick) {
            const bool wasGrounded = state.isGrounded;
            step(m_compiled, state, move.keysOn(tick));
            if (state.isGrounded && !wasGrounded)
                break;
        }
        m_budget.spend(qint64{m_tickCost} * (state.tick - from.state.tick + 2));
        if (state.outcome == Outcome::Died || state.tick > m_strategy.lastTick)
            return;
        if (state.collectedCount != from.state.collectedCount)
            node.group = groupOf(state);
        if (node.group != from.group)
            node.groundedDistance = 0;
        if (state.outcome == Outcome::Won)
            keepWin(node);
        else
            offer(std::move(node));
    }

    void offer(Node node) {
        const State& state = node.state;
        // A state that is reached again much sooner is worth another look.
        const Phases phases = phasesAround(state);
        int& soonest = m_seen.at(similarityKeyOf(node) + phases.fine);
        if (soonest != 0 && state.tick + 1 + 2 * m_strategy.holdTicks > soonest)
            return;
        soonest = state.tick + 1;
        const int spot = m_reachability.spotOf(state.player());
        const int distance = distancesOf(node.group).distanceFrom(spot, m_budget);
        const int visits =
            m_visits.at(mixed(mixed(phases.coarse, node.group), 2 * spot + (state.isGrounded ? 1 : 0)))++;
        if (state.isGrounded) {
            node.groundedDistance = distance;
            noteProgress(m_groups[node.group].left, distance);
        }
        // Ground gained in the air may end in a pit, so it counts in full only on landing.
        const int discounted = std::max(0, node.groundedDistance - distance) * m_strategy.airDiscount;
        const qint64 cost = qint64{m_strategy.distanceWeight} *
                                (100 * distance + discounted + qint64{visits} * m_strategy.revisitPenalty) / 100 +
                            state.tick + node.stylePenalty;
        m_open.emplace((m_groups[node.group].left << 30) + cost, static_cast<int>(m_nodes.size()));
        m_nodes.push_back(std::move(node));
    }

    void noteProgress(qint64 left, int distance) {
        if (const std::pair now(left, distance); now < m_nearest) {
            m_nearest = now;
            m_idle = 0;
        }
    }

    /// Of what moves nearby, summed so that the order does not matter.
    struct Phases {
        /// Tells states apart, so that waiting leads somewhere.
        quint64 fine = 0;
        /// Makes a spot fresh again when a platform comes by, and while the player waits for one.
        quint64 coarse = 0;
    };

    Phases phasesAround(const State& state) const {
        Phases phases;
        const Box player = state.player();
        const auto isWithin = [&](int tiles, const Box& box) {
            return player.grown(tiles * unitsPerTile, tiles * unitsPerTile).overlaps(box);
        };
        const auto phaseOf = [&](int index, const Motion& motion, int ticks) {
            return mixed(mixed(0, index), state.tick % motion.period() / ticks);
        };
        const Box near = player.grown(3 * unitsPerTile, 3 * unitsPerTile);
        m_compiled.movingLavaTree().forEachIn(near, [&](int index) {
            const MovingLava& lava = m_compiled.movingLava()[index];
            if (state.isGrounded || isWithin(3, lava.boxAt(state.tick)))
                phases.fine += phaseOf(-1 - index, lava.motion, m_strategy.holdTicks);
        });
        m_compiled.movingPlatformTree().forEachIn(near.grown(2 * unitsPerTile, 2 * unitsPerTile), [&](int index) {
            const Platform& platform = m_compiled.movingPlatforms()[index];
            const bool isClose = isWithin(6, platform.boxAt(state.tick));
            if (state.isGrounded || isClose) {
                phases.fine += phaseOf(index, platform.motion, m_strategy.holdTicks);
                phases.coarse +=
                    phaseOf(index, platform.motion, state.isGrounded ? ticksPerSecond / 4 : ticksPerSecond);
            }
        });
        return phases;
    }

    /// The same for states that are not worth telling apart.
    quint64 similarityKeyOf(const Node& node) const {
        const State& state = node.state;
        const int grain = m_strategy.holdTicks * runSpeed(m_compiled.physics()) / 2;
        quint64 key = mixed(mixed(mixed(0, node.group), state.x / grain), state.y / grain);
        key = mixed(key, state.fallSpeed / (m_strategy.holdTicks * gravity(m_compiled.physics())));
        key = mixed(key, state.jumpsUsed + 4 * (state.isGrounded ? 1 : 0) + 8 * (state.canCutJump ? 1 : 0));
        key = mixed(key, (state.boostTicks + 2 * ticksPerSecond - 1) / (2 * ticksPerSecond));

        const Box near = state.player().grown(3 * unitsPerTile, 3 * unitsPerTile);
        for (int index = 0; index < state.monsters.size(); ++index) {
            const MonsterState& monster = state.monsters[index];
            const MonsterSpawn& spawn = m_compiled.monsterSpawns()[index];
            if (monster.isAlive &&
                near.overlaps({spawn.leftmost, spawn.box.top, spawn.rightmost + 1, spawn.box.bottom}))
                key = mixed(mixed(key, index), monster.left / unitsPerTile);
        }
        return key;
    }

    int groupOf(const State& state) {
        BitSet collected = state.collected;
        qint64 left = 0;
        for (int index = 0; index < collected.size(); ++index) {
            if (m_strategy.urgency[index] == 0)
                collected.clear(index);
            else if (!collected.test(index))
                left += m_strategy.urgency[index];
        }
        m_budget.spend(collected.size() / 8);
        if (const auto known = m_groupNumbers.find(collected); known != m_groupNumbers.cend())
            return known->second;
        m_result.touched |= state.collected;
        if (left < m_leastLeft) {
            m_leastLeft = left;
            m_result.furthest = state.collected;
            m_idle = 0;
        }
        m_groups.push_back({collected, left});
        return m_groupNumbers[collected] = static_cast<int>(m_groups.size()) - 1;
    }

    DistanceField& distancesOf(int number) {
        CollectedGroup& group = m_groups[number];
        if (group.distances)
            return *group.distances;
        if (static_cast<qint64>(m_groupsWithDistances.size()) * m_reachability.spotCount() * 2 > memoryBytes) {
            m_groups[m_groupsWithDistances.front()].distances.reset();
            m_groupsWithDistances.pop_front();
        }
        m_groupsWithDistances.push_back(number);
        group.distances = std::make_unique<DistanceField>(m_reachability, targetsOf(group));
        return *group.distances;
    }

    std::vector<int> targetsOf(const CollectedGroup& group) {
        int highest = 1;
        for (int index = 0; index < group.collected.size(); ++index)
            highest = std::max(highest, group.collected.test(index) ? 0 : m_strategy.urgency[index]);
        std::vector<int> targets;
        for (int index = 0; index < group.collected.size(); ++index) {
            if (m_strategy.urgency[index] == highest && !group.collected.test(index)) {
                const std::vector<int> spots = m_reachability.spotsTouching(m_compiled.collectibles()[index].box);
                targets.insert(targets.end(), spots.begin(), spots.end());
            }
        }
        m_budget.spend(static_cast<qint64>(targets.size()) + m_reachability.spotCount() / 128);
        const std::optional<Box>& area = m_compiled.goal().area;
        return group.left == 0 && area ? m_reachability.spotsInside(*area) : targets;
    }

    void keepWin(const Node& last) {
        m_result.isComplete = m_result.isComplete || m_groups[last.group].left == 0;
        Win win{emptyReplay(m_compiled), meritOf(last.state), last.state.tick};
        if (m_result.win && !win.beats(*m_result.win))
            return;
        std::vector<const Node*> way;
        for (const Node* node = &last; node->parent >= 0; node = &m_nodes[node->parent])
            way.push_back(node);
        std::reverse(way.begin(), way.end());
        int tick = 0;
        for (const Node* node : way) {
            for (int held = 0; tick < node->state.tick; ++held)
                record(win.replay, ++tick, node->move.keysOn(held));
        }
        m_budget.spend(tick);
        m_result.win = win;
    }

    const CompiledLevel& m_compiled;
    const ReachabilityMap& m_reachability;
    const SearchStrategy& m_strategy;
    Budget& m_budget;
    int m_tickCost;
    SearchResult m_result;
    std::deque<Node> m_nodes;
    std::priority_queue<std::pair<qint64, int>, std::vector<std::pair<qint64, int>>, std::greater<>> m_open;
    HashCounter m_seen;
    HashCounter m_visits;
    std::vector<CollectedGroup> m_groups;
    std::unordered_map<BitSet, int, BitSetHash> m_groupNumbers;
    /// The groups that have a distance field, oldest first.
    std::deque<int> m_groupsWithDistances;
    qint64 m_leastLeft = std::numeric_limits<qint64>::max();
    std::pair<qint64, int> m_nearest{std::numeric_limits<qint64>::max(), 0};
    qint64 m_idle = 0;
};

} // namespace

SearchResult search(const CompiledLevel& compiled, const ReachabilityMap& reachability, const SearchStrategy& strategy,
                    Budget& budget) {
    return Search(compiled, reachability, strategy, budget).run();
}

} // namespace lc::platformer
