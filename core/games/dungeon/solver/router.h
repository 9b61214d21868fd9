#pragma once

#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

/// A cell, and whether the blocks are changed over while the hero stands there.
constexpr int nodeOf(int cell, bool isSwitched) {
    return 2 * cell + (isSwitched ? 1 : 0);
}
constexpr int cellOfNode(int node) {
    return node / 2;
}
constexpr bool isSwitchedAt(int node) {
    return node % 2 == 1;
}

/// The last step of a walk to something that the hero cannot just walk over.
struct Route {
    /// A node.
    int from = 0;
    Direction direction = Direction::Up;
    int cell = 0;
    /// These two are of the walk to `from`.
    int steps = 0;
    int traps = 0;
};

/// Breadth-first walks that use switches and portals, and cross as few traps as they can. They take stalkers to stand
/// still. A walk costs by the cells that it meets. The generators depend on every detail of it.
class Router {
public:
    explicit Router(const Board& board) : m_marks(2 * static_cast<size_t>(board.cellCount())) {}

    /// `tileAt` says what the walker takes a cell to hold. `meet` gets each Route, nearest first and from every side,
    /// and gives false to stop. A portal is met if what it leads to is unseen.
    template <typename TileAt, typename Meet>
    void spread(const Run& run, TileAt tileAt, Meet meet) {
        ++m_walk;
        m_queue.clear();
        m_traps.clear();
        add(nodeOf(run.cell(), run.isSwitched()), {.steps = -1});
        size_t next = 0;
        for (int traps = 0; next < m_queue.size(); ++traps) {
            for (; next < m_queue.size(); ++next) {
                if (!leave(run, m_queue[next], traps, tileAt, meet))
                    return;
            }
            if ((traps + 1) * balance::trapDamage >= run.hero().health)
                return;
            for (const Route& route : std::exchange(m_traps, {}))
                add(nodeOf(route.cell, isSwitchedAt(route.from)), route);
        }
    }

    /// These are of the last walk.
    qint64 nodesEntered() const { return std::ssize(m_queue); }
    bool hasEntered(int cell) const { return isMarked(nodeOf(cell, false)) || isMarked(nodeOf(cell, true)); }
    /// Without the last step.
    QList<Direction> walkOf(const Route& route) const {
        QList<Direction> directions(route.steps);
        for (int step = route.steps - 1, node = route.from; step >= 0; --step, node = m_marks[node].from)
            directions[step] = m_marks[node].direction;
        return directions;
    }

private:
    struct Mark {
        quint32 walk = 0;
        int steps = 0;
        int from = 0;
        Direction direction = Direction::Up;
    };

    bool isMarked(int node) const { return m_marks[node].walk == m_walk; }

    void add(int node, const Route& route) {
        if (isMarked(node))
            return;
        m_marks[node] = {m_walk, route.steps + 1, route.from, route.direction};
        m_queue.push_back(node);
    }

    template <typename TileAt, typename Meet>
    bool leave(const Run& run, int from, int traps, TileAt& tileAt, Meet& meet) {
        const Board& board = run.board();
        const bool isSwitched = isSwitchedAt(from);
        for (const Direction direction : allDirections) {
            const int cell = board.beside(cellOfNode(from), direction);
            const Route route{from, direction, cell, m_marks[from].steps, traps};
            const Tile seen = tileAt(cell);
            const Tile tile = isBlock(seen) ? blockWhen(isSwitched, board.at(cell)) : seen;
            if (run.walksOver(tile))
                add(nodeOf(cell, isSwitched), route);
            else if (tile == Switch)
                add(nodeOf(cell, !isSwitched), route);
            else if (tile == Trap)
                m_traps.push_back(route);
            else if (tile == Portal && tileAt(board.partnerOf(cell)) != Unseen)
                add(nodeOf(tileAt(board.partnerOf(cell)) == Stalker ? cell : board.partnerOf(cell), isSwitched), route);
            else if (!isSolid(tile) && !meet(route))
                return false;
        }
        return true;
    }

    std::vector<Mark> m_marks;
    std::vector<int> m_queue;
    std::vector<Route> m_traps;
    quint32 m_walk = 0;
};

} // namespace lc::dungeon
