#include "core/games/dungeon/solver/locks.h"

#include "core/games/dungeon/solver/reach.h"

#include <map>

namespace lc::dungeon {
namespace {

constexpr size_t mostDoorSets = 20'000;
constexpr size_t mostOpenDoors = 200;

/// A search over the sets of doors that can have been opened.
class DoorSearch {
public:
    /// `note` is told each set's reach, and whether the boss can still be got to after it. Without one, the search ends
    /// at the first way to the boss.
    using Note = std::function<void(const std::vector<int>& nodes, bool leadsToBoss)>;

    DoorSearch(const Run& run, Budget& budget, Note note = {})
        : m_run(run), m_reach(run), m_budget(budget), m_note(std::move(note)) {}

    /// True also where the search is cut short. `opened` holds places in Board::things, sorted.
    bool leadsToBoss(const std::vector<int>& opened = {}) {
        if (const auto known = m_known.find(opened); known != m_known.end())
            return known->second;
        if (m_known.size() > mostDoorSets || opened.size() > mostOpenDoors || m_budget.isUsedUp()) {
            m_isCutShort = true;
            return true;
        }
        const Board& board = m_run.board();
        m_reach.spread(
            [&](int cell, Tile tile) {
                return isLock(tile) ? std::ranges::binary_search(opened, board.thingAt(cell)) : tile != Boss;
            },
            Reach::KeysOpenNothing);
        m_budget.spend(std::ssize(m_reach.nodes()) + std::ssize(opened) + 16);
        bool leads = m_reach.hasMetBoss();
        const std::vector<int> nodes = m_note ? m_reach.nodes() : std::vector<int>();
        for (const int door : doorsToOpen(opened)) {
            if (m_isCutShort || (leads && !m_note))
                break;
            std::vector<int> more = opened;
            more.insert(std::ranges::upper_bound(more, door), door);
            leads = leadsToBoss(more) || leads;
        }
        if (m_note)
            m_note(nodes, leads);
        return m_known[opened] = leads;
    }

    bool isCutShort() const { return m_isCutShort; }

private:
    std::vector<int> doorsToOpen(const std::vector<int>& opened) const {
        const Board& board = m_run.board();
        std::array<int, 3> keys = m_run.hero().keys;
        for (const int door : opened)
            --keys.at(colourOf(board.at(board.things()[door])));
        for (const int cell : m_reach.pieces())
            keys.at(colourOf(board.at(cell))) += isKey(m_run.groundAt(cell)) ? 1 : 0;
        std::vector<int> doors;
        for (const int cell : m_reach.pieces()) {
            const Tile tile = m_run.groundAt(cell);
            if (isLock(tile) && keys.at(colourOf(tile)) > 0 && !std::ranges::binary_search(opened, board.thingAt(cell)))
                doors.push_back(board.thingAt(cell));
        }
        return doors;
    }

    const Run& m_run;
    Reach m_reach;
    Budget& m_budget;
    Note m_note;
    std::map<std::vector<int>, bool> m_known;
    bool m_isCutShort = false;
};

/// By node: whether the boss can be got to from it, with every door open for which there is a key.
std::vector<bool> nodesThatLeadToBoss(const Run& start) {
    const Board& board = start.board();
    Reach reach(start);
    reach.spreadPastObstacles();
    std::vector<bool> leads(2 * static_cast<size_t>(board.cellCount()));
    std::vector<int> open;
    // Each is a node, and a node from which one step ends there.
    std::vector<std::pair<int, int>> steps;
    for (const int from : reach.nodes()) {
        for (const int side : board.sides()) {
            if (board.at(cellOfNode(from) + side) == Boss)
                open.push_back(from);
            reach.forEachArrival(cellOfNode(from) + side, isSwitchedAt(from),
                                 [&](int to) { steps.emplace_back(to, from); });
        }
    }
    std::ranges::sort(steps);
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        if (leads[node])
            continue;
        leads[node] = true;
        for (auto step = std::ranges::lower_bound(steps, std::pair(node, 0));
             step != steps.end() && step->first == node; ++step)
            open.push_back(step->second);
    }
    return leads;
}

} // namespace

bool runsOutOfKeys(const Run& run, Budget& budget) {
    return !DoorSearch(run, budget).leadsToBoss();
}

QList<QPoint> deadEndsOf(const Run& start, Budget& budget) {
    const Board& board = start.board();
    if (board.rulesVersion() == 1 || !budget.spend(8 * qint64{board.cellCount()}))
        return {};
    const std::vector<bool> leads = nodesThatLeadToBoss(start);
    std::vector<bool> isReached(static_cast<size_t>(board.cellCount()));
    std::vector<bool> isSafe(isReached.size());
    DoorSearch search(start, budget, [&](const std::vector<int>& nodes, bool leadsToBoss) {
        for (const int node : nodes) {
            isReached[cellOfNode(node)] = true;
            if (leadsToBoss && leads[node])
                isSafe[cellOfNode(node)] = true;
        }
    });
    search.leadsToBoss();
    QList<QPoint> cells;
    for (int cell = 0; cell < board.cellCount() && !search.isCutShort(); ++cell) {
        if (isReached[cell] && !isSafe[cell])
            cells.append(board.pointOf(cell));
    }
    return cells;
}

} // namespace lc::dungeon
