#include "core/games/platformer/proof/exploration.h"

#include <queue>
#include <utility>

namespace lc::platformer {
namespace {

/// About 50 MB.
constexpr size_t mostExploredNodes = 400'000;

/// Flights lead from lower ranks to higher ones, so a node mostly has all its xs by its turn.
std::int64_t flightRankOf(const VerticalState& state) {
    const int stage = state.isGrounded ? 2 * athleticJumps + 2 : 2 * state.jumpsUsed + (state.canCutJump ? 0 : 1);
    return std::int64_t{stage} * farAway + 2 * state.leastSpeed + (state.hasRun ? 1 : 0);
}

} // namespace

Exploration::Exploration(const ProofModel& model, Options options, Budget& budget)
    : m_model(model), m_space(model.space), m_options(std::move(options)), m_budget(budget),
      m_physics(model.compiled.physics()), m_pull(gravity(m_physics)),
      m_bandHeight(m_options.bandHeight == exactly ? unitsPerTile / 8 : m_options.bandHeight), m_tick(model.from.tick),
      m_slots(1024, -1) {
    m_reach.firstTicks.resize(model.triggers.size(), Reach::never);
    budget.spend(100 + std::ssize(model.triggers) / 16);
}

void Exploration::beginAtStart() {
    for (const State* start : m_model.starts()) {
        const Span ys{start->y, start->y + 1};
        VerticalState state = VerticalState::flying(ys, start->fallSpeed,
                                                    m_physics == Physics::Classic ? athleticJumps : start->jumpsUsed);
        state.graceTicks = start->graceTicks;
        state.canCutJump = start->canCutJump;
        add(start->isGrounded || start->isClimbing ? VerticalState::standing(ys) : state, Span{start->x, start->x + 1},
            Placed);
    }
}

void Exploration::beginOn(const Ground& ground) {
    add(VerticalState::standing({ground.y, ground.y + 1}), ground.xs, Placed);
}

void Exploration::beginAtTouch(const Exploration& other, int trigger, int tick) {
    m_tick = tick;
    m_budget.spend(std::ssize(other.m_nodes) / 4);
    for (const Node& node : other.m_nodes) {
        if (!node.state.hasRun)
            add(node.state, touching(node.state, node.seen, trigger), Placed);
    }
}

Exploration::End Exploration::run() {
    if (m_options.lastTick)
        runTickByTick();
    else
        runWithoutTime();
    goesOn();
    return m_end;
}

std::vector<Box> Exploration::places() const {
    std::vector<Box> boxes;
    for (const Node& node : m_nodes) {
        for (const Span xs : node.seen)
            boxes.push_back({xs.begin, node.state.ys.begin, xs.end, node.state.ys.end});
    }
    return boxes;
}

int Exploration::nodeOf(const VerticalState& state) {
    const auto slotOf = [&](const VerticalState& wanted) -> int& {
        for (std::uint64_t at = wanted.hash();; ++at) {
            int& slot = m_slots[at & (m_slots.size() - 1)];
            if (slot < 0 || m_nodes[slot].state == wanted)
                return slot;
        }
    };
    if (2 * m_nodes.size() > m_slots.size()) {
        m_slots.assign(4 * m_slots.size(), -1);
        for (int index = 0; index < std::ssize(m_nodes); ++index)
            slotOf(m_nodes[index].state) = index;
    }
    int& slot = slotOf(state);
    if (slot < 0) {
        slot = static_cast<int>(m_nodes.size());
        m_nodes.push_back({state, &m_space.openAt(state.ys), &m_space.safeAt(state.ys)});
    }
    return slot;
}

void Exploration::add(const VerticalState& state, const Spans& xs, Arrival arrival) {
    if (xs.isEmpty() || m_end != Complete)
        return;
    if (!m_budget.spend(1 + xs.count()) || m_nodes.size() > mostExploredNodes) {
        m_end = GaveUp;
        return;
    }
    const int index = nodeOf(state);
    Node& node = m_nodes[index];
    Spans fresh = xs.without(node.seen).within(arrival == Moved ? *node.safe : *node.open);
    if (fresh.isEmpty())
        return;
    m_hasStood = m_hasStood || state.isGrounded;
    if (state.isGrounded && state.ys.end - state.ys.begin == 1 && !m_options.lastTick)
        fresh.add(wholeGrounds(state.ys.begin, fresh));
    if (node.waiting.isEmpty())
        m_woken.push_back(index);
    node.seen.add(fresh);
    node.waiting.add(fresh);
}

/// Where time does not count, one who stands on a ground may stand anywhere on it.
Spans Exploration::wholeGrounds(int y, const Spans& xs) {
    Spans whole;
    for (const Span ground : m_space.groundAt(y)) {
        if (!xs.overlaps(ground) || !m_grounds.insert({y, ground}).second)
            continue;
        whole.add(ground);
        m_reach.grounds.push_back({y, ground});
        if (m_options.wantedGrounds != nullptr && m_options.wantedGrounds->contains({y, ground}))
            m_end = FoundWanted;
    }
    return whole;
}

bool Exploration::goesOn() {
    if (m_wantedFound > 0 && (!m_options.wantsAll || m_wantedFound == m_options.wanted.size()))
        m_end = FoundWanted;
    return m_end == Complete;
}

void Exploration::runWithoutTime() {
    using Entry = std::pair<std::int64_t, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    while (goesOn()) {
        for (const int index : m_woken)
            open.emplace(flightRankOf(m_nodes[index].state), index);
        m_woken.clear();
        if (open.empty())
            return;
        // All the grounds that one wave of flights has found set off together, and share the next wave.
        const bool isGrounded = m_nodes[open.top().second].state.isGrounded;
        do {
            Node& node = m_nodes[open.top().second];
            open.pop();
            const Spans xs = std::exchange(node.waiting, {});
            if (!node.state.hasRun)
                meetTriggers(node.state, xs);
            play(node, xs);
        } while (isGrounded && !open.empty());
    }
}

void Exploration::runTickByTick() {
    const int lastTick = m_options.lastTick.value_or(0);
    const bool mustRunToGoal = m_model.compiled.goal().area && m_model.isUnaided();
    const Span goal = xsOf(m_model.triggers[m_model.goalTrigger()].places);
    for (; m_tick <= lastTick && !m_woken.empty() && goesOn(); ++m_tick) {
        const auto runnable = std::min<std::int64_t>(farAway, std::int64_t{lastTick - m_tick} * m_model.runSpeed);
        const Spans inTime = goal.grown(static_cast<int>(runnable));
        // Triggers take no time, so all that they lead to belongs to this tick.
        std::vector<std::pair<int, Spans>> present;
        while (!m_woken.empty()) {
            for (const int index : std::exchange(m_woken, {})) {
                Spans xs = std::exchange(m_nodes[index].waiting, {});
                if (mustRunToGoal)
                    xs = xs.within(inTime);
                if (xs.isEmpty())
                    continue;
                meetTriggers(m_nodes[index].state, xs);
                present.emplace_back(index, std::move(xs));
            }
        }
        for (const auto& [index, xs] : present)
            play(m_nodes[index], xs);
        std::vector<int> next;
        while (!m_woken.empty()) {
            for (const int index : std::exchange(m_woken, {})) {
                if (Node& node = m_nodes[index]; node.state.hasRun)
                    play(node, std::exchange(node.waiting, {}));
                else
                    next.push_back(index);
            }
        }
        m_woken = std::move(next);
    }
}

} // namespace lc::platformer
