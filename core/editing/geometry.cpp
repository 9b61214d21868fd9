#include "core/editing/geometry.h"

namespace lc {

QList<QPoint> lineCells(QPoint from, QPoint to) {
    const QPoint step(to.x() < from.x() ? -1 : 1, to.y() < from.y() ? -1 : 1);
    const qint64 across = std::abs(to.x() - from.x());
    const qint64 down = std::abs(to.y() - from.y());
    QList<QPoint> cells{from};
    for (int x = 0, y = 0; x < across || y < down;) {
        // Whichever border of the cell the true line crosses first.
        if ((2 * x + 1) * down < (2 * y + 1) * across)
            ++x;
        else
            ++y;
        cells.append(from + QPoint(x * step.x(), y * step.y()));
    }
    return cells;
}

QRect spanOf(QPoint one, QPoint other) {
    return QRect(one, one).united(QRect(other, other));
}

QList<QPoint> rectangleCells(const QRect& area, bool filled) {
    QList<QPoint> cells;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const bool wholeRow = filled || y == area.top() || y == area.bottom();
        for (int x = area.left(); x <= area.right(); x += wholeRow ? 1 : std::max(1, area.width() - 1))
            cells.append({x, y});
    }
    return cells;
}

QList<QPoint> regionCells(const Grid& grid, QPoint from) {
    if (!grid.contains(from))
        return {};
    // Row by row, as the cells lie in memory: each run is taken whole, and seeds the runs above and below it.
    const Tile region = grid.at(from);
    std::vector<Tile> left(grid.tiles().begin(), grid.tiles().end());
    QList<QPoint> cells;
    cells.reserve(std::ranges::count(left, region));
    const auto isLeft = [&](int x, int y) { return grid.contains({x, y}) && left[grid.indexOf({x, y})] == region; };
    for (std::vector<QPoint> seeds{from}; !seeds.empty();) {
        auto [x, y] = seeds.back();
        seeds.pop_back();
        if (!isLeft(x, y))
            continue;
        while (isLeft(x - 1, y))
            --x;
        for (const int first = x; isLeft(x, y); ++x) {
            left[grid.indexOf({x, y})] = region + 1;
            cells.append({x, y});
            for (const int row : {y - 1, y + 1}) {
                if (isLeft(x, row) && (x == first || !isLeft(x - 1, row)))
                    seeds.emplace_back(x, row);
            }
        }
    }
    return cells;
}

QRect movedInside(QRect area, const QRect& bounds) {
    area.moveRight(std::min(area.right(), bounds.right()));
    area.moveBottom(std::min(area.bottom(), bounds.bottom()));
    area.moveTo(std::max(area.left(), bounds.left()), std::max(area.top(), bounds.top()));
    return area;
}

Grid transformedGrid(const Grid& grid, TileTransform turn, const Game& game) {
    const bool rotates = turn == TileTransform::RotateRight || turn == TileTransform::RotateLeft;
    QList<Tile> tiles;
    for (int tile = 0; tile < game.schema->tiles().size(); ++tile)
        tiles.append(game.schema->transformed(static_cast<Tile>(tile), turn));

    Grid result(rotates ? grid.size().transposed() : grid.size());
    const bool mirrorsX = turn == TileTransform::FlipHorizontal || turn == TileTransform::RotateRight;
    for (int index = 0; index < grid.cellCount(); ++index) {
        const QPoint cell = rotates ? grid.cellAt(index).transposed() : grid.cellAt(index);
        const QPoint target = mirrorsX ? QPoint(result.width() - 1 - cell.x(), cell.y())
                                       : QPoint(cell.x(), result.height() - 1 - cell.y());
        result.set(target, tiles[grid.at(index)]);
    }
    return result;
}

QTransform movementOf(TileTransform turn, QSize size) {
    const qreal width = size.width();
    const qreal height = size.height();
    switch (turn) {
    case TileTransform::FlipHorizontal:
        return {-1, 0, 0, 1, width, 0};
    case TileTransform::FlipVertical:
        return {1, 0, 0, -1, 0, height};
    case TileTransform::RotateRight:
        return {0, 1, -1, 0, height, 0};
    case TileTransform::RotateLeft:
        return {0, -1, 1, 0, 0, width};
    }
    return {};
}

QRect keptArea(QSize old, QSize size, Qt::Alignment anchor) {
    const QSize lost = old - size;
    const auto offset = [](int cells, bool first, bool last) { return first ? 0 : last ? cells : cells / 2; };
    const QPoint corner(offset(lost.width(), anchor.testFlag(Qt::AlignLeft), anchor.testFlag(Qt::AlignRight)),
                        offset(lost.height(), anchor.testFlag(Qt::AlignTop), anchor.testFlag(Qt::AlignBottom)));
    return {corner, size};
}

Grid resizedGrid(const Grid& grid, QSize size, Qt::Alignment anchor) {
    return grid.copy(keptArea(grid.size(), size, anchor));
}

} // namespace lc
