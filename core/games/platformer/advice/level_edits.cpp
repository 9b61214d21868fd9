#include "core/games/platformer/advice/level_edits.h"

#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/settings.h"
#include "core/games/platformer/solver/solver.h"
#include "core/games/platformer/solver/win_finder.h"

#include <QtMath>

namespace lc::platformer {

Solution findQuickWin(const Level& level, Budget& budget) {
    const qint64 before = budget.stepsSpent();
    Solution solution = findWin(level, budget);
    if (solution.isWinnable()) {
        budget.lend(2 * (budget.stepsSpent() - before) + 200'000,
                    [&](Budget& part) { solution = WinFinder(compiledOf(level), part).shorten(solution); });
    }
    return solution;
}

Edit editInto(const Level& level, const Level& edited, const QString& title, const QList<QPoint>& places, int cost) {
    Edit edit{.title = title, .properties = edited.properties, .places = places, .cost = cost};
    for (int index = 0; edited.grid != level.grid && index < level.grid.cellCount(); ++index) {
        if (edited.grid.at(index) != level.grid.at(index))
            edit.cells.append(CellChange{level.grid.cellAt(index), edited.grid.at(index)});
    }
    return edit;
}

Edit timeLimitEdit(const Level& level, int seconds, const QString& title) {
    return {.title = title, .properties = withLevelSetting(level, key::timeLimit, seconds).properties};
}

CellChange removalOf(const Grid& grid, QPoint cell) {
    return {cell, behaviourOf(grid.at(cell)).solidity == Solidity::Always ? Wall : Air};
}

Edit dangerRemoval(const Grid& grid, QPoint cell) {
    return {.title = PlatformerStrings::tr("Take this danger away"), .cells = {removalOf(grid, cell)}, .cost = 6};
}

QList<QPoint> dangersNear(const Grid& grid, const QList<QPoint>& places, int most) {
    // A sample of the places is enough, and bounds the work on a crowded board.
    const qsizetype stride = places.size() / 128 + 1;
    std::vector<std::pair<int, int>> found;
    for (int index = 0; index < grid.cellCount(); ++index) {
        if ((tileTable[grid.at(index)].traits & TileTraits::Moving) == 0 && grid.at(index) != Spikes)
            continue;
        int distance = std::numeric_limits<int>::max();
        for (qsizetype at = 0; at < places.size(); at += stride)
            distance = std::min(distance, (places[at] - grid.cellAt(index)).manhattanLength());
        found.emplace_back(distance, index);
    }
    std::ranges::sort(found);
    QList<QPoint> cells;
    for (int at = 0; at < most && at < std::ssize(found); ++at)
        cells.append(grid.cellAt(found[at].second));
    return cells;
}

QList<QPoint> nearestTo(QPoint place, QList<QPoint> cells, int most) {
    std::ranges::stable_sort(cells, {}, [&](QPoint cell) { return QPoint::dotProduct(cell - place, cell - place); });
    QList<QPoint> nearest;
    for (qsizetype at = 0; at < cells.size() && nearest.size() < most; ++at) {
        if (std::ranges::none_of(nearest, [&](QPoint taken) { return (taken - cells[at]).manhattanLength() < 4; }))
            nearest.append(cells[at]);
    }
    return nearest;
}

QPoint cellHolding(QPointF place) {
    return {qFloor(place.x()), qFloor(place.y())};
}

} // namespace lc::platformer
