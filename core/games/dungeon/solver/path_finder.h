#pragma once

#include "core/games/dungeon/rules_adapter.h"

#include <algorithm>

namespace lc::dungeon {

/// The last step of a shortest walk to a cell.
struct Approach {
    int from = 0;
    Direction direction = Direction::Up;
    int cell = 0;
    /// To `from`.
    int steps = 0;
};

/// Breadth-first walks over one board. A walk costs by the cells that it meets, not by the board's size.
class PathFinder {
public:
    enum Answer { Enter, Avoid, Stop };

    explicit PathFinder(const Board& board)
        : m_strides(board.sides()), m_marks(static_cast<size_t>(board.cellCount())) {}

    /// Asks `meet` about each Approach, nearest first. A cell that is avoided is asked about from every side.
    template <typename Meet>
    void spread(int start, Meet meet) {
        ++m_walk;
        m_queue.assign(1, start);
        m_marks[start] = {m_walk, 0, Direction::Up};
        for (size_t next = 0; next < m_queue.size(); ++next) {
            const int from = m_queue[next];
            const int steps = m_marks[from].steps;
            for (const Direction direction : allDirections) {
                const int cell = from + m_strides[static_cast<size_t>(direction)];
                if (m_marks[cell].walk == m_walk)
                    continue;
                const Answer answer = meet(Approach{from, direction, cell, steps});
                if (answer == Stop)
                    return;
                if (answer == Enter) {
                    m_marks[cell] = {m_walk, steps + 1, direction};
                    m_queue.push_back(cell);
                }
            }
        }
    }

    /// By the last walk, nearest first.
    const std::vector<int>& entered() const { return m_queue; }
    bool hasEntered(int cell) const { return m_marks[cell].walk == m_walk; }
    /// These two are of a cell that was entered.
    int stepsTo(int cell) const { return m_marks[cell].steps; }
    QList<Direction> directionsTo(int cell) const {
        QList<Direction> directions(stepsTo(cell));
        for (qsizetype step = directions.size() - 1; step >= 0; --step) {
            directions[step] = m_marks[cell].direction;
            cell -= m_strides[static_cast<size_t>(directions[step])];
        }
        return directions;
    }
    /// The last step included.
    QList<Direction> directionsOf(const Approach& approach) const {
        return directionsTo(approach.from) << approach.direction;
    }

private:
    struct Mark {
        quint32 walk = 0;
        int steps = 0;
        Direction direction = Direction::Up;
    };

    std::array<int, 4> m_strides;
    std::vector<Mark> m_marks;
    std::vector<int> m_queue;
    quint32 m_walk = 0;
};

} // namespace lc::dungeon
