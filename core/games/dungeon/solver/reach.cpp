#include "core/games/dungeon/solver/reach.h"

#include <queue>

namespace lc::dungeon {

Reach::Reach(const Run& run)
    : m_run(run), m_hasFreeBlocks(!run.stalkers().empty() && std::ranges::count(run.board().tiles(), Switch) > 0),
      m_met(2 * static_cast<size_t>(run.board().cellCount())), m_entered(m_met.size()) {}

void Reach::spread(const IsOpen& isOpen, Keys keys) {
    ++m_spread;
    m_pieces.clear();
    m_contacts = 0;
    for (size_t colour = 0; colour < m_hasKey.size(); ++colour) {
        m_hasKey.at(colour) = keys == KeysAreNeverUsedUp && m_run.hero().keys.at(colour) > 0;
        m_waitingDoors.at(colour).clear();
    }
    m_queue.assign(1, nodeOf(m_run.cell(), m_run.isSwitched()));
    m_entered[m_queue.front()] = m_spread;
    if (m_run.groundAt(m_run.cell()) == Potion)
        meet(m_run.cell(), m_run.isSwitched(), isOpen, keys);
    // The queue grows on the way.
    for (size_t next = 0; next < m_queue.size();) {
        const int from = m_queue[next++];
        for (const int side : m_run.board().sides())
            meet(cellOfNode(from) + side, isSwitchedAt(from), isOpen, keys);
    }
}

void Reach::spreadPastObstacles() {
    spread([](int /*cell*/, Tile tile) { return tile != Boss && !isLock(tile); }, KeysAreNeverUsedUp);
}

bool Reach::hasMetBoss() const {
    return std::ranges::any_of(m_pieces, [this](int cell) { return m_run.board().at(cell) == Boss; });
}

void Reach::meet(int cell, bool isSwitched, const IsOpen& isOpen, Keys keys) {
    if (m_met[nodeOf(cell, isSwitched)] == m_spread || m_run.board().at(cell) == Wall)
        return;
    const Tile tile = m_run.groundAt(cell);
    if (tile != Empty && tile != Door) {
        ++m_contacts;
        if (!hasMet(cell))
            m_pieces.push_back(cell);
    }
    m_met[nodeOf(cell, isSwitched)] = m_spread;
    if (isKey(tile) && keys == KeysAreNeverUsedUp) {
        m_hasKey.at(colourOf(tile)) = true;
        for (const int door : std::exchange(m_waitingDoors.at(colourOf(tile)), {}))
            enter(cellOfNode(door), isSwitchedAt(door));
    }
    if (isLock(tile) && !m_hasKey.at(colourOf(tile)) && !isOpen(cell, tile))
        m_waitingDoors.at(colourOf(tile)).push_back(nodeOf(cell, isSwitched));
    else if (!isObstacle(tile) || isOpen(cell, tile))
        enter(cell, isSwitched);
}

void Reach::enter(int cell, bool isSwitched) {
    forEachArrival(cell, isSwitched, [this](int node) {
        if (std::exchange(m_entered[node], m_spread) != m_spread)
            m_queue.push_back(node);
    });
}

std::vector<int> cheapestWay(const Run& run, int goal, const std::function<int(int)>& costOf) {
    const Board& board = run.board();
    // A cost belongs to a cell and not to a step, so the first way that is found to a cell is its cheapest.
    std::vector<int> before(static_cast<size_t>(board.cellCount()), -1);
    std::priority_queue<std::pair<qint64, int>, std::vector<std::pair<qint64, int>>, std::greater<>> open;
    before[run.cell()] = run.cell();
    for (open.emplace(0, run.cell()); !open.empty() && before[goal] < 0;) {
        const std::pair<qint64, int> from = open.top();
        open.pop();
        const auto visit = [&](int cell) {
            if (before[cell] >= 0 || !board.contains(board.pointOf(cell)))
                return;
            if (const int cost = cell == goal ? 0 : costOf(cell); cost >= 0) {
                before[cell] = from.second;
                open.emplace(from.first + cost, cell);
            }
        };
        for (const int side : board.sides())
            visit(from.second + side);
        if (board.at(from.second) == Portal)
            visit(board.partnerOf(from.second));
    }
    std::vector<int> way;
    for (int cell = goal; before[cell] >= 0 && (way.empty() || way.back() != run.cell()); cell = before[cell])
        way.push_back(cell);
    std::ranges::reverse(way);
    return way;
}

int bossOf(const Board& board) {
    const auto boss = std::ranges::find_if(board.things(), [&](int cell) { return board.at(cell) == Boss; });
    return boss == board.things().end() ? 0 : *boss;
}

} // namespace lc::dungeon
