#include "core/editing/tools.h"

#include "core/editing/edit_session.h"

namespace lc {
namespace {

struct ToolText {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

class BrushStroke final : public Stroke {
public:
    using Stroke::Stroke;

private:
    void moved(QPoint previous) override {
        paint(m_tile == emptyTile ? ToolText::tr("Erase") : ToolText::tr("Paint: %1").arg(m_bench.titleOf(m_tile)),
              lineCells(previous, m_to), m_gesture);
    }

    int m_gesture = m_bench.model().newGesture();
};

/// A line, a rectangle, or the one cell of a tile that a level has only one of. Shown first, painted on release.
class ShapeStroke final : public Stroke {
public:
    ShapeStroke(ToolKind tool, EditSession& bench, QPoint from, Tile tile) : Stroke(bench, from, tile), m_tool(tool) {}

    Preview preview() const override {
        if (m_tool == ToolKind::Line)
            return {lineCells(m_from, m_shift ? straightened() : m_to), m_tile};
        if (m_tool == ToolKind::Rectangle)
            return {rectangleCells(spanOf(m_bench.nearestCell(m_from), m_bench.nearestCell(m_to)), m_shift), m_tile};
        return {{m_to}, m_tile};
    }

    void finish() override {
        const QString title = m_tool == ToolKind::Line        ? ToolText::tr("Line: %1")
                              : m_tool == ToolKind::Rectangle ? ToolText::tr("Rectangle: %1")
                                                              : ToolText::tr("Place: %1");
        // A click beside the board is not a rectangle on its edge.
        if (spanOf(m_from, m_to).intersects(m_bench.model().grid().rect()))
            paint(title.arg(m_bench.titleOf(m_tile)), preview().cells);
    }

    bool needsSecondPoint() const override { return m_tool != ToolKind::Brush && m_from == m_to; }

private:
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
        paint(ToolText::tr("Fill: %1").arg(m_bench.titleOf(m_tile)), regionCells(m_bench.model().grid(), m_from));
    }

    bool m_done = false;
};

class PickStroke final : public Stroke {
public:
    using Stroke::Stroke;

    void finish() override {
        if (m_bench.model().grid().contains(m_to))
            m_bench.chooseTile(m_bench.model().grid().at(m_to));
    }
};

class SelectStroke final : public Stroke {
public:
    using Stroke::Stroke;

    bool needsSecondPoint() const override { return m_from == m_to; }

private:
    void moved(QPoint /*previous*/) override { m_bench.select(spanOf(m_from, m_to)); }
};

/// Drags the selection, which stays on the board so that none of it is lost. With shift, drags a copy.
class MoveStroke final : public Stroke {
public:
    using Stroke::Stroke;

    Preview preview() const override {
        if (m_from == m_to)
            return {};
        return {m_shift ? QList<QPoint>() : rectangleCells(m_area, true), emptyTile, m_piece, target().topLeft()};
    }

    void finish() override {
        if (m_shift)
            m_bench.stamp(ToolText::tr("Copy selection"), m_piece, target().topLeft());
        else
            m_bench.transplant(ToolText::tr("Move selection"), m_area, m_piece, target().topLeft());
    }

    bool needsSecondPoint() const override { return m_from == m_to; }

private:
    QRect target() const { return movedInside(m_area.translated(m_to - m_from), m_bench.model().grid().rect()); }

    QRect m_area = m_bench.selectedArea();
    Grid m_piece = m_bench.model().grid().copy(m_area);
};

} // namespace

void Stroke::moveTo(QPoint cell, bool shift) {
    m_shift = shift;
    moved(std::exchange(m_to, cell));
}

void Stroke::paint(const QString& title, const QList<QPoint>& cells, int gesture) const {
    QList<CellEdit> dabs;
    dabs.reserve(cells.size());
    for (const QPoint cell : cells)
        dabs.append({cell, m_tile});
    m_bench.model().place(title, dabs, gesture);
}

std::unique_ptr<Stroke> startStroke(ToolKind tool, EditSession& bench, QPoint cell, Tile tile) {
    if (tool == ToolKind::Hand || tool == ToolKind::Objects)
        return nullptr;
    if (tool == ToolKind::Picker)
        return std::make_unique<PickStroke>(bench, cell, tile);
    if (tool == ToolKind::Select && bench.selectedArea().contains(cell))
        return std::make_unique<MoveStroke>(bench, cell, tile);
    if (tool == ToolKind::Select)
        return std::make_unique<SelectStroke>(bench, cell, tile);
    if (tool == ToolKind::Eraser)
        return std::make_unique<BrushStroke>(bench, cell, emptyTile);
    if (bench.model().game().schema->tiles()[tile].is(TileKind::Unique))
        return std::make_unique<ShapeStroke>(ToolKind::Brush, bench, cell, tile);
    if (tool == ToolKind::Fill)
        return std::make_unique<FillStroke>(bench, cell, tile);
    if (tool == ToolKind::Brush)
        return std::make_unique<BrushStroke>(bench, cell, tile);
    return std::make_unique<ShapeStroke>(tool, bench, cell, tile);
}

} // namespace lc
