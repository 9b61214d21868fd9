#pragma once

#include "core/games/dungeon/solver/reach.h"
#include "core/level/findings.h"

#include <QHash>
#include <QSet>

namespace lc::dungeon {

constexpr int mostEditsOfAKind = 12;

/// A level with one start, and the places in it that edits are made at.
class EditSites {
public:
    explicit EditSites(const Level& level) : m_grid(level.grid), m_run(boardOf(level)) {}

    const Run& run() const { return m_run; }

    /// The empty cells in reach, nearest first.
    QList<QPoint> floor(bool isPastObstacles) const {
        Reach reach(m_run);
        if (isPastObstacles)
            reach.spreadPastObstacles();
        else
            reach.spread([](int /*cell*/, Tile /*tile*/) { return false; }, Reach::KeysOpenNothing);
        QList<QPoint> cells;
        QSet<QPoint> met;
        for (const int node : reach.nodes()) {
            if (const QPoint cell = m_run.board().pointOf(cellOfNode(node));
                m_grid.at(cell) == Empty && !met.contains(cell)) {
                met.insert(cell);
                cells.append(cell);
            }
        }
        return cells;
    }

    /// Where the hero gets something before any fight: floor, or else a niche in a wall, or else floor farther on.
    QList<QPoint> giftCell() const {
        QList<QPoint> cells = floor(false);
        for (const Direction direction : allDirections) {
            if (const QPoint cell = m_run.place() + offsetOf(direction);
                m_grid.contains(cell) && m_grid.at(cell) == Wall)
                cells.append(cell);
        }
        return (cells.isEmpty() ? floor(true) : cells).mid(0, 1);
    }

    /// The open cells of a route that have a wall on either side, last first.
    QList<QPoint> passagesOn(const QList<Waypoint>& route) const {
        const auto isWall = [this](QPoint cell) { return !m_grid.contains(cell) || m_grid.at(cell) == Wall; };
        return cellsOn(route, [&](QPoint cell) {
            return (m_grid.at(cell) == Empty || m_grid.at(cell) == Door) &&
                   ((isWall(cell - QPoint(1, 0)) && isWall(cell + QPoint(1, 0))) ||
                    (isWall(cell - QPoint(0, 1)) && isWall(cell + QPoint(0, 1))));
        });
    }

    /// The cells of a route that pass a test, each once and last first.
    static QList<QPoint> cellsOn(const QList<Waypoint>& route, const std::function<bool(QPoint)>& test) {
        QList<QPoint> cells;
        for (auto step = route.rbegin(); step != route.rend() && cells.size() < mostEditsOfAKind; ++step) {
            if (test(step->cell) && !cells.contains(step->cell))
                cells.append(step->cell);
        }
        return cells;
    }

    /// By the place in Board::things of each locked door: its cells.
    QHash<int, QList<QPoint>> doors() const {
        QHash<int, QList<QPoint>> cells;
        for (int cell = 0; cell < m_run.board().cellCount(); ++cell) {
            if (isLock(m_run.board().at(cell)))
                cells[m_run.board().thingAt(cell)].append(m_run.board().pointOf(cell));
        }
        return cells;
    }

private:
    Grid m_grid;
    Run m_run;
};

} // namespace lc::dungeon
