#pragma once

#include "core/engine/point.h"
#include "core/engine/tile_table.h"

#include <array>
#include <vector>

namespace lc {

/// A rectangle of tiles, row by row from the top left.
class PlainGrid {
public:
    PlainGrid() = default;
    PlainGrid(int width, int height, std::vector<Tile> tiles)
        : m_width(width), m_height(height), m_tiles(std::move(tiles)) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    int cellCount() const { return m_width * m_height; }
    bool contains(Point cell) const {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < m_width && cell.y() < m_height;
    }
    Point cellAt(int index) const { return {index % m_width, index / m_width}; }
    Tile at(int index) const { return m_tiles[index]; }
    Tile at(Point cell) const { return m_tiles[cell.y() * m_width + cell.x()]; }
    const std::vector<Tile>& tiles() const { return m_tiles; }
    int count(Tile tile) const { return static_cast<int>(std::count(m_tiles.begin(), m_tiles.end(), tile)); }

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<Tile> m_tiles;
};

/// A grid inside a ring of one tile. Cells are numbered in reading order, the ring included, so that a neighbour is an
/// addition and never out of range.
class PaddedGrid {
public:
    PaddedGrid(const PlainGrid& grid, Tile ring);

    /// Without the ring.
    int width() const { return m_stride - 2; }
    int height() const { return m_height; }
    bool contains(Point point) const {
        return point.x() >= 0 && point.y() >= 0 && point.x() < width() && point.y() < height();
    }

    int cellCount() const { return static_cast<int>(m_tiles.size()); }
    int cellOf(Point point) const { return (point.y() + 1) * m_stride + point.x() + 1; }
    Point pointOf(int cell) const { return {cell % m_stride - 1, cell / m_stride - 1}; }
    /// What to add to a cell to go down.
    int stride() const { return m_stride; }
    /// What to add to a cell to go up, down, left and right.
    std::array<int, 4> sides() const { return {-m_stride, m_stride, -1, 1}; }

    Tile at(int cell) const { return m_tiles[cell]; }
    const std::vector<Tile>& tiles() const { return m_tiles; }
    void set(int cell, Tile tile) { m_tiles[cell] = tile; }

private:
    int m_stride;
    int m_height;
    std::vector<Tile> m_tiles;
};

} // namespace lc
