#include "core/games/platformer/solver/search.h"

#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/solver/distance_field.h"
#include "core/games/platformer/solver/hash_counter.h"
#include "core/games/platformer/solver/moves.h"
#include "core/games/platformer/solver/similarity.h"
#include "core/games/platformer/solver/surroundings.h"

#include <QHashFunctions>

#include <deque>
#include <queue>
#include <unordered_map>

namespace lc::platformer {
namespace {

/// For the states of a search, and as much again for their pieces and for its distance fields.
constexpr qint64 memoryBytes = qint64{96} << 20;
constexpr int deathPenalty = 5 * ticksPerSecond;

qint64 bytesOf(const PieceState& pieces) {
    const size_t bytes = sizeof(PieceState) + pieces.walkers.size() * sizeof(WalkerState) +
                         pieces.shots.size() * sizeof(Shot) + pieces.crumbling.size() * sizeof(CrumbleTimer);
    return static_cast<qint64>(bytes);
}

struct BitSetHash {
    size_t operator()(const BitSet& bits) const { return qHashRange(bits.words().begin(), bits.words().end()); }
};

class Search {
public:
    Search(const CompiledLevel& compiled, const SearchMap& map, const SearchStrategy& strategy, Budget& budget)
        : m_compiled(compiled), m_map(map), m_strategy(strategy), m_budget(budget), m_tickCost(costOfTick(compiled)),
          m_similarity(compiled, map, strategy.holdTicks, strategy.mayDie) {}

    SearchResult run(const SearchStart& start) {
        const State& first = start.state;
        m_soFar = start.replay;
        m_result.furthest = m_result.touched = first.collected;
        const qint64 mostNodes =
            memoryBytes / static_cast<qint64>(sizeof(Node) + first.monsters.size() * sizeof(MonsterState));
        offer({.state = first, .group = groupOf(first)});
        while (!m_open.empty() && !m_result.isComplete && !m_budget.isUsedUp() &&
               ++m_idle <= m_strategy.maxIdleStates && std::ssize(m_nodes) < mostNodes && m_pieceBytes < memoryBytes) {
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
        int distance = 0;
        /// The map knows no way from here to all that is wanted.
        bool isHopeless = false;
    };

    /// All states that have collected the same of what is wanted.
    struct CollectedGroup {
        BitSet collected;
        qint64 left = 0;
        SearchMap::Prospects needs = 0;
        std::unique_ptr<DistanceField> distances;
        /// Where to head in a straight line, if the map holds no target.
        std::optional<Point> bearing;
    };

    void expand(int index) {
        listMoves(m_compiled, m_nodes[index].state, m_moves);
        for (const Move& move : m_moves)
            follow(index, move);
    }

    void follow(int index, Move move) {
        const Node& from = m_nodes[index];
        const bool isTurn = move.keys.direction() != from.move.keys.direction();
        Node node{from.state,    from.group,
                  index,         from.stylePenalty + (move.isJump ? 4 : 0) + (isTurn ? 1 : 0),
                  move,          from.groundedDistance,
                  from.distance, from.isHopeless};
        State& state = node.state;
        for (int tick = 0; (tick < m_strategy.holdTicks || state.isRespawning()) && state.outcome == Outcome::Playing;
             ++tick) {
            const bool wasGrounded = state.isGrounded;
            step(m_compiled, state, move.keysOn(tick));
            if (state.isGrounded && !wasGrounded && !state.isRespawning())
                break;
        }
        m_budget.spend(qint64{m_tickCost + (state.pieces ? 2 + costOfPieces(*state.pieces) : 0)} *
                       (state.tick - from.state.tick + 2));
        const bool hasDied = state.respawns != from.state.respawns;
        if (state.outcome == Outcome::Died || state.tick > m_strategy.lastTick || (hasDied && !m_strategy.mayDie))
            return;
        node.stylePenalty += hasDied ? deathPenalty : 0;
        if (state.collectedCount != from.state.collectedCount || hasDied)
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
        const Phases phases = m_similarity.phasesAround(state);
        int& soonest =
            m_seen.at(isWaiting(node) ? waitingKeyOf(node) : m_similarity.keyOf(state, node.group) + phases.fine);
        if (soonest != 0 && state.tick + 1 + 2 * m_strategy.holdTicks > soonest)
            return;
        soonest = state.tick + 1;
        const qint64 place = m_map.locate(state, m_spots);
        measure(node);
        const int distance = node.distance;
        const int visits =
            m_visits.at(mixed(mixed(phases.coarse, node.group), 2 * place + (state.isGrounded ? 1 : 0)))++;
        if (state.isGrounded) {
            node.groundedDistance = distance;
            noteProgress(rankOf(node), distance);
        }
        // Ground gained in the air may end in a pit, so it counts in full only on landing.
        const int discounted = std::max(0, node.groundedDistance - distance) * m_strategy.airDiscount;
        const qint64 cost = qint64{m_strategy.distanceWeight} *
                                (100 * distance + discounted + qint64{visits} * m_strategy.revisitPenalty) / 100 +
                            state.tick + node.stylePenalty;
        m_open.emplace((rankOf(node) << 30) + cost, static_cast<int>(m_nodes.size()));
        m_pieceBytes += state.pieces ? bytesOf(*state.pieces) : 0;
        m_nodes.push_back(std::move(node));
    }

    qint64 rankOf(const Node& node) const { return m_groups[node.group].left + (node.isHopeless ? 1 << 24 : 0); }

    /// From the spots that were last located.
    void measure(Node& node) {
        const int distance = distancesOf(node.group).distanceFrom(m_spots, m_budget);
        if (!m_compiled.hasPieces()) {
            node.distance = distance;
            return;
        }
        if (const std::optional<Point>& bearing = m_groups[node.group].bearing) {
            const Point away = *bearing - node.state.player().centreCell();
            node.distance = std::abs(away.x()) + 2 * std::abs(away.y());
            node.isHopeless = false;
            return;
        }
        // The map is a guess, so a state that is off it is only a little worse than the one before.
        node.distance = distance == DistanceField::lost ? node.distance + (m_spots.empty() ? 2 : 8) : distance;
        const SearchMap::Prospects needs = m_groups[node.group].needs;
        if (!m_spots.empty() && (node.state.isGrounded || distance != DistanceField::lost)) {
            node.isHopeless = std::none_of(m_spots.begin(), m_spots.end(), [&](const SpotEffort& each) {
                return (m_map.prospectsFrom(each.spot) & needs) == needs;
            });
        }
    }

    /// What the player waits for may be too far away to show in the phases.
    bool isWaiting(const Node& node) const {
        const State& state = node.state;
        if (!state.pieces || node.parent < 0 || node.move.keys != Keys() || !(state.isGrounded || state.isClimbing))
            return false;
        const State& before = m_nodes[node.parent].state;
        return state.x == before.x && state.y == before.y && state.tick - before.tick == m_strategy.holdTicks &&
               (!m_compiled.pieces().cannons().empty() || !m_compiled.pieces().flyers().empty() ||
                !state.pieces->walkers.empty() || !state.pieces->crumbling.empty());
    }

    quint64 waitingKeyOf(const Node& node) const {
        return mixed(m_similarity.keyOf(node.state, node.group), node.state.tick / m_strategy.holdTicks);
    }

    void noteProgress(qint64 left, int distance) {
        if (const std::pair now(left, distance); now < m_nearest) {
            m_nearest = now;
            m_idle = 0;
        }
    }

    int groupOf(const State& state) {
        BitSet collected = state.collected;
        qint64 left = 0;
        SearchMap::Prospects needs = m_compiled.goal().area ? SearchMap::goalProspect : 0;
        for (int index = 0; index < collected.size(); ++index) {
            if (m_strategy.urgency[index] == 0) {
                collected.clear(index);
            } else if (!collected.test(index)) {
                left += m_strategy.urgency[index];
                needs |= SearchMap::prospectOf(index);
            }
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
        m_groups.push_back({collected, left, needs});
        return m_groupNumbers[collected] = static_cast<int>(m_groups.size()) - 1;
    }

    DistanceField& distancesOf(int number) {
        CollectedGroup& group = m_groups[number];
        if (group.distances)
            return *group.distances;
        if (static_cast<qint64>(m_groupsWithDistances.size()) * m_map.spotCount() * 2 > memoryBytes) {
            m_groups[m_groupsWithDistances.front()].distances.reset();
            m_groupsWithDistances.pop_front();
        }
        m_groupsWithDistances.push_back(number);
        const std::vector<int> targets = targetsOf(group);
        group.distances = std::make_unique<DistanceField>(m_map, targets);
        if (targets.empty())
            group.bearing = firstWantedBy(group).centreCell();
        return *group.distances;
    }

    Box firstWantedBy(const CollectedGroup& group) const {
        for (int index = 0; index < group.collected.size(); ++index) {
            if (m_strategy.urgency[index] > 0 && !group.collected.test(index))
                return m_compiled.collectibles()[index].box;
        }
        return m_compiled.goal().area.value_or(Box());
    }

    std::vector<int> targetsOf(const CollectedGroup& group) {
        int highest = 1;
        for (int index = 0; index < group.collected.size(); ++index)
            highest = std::max(highest, group.collected.test(index) ? 0 : m_strategy.urgency[index]);
        std::vector<int> targets;
        for (int index = 0; index < group.collected.size(); ++index) {
            if (m_strategy.urgency[index] == highest && !group.collected.test(index)) {
                const std::vector<int> spots = m_map.spotsTouching(m_compiled.collectibles()[index].box);
                targets.insert(targets.end(), spots.begin(), spots.end());
            }
        }
        m_budget.spend(static_cast<qint64>(targets.size()) + m_map.spotCount() / 128);
        const std::optional<Box>& area = m_compiled.goal().area;
        if (group.left == 0 && area)
            return m_map.spotsInside(*area);
        // What lies past a point of no return is left for later.
        std::vector<int> hopeful;
        std::copy_if(targets.begin(), targets.end(), std::back_inserter(hopeful),
                     [&](int spot) { return (m_map.prospectsFrom(spot) & group.needs) == group.needs; });
        return hopeful.empty() ? targets : hopeful;
    }

    void keepWin(const Node& last) {
        m_result.isComplete = m_result.isComplete || m_groups[last.group].left == 0;
        Win win{m_soFar, meritOf(last.state), last.state.tick, last.state.respawns};
        if (m_result.win && !win.beats(*m_result.win))
            return;
        std::vector<const Node*> way;
        for (const Node* node = &last; node->parent >= 0; node = &m_nodes[node->parent])
            way.push_back(node);
        std::reverse(way.begin(), way.end());
        int tick = m_nodes.front().state.tick;
        for (const Node* node : way) {
            for (int held = 0; tick < node->state.tick; ++held)
                record(win.replay, ++tick, node->move.keysOn(held));
        }
        m_budget.spend(tick);
        m_result.win = win;
    }

    const CompiledLevel& m_compiled;
    const SearchMap& m_map;
    const SearchStrategy& m_strategy;
    Budget& m_budget;
    int m_tickCost;
    Similarity m_similarity;
    Replay m_soFar;
    qint64 m_pieceBytes = 0;
    std::vector<Move> m_moves;
    std::vector<SpotEffort> m_spots;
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

SearchResult search(const CompiledLevel& compiled, const SearchStart& start, const SearchMap& map,
                    const SearchStrategy& strategy, Budget& budget) {
    return Search(compiled, map, strategy, budget).run(start);
}

} // namespace lc::platformer
