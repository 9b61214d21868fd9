#include "core/editing/tools.h"

#include "core/editing/edit_session.h"

namespace lc {
namespace {

struct ToolStrings {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

class BrushStroke final : public Stroke {
public:
    BrushStroke(EditSession& session, QPoint from, Tile tile) : Stroke(session, from, tile) {
        const LevelModel& model = session.model();
        m_erasesOnlyThings = tile == emptyTile && model.grid().contains(from) &&
                             model.game().schema->tiles()[model.grid().at(from)].isStacked();
    }

private:
    void moved(QPoint previous) override {
        paint(m_tile == emptyTile ? ToolStrings::tr("Erase")
                                  : ToolStrings::tr("Paint: %1").arg(m_session.titleOf(m_tile)),
              lineCells(previous, m_to), m_gesture);
    }

    int m_gesture = m_session.model().newGesture();
};

/// A line, a rectangle, or the one cell of a tile that a level has only one of. Shown first, painted on release.
class ShapeStroke final : public Stroke {
public:
    ShapeStroke(ToolKind tool, EditSession& session, QPoint from, Tile tile)
        : Stroke(session, from, tile), m_tool(tool) {}

    ToolPreview preview() const override { return {.edits = editsOn(cells())}; }

    void finish() override {
        const QString title = m_tool == ToolKind::Line        ? ToolStrings::tr("Line: %1")
                              : m_tool == ToolKind::Rectangle ? ToolStrings::tr("Rectangle: %1")
                                                              : ToolStrings::tr("Place: %1");
        // A click beside the board is not a rectangle on its edge.
        if (spanOf(m_from, m_to).intersects(m_session.model().grid().rect()))
            paint(title.arg(m_session.titleOf(m_tile)), cells());
    }

    bool needsSecondPoint() const override { return m_tool != ToolKind::Brush && m_from == m_to; }

private:
    QList<QPoint> cells() const {
        if (m_tool == ToolKind::Line)
            return lineCells(m_from, m_shift ? straightened() : m_to);
        if (m_tool == ToolKind::Rectangle)
            return rectangleCells(spanOf(m_session.nearestCell(m_from), m_session.nearestCell(m_to)), m_shift);
        return {m_to};
    }

    QPoint straightened() const {
        const QPoint reach = m_to - m_from;
        return m_from + (std::abs(reach.x()) >= std::abs(reach.y()) ? QPoint(reach.x(), 0) : QPoint(0, reach.y()));
    }

    ToolKind m_tool;
};

class FillStroke final : public Stroke {
public:
    using Stroke::Stroke;

private:
    void moved(QPoint /*previous*/) override {
        if (std::exchange(m_done, true))
            return;
        paint(ToolStrings::tr("Fill: %1").arg(m_session.titleOf(m_tile)),
              regionCells(m_session.model().grid(), m_from));
    }

    bool m_done = false;
};

class PickStroke final : public Stroke {
public:
    using Stroke::Stroke;

    void finish() override {
        const LevelModel& model = m_session.model();
        if (!model.grid().contains(m_to))
            return;
        const Tile tile = model.grid().at(m_to);
        const TileKind& kind = model.game().schema->tiles()[tile];
        m_session.chooseTile(kind.isStacked() ? kind.thing : tile);
    }
};

class SelectStroke final : public Stroke {
public:
    using Stroke::Stroke;

    bool needsSecondPoint() const override { return m_from == m_to; }

private:
    void moved(QPoint /*previous*/) override { m_session.select(spanOf(m_from, m_to)); }
};

/// Locks a rectangle, or unlocks it if it begins on a locked cell.
class LockStroke final : public Stroke {
public:
    using Stroke::Stroke;

    ToolPreview preview() const override { return {.area = area()}; }
    void finish() override { m_session.locks().setLocked(area(), m_locks); }
    bool needsSecondPoint() const override { return m_from == m_to; }

private:
    QRect area() const { return spanOf(m_from, m_to) & m_session.model().grid().rect(); }

    bool m_locks = !m_session.locks().region().contains(m_from);
};

/// Drags the selection, which stays on the board so that none of it is lost. With shift, drags a copy.
class MoveStroke final : public Stroke {
public:
    using Stroke::Stroke;

    ToolPreview preview() const override {
        if (m_from == m_to)
            return {};
        const QPoint corner = target().topLeft();
        return {m_shift ? m_session.symmetry().imagesOf(editsOf(m_piece, corner))
                        : editsOf(Grid(m_area.size()), m_area.topLeft()),
                m_piece, corner};
    }

    void finish() override {
        if (m_shift)
            m_session.pastePiece(ToolStrings::tr("Copy selection"), m_piece, target().topLeft());
        else
            m_session.movePiece(ToolStrings::tr("Move selection"), m_area, m_piece, target().topLeft());
    }

    bool needsSecondPoint() const override { return m_from == m_to; }

private:
    QRect target() const { return movedInside(m_area.translated(m_to - m_from), m_session.model().grid().rect()); }

    QRect m_area = m_session.selectedArea();
    Grid m_piece = m_session.model().grid().copy(m_area);
};

} // namespace

void Stroke::moveTo(QPoint cell, bool shift) {
    m_shift = shift;
    moved(std::exchange(m_to, cell));
}

QList<CellEdit> Stroke::editsOn(const QList<QPoint>& cells) const {
    const Grid& grid = m_session.model().grid();
    const LevelSchema& schema = *m_session.model().game().schema;
    // By the old tile: what was last painted on it, and what came of that.
    std::array<std::optional<std::pair<Tile, Tile>>, 256> results;
    QList<CellEdit> edits = m_session.symmetry().strokeEdits(cells, m_tile, m_from, m_to);
    for (CellEdit& edit : edits) {
        const Tile old = grid.at(edit.cell);
        auto& result = results[old];
        if (!result || result->first != edit.tile)
            result.emplace(edit.tile,
                           m_erasesOnlyThings ? schema.groundOf(old) : paintedOver(schema.tiles(), old, edit.tile));
        edit.tile = result->second;
    }
    return edits;
}

void Stroke::paint(const QString& title, const QList<QPoint>& cells, int gesture) const {
    m_session.model().place(title, editsOn(cells), gesture);
}

QList<CellEdit> editsOf(const Grid& piece, QPoint corner) {
    QList<CellEdit> edits;
    edits.reserve(piece.cellCount());
    for (int index = 0; index < piece.cellCount(); ++index)
        edits.append({corner + piece.cellAt(index), piece.at(index)});
    return edits;
}

std::unique_ptr<Stroke> startStroke(ToolKind tool, EditSession& session, QPoint cell, Tile tile) {
    if (tool == ToolKind::Hand || tool == ToolKind::Objects)
        return nullptr;
    if (tool == ToolKind::Lock)
        return std::make_unique<LockStroke>(session, cell, tile);
    if (tool == ToolKind::Picker)
        return std::make_unique<PickStroke>(session, cell, tile);
    if (tool == ToolKind::Select && session.selectedArea().contains(cell))
        return std::make_unique<MoveStroke>(session, cell, tile);
    if (tool == ToolKind::Select)
        return std::make_unique<SelectStroke>(session, cell, tile);
    if (tool == ToolKind::Eraser)
        return std::make_unique<BrushStroke>(session, cell, emptyTile);
    if (session.model().game().schema->tiles()[tile].is(TileTraits::Unique))
        return std::make_unique<ShapeStroke>(ToolKind::Brush, session, cell, tile);
    if (tool == ToolKind::Fill)
        return std::make_unique<FillStroke>(session, cell, tile);
    if (tool == ToolKind::Brush)
        return std::make_unique<BrushStroke>(session, cell, tile);
    return std::make_unique<ShapeStroke>(tool, session, cell, tile);
}

} // namespace lc
