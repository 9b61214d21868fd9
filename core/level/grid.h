#pragma once

#include "core/engine/tile_table.h"

#include <QList>
#include <QRect>

namespace lc {

/// A rectangle of tiles, row by row from the top left. Copies share their cells until one is written.
class Grid {
public:
    Grid() = default;
    explicit Grid(QSize size, Tile fill = emptyTile);

    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QSize size() const { return m_size; }
    QRect rect() const { return {QPoint(), m_size}; }
    int cellCount() const { return static_cast<int>(m_tiles.size()); }
    bool contains(QPoint cell) const {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height();
    }

    int indexOf(QPoint cell) const { return cell.y() * width() + cell.x(); }
    QPoint cellAt(int index) const { return {index % width(), index / width()}; }

    Tile at(QPoint cell) const { return m_tiles.at(indexOf(cell)); }
    Tile at(int index) const { return m_tiles.at(index); }
    void set(QPoint cell, Tile tile) { m_tiles[indexOf(cell)] = tile; }
    void set(int index, Tile tile) { m_tiles[index] = tile; }
    void fill(const QRect& area, Tile tile);
    const QList<Tile>& tiles() const { return m_tiles; }

    /// The cells that hold the tile, in reading order.
    QList<QPoint> find(Tile tile) const;
    /// The given area; what lies outside the grid comes out empty.
    Grid copy(const QRect& area) const;

    bool operator==(const Grid&) const = default;

private:
    QSize m_size{0, 0};
    QList<Tile> m_tiles;
};

} // namespace lc
