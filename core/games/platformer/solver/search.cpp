#include "core/games/platformer/solver/search.h"

#include "core/games/platformer/rules/run.h"
#include "core/games/platformer/solver/distance_field.h"
#include "core/games/platformer/solver/hash_counter.h"

#include <QHash>

#include <deque>
#include <queue>

namespace lc::platformer {
namespace {

/// For the states of a search, and as much again for its compasses.
constexpr qint64 memoryBytes = qint64{96} << 20;

/// In steps of a budget: more where many things move in the same place.
int costOfTick(const CompiledLevel& compiled) {
    const auto cellsOf = [&](const Box& box) {
        return std::min<qint64>(compiled.grid().cellCount(),
                                qint64{cellOf(box.width()) + 12} * (cellOf(box.height()) + 12));
    };
    qint64 covered = 0;
    for (const Platform& platform : compiled.platforms() + compiled.movingPlatforms())
        covered += cellsOf(platform.travel());
    for (const MovingLava& flow : compiled.flows())
        covered += cellsOf(flow.motion.range()) / 4;
    for (const Collectible& collectible : compiled.collectibles())
        covered += collectible.kind == Collectible::Coin ? 0 : 4;
    return static_cast<int>(4 + compiled.monsterSpawns().size() / 6 + covered / compiled.grid().cellCount());
}

/// Keys, held until the next choice.
struct Move {
    Keys keys;
    /// Jump is let go for the first tick, so that it is pressed afresh.
    bool pressesAgain = false;

    Keys keysOn(int tick) const { return {keys.left, keys.right, keys.jump && !(pressesAgain && tick == 0)}; }
};

class Search {
public:
    Search(const CompiledLevel& compiled, const ReachabilityMap& reachability, const SearchStrategy& tactic,
           Budget& budget)
        : m_compiled(compiled), m_reachability(reachability), m_tactic(tactic), m_budget(budget),
          m_tickCost(costOfTick(compiled)) {}

    Findings run() {
        const State first = firstState(m_compiled, m_compiled.start().value_or(Box()));
        m_findings.furthest = m_findings.touched = first.collected;
        const qint64 mostNodes =
            memoryBytes / static_cast<qint64>(sizeof(Node) + first.monsters.size() * sizeof(MonsterState));
        offer({.state = first, .stage = stageOf(first)});
        while (!m_open.empty() && !m_findings.isComplete && !m_budget.isUsedUp() && ++m_idle <= m_tactic.patience &&
               static_cast<qint64>(m_nodes.size()) < mostNodes) {
            const int index = m_open.top().second;
            m_open.pop();
            expand(index);
        }
        return m_findings;
    }

private:
    struct Node {
        State state;
        int stage = 0;
        int parent = -1;
        /// Ticks' worth of needless jumps and turns, which make a run look restless.
        int fuss = 0;
        Move move;
        /// The distance from where the player last stood.
        int firmDistance = 0;
    };

    /// All states that have collected the same of what is wanted.
    struct CollectedGroup {
        QBitArray collected;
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
        Node node{from.state, from.stage,       index, from.fuss + (isJump ? 4 : 0) + (isTurn ? 1 : 0),
                  move,       from.firmDistance};
        State& state = node.state;
        for (int tick = 0; tick < m_tactic.holdTicks && state.outcome == Outcome::Playing; ++tick) {
            const bool wasGrounded = state.isGrounded;
            step(m_compiled, state, move.keysOn(tick));
            if (state.isGrounded && !wasGrounded)
                break;
        }
        m_budget.spend(qint64{m_tickCost} * (state.tick - from.state.tick + 2));
        if (state.outcome == Outcome::Died || state.tick > m_tactic.lastTick)
            return;
        if (state.collectedCount != from.state.collectedCount)
            node.stage = stageOf(state);
        if (node.stage != from.stage)
            node.firmDistance = 0;
        if (state.outcome == Outcome::Won)
            keepWin(node);
        else
            offer(std::move(node));
    }

    void offer(Node node) {
        const State& state = node.state;
        // A state that is reached again much sooner is worth another look.
        const Phases phases = phasesAround(state);
        int& soonest = m_seen.at(likenessOf(node) + phases.fine);
        if (soonest != 0 && state.tick + 1 + 2 * m_tactic.holdTicks > soonest)
            return;
        soonest = state.tick + 1;
        const int spot = m_reachability.spotOf(state.player());
        const int distance = compassOf(node.stage).distanceFrom(spot, m_budget);
        const int visits =
            m_visits.at(mixed(mixed(phases.coarse, node.stage), 2 * spot + (state.isGrounded ? 1 : 0)))++;
        if (state.isGrounded) {
            node.firmDistance = distance;
            noteProgress(m_stages[node.stage].left, distance);
        }
        // Ground gained in the air may end in a pit, so it counts in full only on landing.
        const int doubt = std::max(0, node.firmDistance - distance) * m_tactic.caution;
        const qint64 cost =
            qint64{m_tactic.greed} * (100 * distance + doubt + qint64{visits} * m_tactic.boredom) / 100 + state.tick +
            node.fuss;
        m_open.emplace((m_stages[node.stage].left << 30) + cost, static_cast<int>(m_nodes.size()));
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
        m_compiled.flowTree().forEachIn(near, [&](int index) {
            const MovingLava& flow = m_compiled.flows()[index];
            if (state.isGrounded || isWithin(3, flow.boxAt(state.tick)))
                phases.fine += phaseOf(-1 - index, flow.motion, m_tactic.holdTicks);
        });
        m_compiled.movingPlatformTree().forEachIn(near.grown(2 * unitsPerTile, 2 * unitsPerTile), [&](int index) {
            const Platform& platform = m_compiled.movingPlatforms()[index];
            const bool isClose = isWithin(6, platform.boxAt(state.tick));
            if (state.isGrounded || isClose) {
                phases.fine += phaseOf(index, platform.motion, m_tactic.holdTicks);
                phases.coarse +=
                    phaseOf(index, platform.motion, state.isGrounded ? ticksPerSecond / 4 : ticksPerSecond);
            }
        });
        return phases;
    }

    /// The same for states that are not worth telling apart.
    quint64 likenessOf(const Node& node) const {
        const State& state = node.state;
        const int grain = m_tactic.holdTicks * runSpeed(m_compiled.physics()) / 2;
        quint64 key = mixed(mixed(mixed(0, node.stage), state.x / grain), state.y / grain);
        key = mixed(key, state.fallSpeed / (m_tactic.holdTicks * gravity(m_compiled.physics())));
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

    int stageOf(const State& state) {
        QBitArray collected = state.collected;
        qint64 left = 0;
        for (int index = 0; index < collected.size(); ++index) {
            if (m_tactic.urgency[index] == 0)
                collected.clearBit(index);
            else if (!collected.testBit(index))
                left += m_tactic.urgency[index];
        }
        m_budget.spend(collected.size() / 8);
        if (const auto known = m_stageNumbers.constFind(collected); known != m_stageNumbers.cend())
            return *known;
        m_findings.touched |= state.collected;
        if (left < m_leastLeft) {
            m_leastLeft = left;
            m_findings.furthest = state.collected;
            m_idle = 0;
        }
        m_stages.push_back({collected, left});
        return m_stageNumbers[collected] = static_cast<int>(m_stages.size()) - 1;
    }

    DistanceField& compassOf(int number) {
        CollectedGroup& stage = m_stages[number];
        if (stage.distances)
            return *stage.distances;
        if (static_cast<qint64>(m_guided.size()) * m_reachability.spotCount() * 2 > memoryBytes) {
            m_stages[m_guided.front()].distances.reset();
            m_guided.pop_front();
        }
        m_guided.push_back(number);
        stage.distances = std::make_unique<DistanceField>(m_reachability, targetsOf(stage));
        return *stage.distances;
    }

    std::vector<int> targetsOf(const CollectedGroup& stage) {
        int highest = 1;
        for (int index = 0; index < stage.collected.size(); ++index)
            highest = std::max(highest, stage.collected.testBit(index) ? 0 : m_tactic.urgency[index]);
        std::vector<int> targets;
        for (int index = 0; index < stage.collected.size(); ++index) {
            if (m_tactic.urgency[index] == highest && !stage.collected.testBit(index)) {
                const std::vector<int> spots = m_reachability.spotsTouching(m_compiled.collectibles()[index].box);
                targets.insert(targets.end(), spots.begin(), spots.end());
            }
        }
        m_budget.spend(static_cast<qint64>(targets.size()) + m_reachability.spotCount() / 128);
        const std::optional<Box>& area = m_compiled.goal().area;
        return stage.left == 0 && area ? m_reachability.spotsInside(*area) : targets;
    }

    void keepWin(const Node& last) {
        m_findings.isComplete = m_findings.isComplete || m_stages[last.stage].left == 0;
        Win win{emptyReplay(), meritOf(last.state), last.state.tick};
        if (m_findings.win && !win.beats(*m_findings.win))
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
        m_findings.win = win;
    }

    const CompiledLevel& m_compiled;
    const ReachabilityMap& m_reachability;
    const SearchStrategy& m_tactic;
    Budget& m_budget;
    int m_tickCost;
    Findings m_findings;
    std::deque<Node> m_nodes;
    std::priority_queue<std::pair<qint64, int>, std::vector<std::pair<qint64, int>>, std::greater<>> m_open;
    HashCounter m_seen;
    HashCounter m_visits;
    std::vector<CollectedGroup> m_stages;
    QHash<QBitArray, int> m_stageNumbers;
    /// The stages that have a compass, oldest first.
    std::deque<int> m_guided;
    qint64 m_leastLeft = std::numeric_limits<qint64>::max();
    std::pair<qint64, int> m_nearest{std::numeric_limits<qint64>::max(), 0};
    qint64 m_idle = 0;
};

} // namespace

Findings search(const CompiledLevel& compiled, const ReachabilityMap& reachability, const SearchStrategy& tactic,
                Budget& budget) {
    return Search(compiled, reachability, tactic, budget).run();
}

} // namespace lc::platformer
