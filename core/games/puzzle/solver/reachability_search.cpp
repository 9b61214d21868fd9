#include "core/games/puzzle/solver/reachability_search.h"

namespace lc::puzzle {
namespace {

/// 192 MB of them.
constexpr size_t maxSearchNodes = 12'000'000;

} // namespace

std::vector<bool> openCells(const Board& board, int from) {
    return openCells(board, {from}, std::vector<bool>(board.cellCount()));
}

std::vector<bool> openCells(const Board& board, const std::vector<int>& from, const std::vector<bool>& closed) {
    std::vector<bool> open(board.cellCount());
    std::vector<int> pending;
    const auto visit = [&](int cell) {
        if (!open[cell] && !closed[cell] && board.isWalkable(cell)) {
            open[cell] = true;
            pending.push_back(cell);
        }
    };
    std::for_each(from.begin(), from.end(), visit);
    bool ventsOpen = false;
    while (!pending.empty()) {
        const int cell = pending.back();
        pending.pop_back();
        if (board.at(cell) == Exit)
            continue;
        for (const int side : board.sides())
            visit(cell + side);
        if (board.at(cell) == Vent && !std::exchange(ventsOpen, true))
            std::for_each(board.vents().begin(), board.vents().end(), visit);
    }
    return open;
}

ReachabilitySearch::ReachabilitySearch(const Board& board, const std::vector<int>& dangers, const SearchStart& origin)
    : m_board(board), m_origin(origin), m_patrols(board, dangers), m_tick(origin.since),
      m_nodeOn(board.cellCount(), -1), m_alive(board.cellCount()), m_reached(board.cellCount()) {
    for (int phase = 0; phase < origin.since / ticksPerPhase; ++phase)
        m_patrols.step(board);
    enter(origin.cell, -1, false);
}

ReachabilitySearch::Ending ReachabilitySearch::seekExit(Budget& budget, int lastTick) {
    while (m_winner < 0) {
        if (m_tick >= lastTick)
            return Ending::OutOfTime;
        if (const std::optional<Ending> ending = advance(budget); ending && m_winner < 0)
            return *ending;
    }
    return Ending::Won;
}

bool ReachabilitySearch::cover(Budget& budget, int cellCount) {
    while (m_reachedCount < cellCount) {
        if (const std::optional<Ending> ending = advance(budget))
            return *ending != Ending::OutOfBudget;
    }
    return true;
}

Route ReachabilitySearch::route() const {
    Route route;
    for (int node = m_winner; node > 0; node = m_nodes[node].parent)
        route.push_back(m_nodes[node].arrival);
    std::reverse(route.begin(), route.end());
    return route;
}

/// Plays the next tick on which anything can change.
std::optional<ReachabilitySearch::Ending> ReachabilitySearch::advance(Budget& budget) {
    int next = (m_tick / ticksPerPhase + 1) * ticksPerPhase;
    if (m_nextToSpread < m_nodes.size())
        next = std::clamp(readyAt(static_cast<int>(m_nextToSpread)), m_tick + 1, next);
    if (next > lastPossibleTick)
        return Ending::OutOfTime;
    m_tick = next;

    const bool dangersStep = m_tick % ticksPerPhase == 0;
    const size_t nodesBefore = m_nodes.size();
    if (dangersStep)
        stepDangers();
    if (m_aliveCount == 0)
        return m_tick <= m_origin.firstInput ? Ending::KilledInPreview : Ending::NeverAGap;
    spread();
    if (dangersStep && m_tick >= m_origin.firstInput && hasRepeated())
        return Ending::NeverAGap;

    const auto cost =
        static_cast<std::int64_t>(m_nodes.size() - nodesBefore) + (dangersStep ? m_patrols.stepCost() : 1);
    if (!budget.spend(cost) || m_nodes.size() > maxSearchNodes)
        return Ending::OutOfBudget;
    return std::nullopt;
}

void ReachabilitySearch::stepDangers() {
    m_patrols.step(m_board);
    for (const Danger& danger : m_patrols.all()) {
        if (m_alive[danger.cell]) {
            m_alive[danger.cell] = false;
            --m_aliveCount;
        }
        if (!m_patrols.isOn(danger.previous))
            m_vacated.push_back(danger.previous);
    }
    if (m_readyVent >= 0 && !isReady(m_readyVent)) {
        const std::vector<int>& vents = m_board.vents();
        const auto ready = std::find_if(vents.begin(), vents.end(), [&](int vent) { return isReady(vent); });
        m_readyVent = ready == vents.end() ? -1 : *ready;
    }
}

void ReachabilitySearch::spread() {
    for (; m_nextToSpread < m_nodes.size() && readyAt(static_cast<int>(m_nextToSpread)) <= m_tick; ++m_nextToSpread) {
        const int node = static_cast<int>(m_nextToSpread);
        const int cell = m_nodes[node].arrival.cell;
        if (!m_alive[cell] || m_nodeOn[cell] != node)
            continue;
        // While some vent is ready, all the others are entered already or as soon as a danger leaves them.
        if (m_board.at(cell) == Vent && m_readyVent < 0) {
            m_readyVent = cell;
            for (const int vent : m_board.vents())
                enter(vent, node, true);
        }
        for (const int side : m_board.sides())
            enter(cell + side, node, false);
    }
    for (const int cell : m_vacated) {
        if (m_board.at(cell) == Vent && m_readyVent >= 0)
            enter(cell, m_nodeOn[m_readyVent], true);
        for (const int side : m_board.sides()) {
            if (!m_alive[cell] && isReady(cell + side))
                enter(cell, m_nodeOn[cell + side], false);
        }
    }
    m_vacated.clear();
}

void ReachabilitySearch::enter(int cell, int parent, bool jumped) {
    if (m_alive[cell] || !m_board.isWalkable(cell) || m_patrols.isOn(cell))
        return;
    if (!m_reached[cell]) {
        m_reached[cell] = true;
        ++m_reachedCount;
    }
    const bool isExit = m_board.at(cell) == Exit;
    if (isExit && m_winner >= 0)
        return;
    const int node = static_cast<int>(m_nodes.size());
    m_nodes.push_back({{cell, m_tick, jumped}, parent});
    if (isExit) {
        m_winner = node;
        return;
    }
    m_nodeOn[cell] = node;
    m_alive[cell] = true;
    ++m_aliveCount;
}

int ReachabilitySearch::readyAt(int node) const {
    return node == 0 ? m_origin.firstInput : m_nodes[node].arrival.tick + m_origin.pace;
}

bool ReachabilitySearch::isReady(int cell) const {
    if (!m_alive[cell])
        return false;
    // A node that has been spread from was ready then, and an old node is slow to fetch.
    const int node = m_nodeOn[cell];
    return static_cast<size_t>(node) < m_nextToSpread || readyAt(node) <= m_tick;
}

std::vector<std::pair<int, int>> ReachabilitySearch::resting() const {
    std::vector<std::pair<int, int>> cells;
    for (size_t node = m_nextToSpread; node < m_nodes.size(); ++node)
        cells.emplace_back(m_nodes[node].arrival.cell, readyAt(static_cast<int>(node)) - m_tick);
    std::sort(cells.begin(), cells.end());
    return cells;
}

bool ReachabilitySearch::hasRepeated() {
    if (m_aliveCount == m_saved.aliveCount && m_patrols.all() == m_saved.dangers && m_alive == m_saved.alive &&
        resting() == m_saved.resting)
        return true;
    if (++m_phasesSinceSave == m_phasesBetweenSaves) {
        m_saved = {m_patrols.all(), m_aliveCount, m_alive, resting()};
        m_phasesSinceSave = 0;
        m_phasesBetweenSaves *= 2;
    }
    return false;
}

} // namespace lc::puzzle
