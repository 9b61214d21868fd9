#pragma once

#include "core/editing/level_model.h"

namespace lc {

/// Mirrors painting about the middle of a board. `Qt::Horizontal` swaps left and right, and `Qt::Vertical` top and
/// bottom. It lives no longer than one edit, since it reads the model's board.
class Symmetry {
public:
    Symmetry(const LevelModel& model, Qt::Orientations mirrors);

    /// The other cells that are painted with this one. A cell on an axis is its own image across that axis.
    QList<QPoint> imagesOf(QPoint cell) const;
    /// The edits' mirror images, to be made before the edits themselves, which win where the two meet. They neither
    /// copy nor cover a tile that a level has only one of.
    QList<CellEdit> imagesOf(const QList<CellEdit>& edits) const;
    /// A stroke's tile on its cells and their images. The tile faces as it was chosen on the side where the stroke
    /// began, so a stroke that crosses an axis stays symmetric.
    QList<CellEdit> strokeEdits(const QList<QPoint>& cells, Tile tile, QPoint from, QPoint to) const;

private:
    /// -1, 0 or 1 for each axis, where 0 is on it.
    QPoint sideOf(QPoint cell) const;
    Tile flipped(Tile tile, bool horizontally, bool vertically) const;

    const Grid& m_grid;
    const LevelSchema& m_schema;
    Qt::Orientations m_mirrors;
    /// Flips go by the tiles' names, which is too slow for each cell of a fill.
    mutable QHash<int, Tile> m_flips;
};

} // namespace lc
