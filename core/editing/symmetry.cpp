#include "core/editing/symmetry.h"

namespace lc {

Symmetry::Symmetry(const LevelModel& model, Qt::Orientations mirrors)
    : m_grid(model.grid()), m_schema(*model.game().schema), m_mirrors(mirrors) {}

QPoint Symmetry::sideOf(QPoint cell) const {
    return {m_mirrors.testFlag(Qt::Horizontal) ? std::clamp(2 * cell.x() + 1 - m_grid.width(), -1, 1) : 0,
            m_mirrors.testFlag(Qt::Vertical) ? std::clamp(2 * cell.y() + 1 - m_grid.height(), -1, 1) : 0};
}

Tile Symmetry::flipped(Tile tile, bool horizontally, bool vertically) const {
    if (!horizontally && !vertically)
        return tile;
    const int key = tile * 4 + int{horizontally} * 2 + int{vertically};
    if (!m_flips.contains(key)) {
        const Tile across = horizontally ? m_schema.transformed(tile, TileTransform::FlipHorizontal) : tile;
        m_flips.insert(key, vertically ? m_schema.transformed(across, TileTransform::FlipVertical) : across);
    }
    return m_flips.value(key);
}

QList<QPoint> Symmetry::imagesOf(QPoint cell) const {
    const QPoint side = m_grid.contains(cell) ? sideOf(cell) : QPoint();
    const QPoint opposite = m_grid.rect().bottomRight() - cell;
    QList<QPoint> images;
    if (side.x() != 0)
        images.append(QPoint(opposite.x(), cell.y()));
    if (side.y() != 0)
        images.append(QPoint(cell.x(), opposite.y()));
    if (side.x() != 0 && side.y() != 0)
        images.append(opposite);
    return images;
}

QList<CellEdit> Symmetry::imagesOf(const QList<CellEdit>& edits) const {
    if (!m_mirrors)
        return {};
    const QList<TileKind>& kinds = m_schema.tiles();
    QList<CellEdit> images;
    for (const auto& [cell, tile] : edits) {
        const Tile copied = kinds[tile].is(TileTraits::Unique) ? kinds[tile].floor : tile;
        for (const QPoint image : imagesOf(cell)) {
            if (!kinds[m_grid.at(image)].is(TileTraits::Unique))
                images.append(CellEdit{image, flipped(copied, image.x() != cell.x(), image.y() != cell.y())});
        }
    }
    return images;
}

QList<CellEdit> Symmetry::strokeEdits(const QList<QPoint>& cells, Tile tile, QPoint from, QPoint to) const {
    // A stroke that begins on an axis belongs to the side that it goes to.
    const auto homeOf = [](int first, int last) { return first != 0 ? first : last != 0 ? last : -1; };
    const QPoint home(homeOf(sideOf(from).x(), sideOf(to).x()), homeOf(sideOf(from).y(), sideOf(to).y()));
    QList<CellEdit> edits;
    edits.reserve(cells.size());
    for (const QPoint cell : cells) {
        if (const QPoint side = sideOf(cell); m_grid.contains(cell))
            edits.append(CellEdit{cell, flipped(tile, side.x() == -home.x(), side.y() == -home.y())});
    }
    return !m_mirrors || m_schema.tiles()[tile].is(TileTraits::Unique) ? edits : imagesOf(edits) + edits;
}

} // namespace lc
