#include "ui/art/sprites.h"
#include "ui/editor/canvas.h"
#include "ui/editor/editing_marks.h"
#include "ui/widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace lc {

void Canvas::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().canvasBackground);
    const BoardSpace space = enterBoardSpace(painter, event->rect());
    const int rim = qRound(3 * devicePixelRatio());
    painter.fillRect(space.rectOf(m_session.model().grid().rect()).adjusted(-rim, -rim, rim, rim), art_colours::brick);
    if (!space.cells.isEmpty() && m_advice)
        paintPreview(painter, space, *m_advice);
    else if (!space.cells.isEmpty())
        paintEditing(painter, space);
    if (m_advice) {
        painter.resetTransform();
        paintTag(painter, QPointF(viewport()->width() / 2.0, 14), 20, m_advice->caption, m_advice->colour);
    }
}

void Canvas::paintPreview(QPainter& painter, const BoardSpace& space, const AdvicePreview& advice) {
    const Level& shown = advice.level ? *advice.level : m_session.model().level();
    m_painter.setLevel(shown);
    const ThemeScope theme(m_painter.theme());
    setMoversOpacity(1);
    m_painter.paintBackdrop(painter, space);
    m_painter.paintTiles(painter, space, shown.grid, m_frame);
    m_painter.paintObjects(painter, space);
    paintLocks(painter, space, m_session.locks().region());
    paintAdvice(painter, {space.side, space.cells.adjusted(-1, -1, 1, 1)}, advice, m_session.model().game());
}

void Canvas::paintEditing(QPainter& painter, const BoardSpace& space) {
    const int rim = qRound(3 * devicePixelRatio());
    const ObjectEditor& objects = m_session.objects();
    Level shown = objects.shownLevel();
    shown.grid = m_overlays.board.value_or(shown.grid);
    m_painter.setLevel(shown);
    const ThemeScope theme(m_painter.theme());
    m_painter.paintBackdrop(painter, space);
    paintTiles(painter, space);
    m_painter.paintObjects(painter, space, m_overlays.tick);
    const BoardSpace wider{space.side, space.cells.adjusted(-1, -1, 1, 1)};
    if (m_overlays.tick > 0)
        paintRestingPlaces(painter, wider, objects.shownObjects(), devicePixelRatio());
    paintLocks(painter, space, m_session.locks().region());
    painter.save();
    painter.setClipRect(space.rectOf(m_session.model().grid().rect()).adjusted(-rim, -rim, rim, rim));
    if (!objects.isDragging() && (m_hover.hit.part == ObjectHit::Nothing || m_hover.hit.part == ObjectHit::Body))
        paintReach(painter, wider, m_reach);
    paintOverlays(painter, wider, m_overlays, m_session.model().game(), m_painter);
    if (m_pointer)
        paintLinks(painter, wider, *m_pointer, m_linked);
    painter.restore();
    paintAxes(painter, space, m_session.model().grid().size(), m_session.mirrors(), devicePixelRatio());
    paintBrush(painter, space);
    paintMarks(painter, space);
    if (m_session.tool() == ToolKind::Objects)
        paintObjectMarks(painter, wider, objects, m_hover, devicePixelRatio());
}

void Canvas::paintTiles(QPainter& painter, const BoardSpace& space) {
    const LevelSchema& schema = *m_session.model().game().schema;
    Grid grid = m_overlays.board.value_or(m_session.model().grid());
    const ToolPreview preview = m_session.preview();
    for (const CellEdit& edit : preview.edits)
        grid.set(edit.cell, edit.tile);
    for (int index = 0; index < preview.piece.cellCount(); ++index) {
        if (const QPoint cell = preview.corner + preview.piece.cellAt(index); grid.contains(cell))
            grid.set(cell, preview.piece.at(index));
    }
    // A moving tile is drawn faintly at its start cell, unless it is larger than the cell.
    setMoversOpacity(m_overlays.movers ? 0.2 : 1);
    for (const Tile tile : m_painter.art().tallTiles()) {
        if (!m_overlays.movers || !schema.tiles()[tile].is(TileTraits::Moving) ||
            !m_painter.art().projectileOf(tile).isEmpty())
            continue;
        for (const QPoint cell : grid.find(tile))
            grid.set(cell, emptyTile);
    }
    m_painter.paintTiles(painter, space, grid, m_frame);
}

void Canvas::setMoversOpacity(qreal opacity) {
    const QList<TileKind>& kinds = m_session.model().game().schema->tiles();
    const QList<Tile> tall = m_painter.art().tallTiles();
    for (int tile = 0; tile < kinds.size(); ++tile) {
        if (kinds[tile].is(TileTraits::Moving) && !tall.contains(tile) &&
            m_painter.art().projectileOf(static_cast<Tile>(tile)).isEmpty())
            m_painter.tiles().setOpacity(static_cast<Tile>(tile), opacity);
    }
}

void Canvas::paintBrush(QPainter& painter, const BoardSpace& space) {
    if (!m_pointer || !m_session.isPainting() || m_session.stroke() || m_session.isPasting())
        return;
    const Game& game = m_session.model().game();
    const QPoint pointer = *m_pointer;
    painter.setOpacity(0.6);
    for (const CellEdit& edit : m_session.symmetry().strokeEdits({pointer}, m_session.tile(), pointer, pointer)) {
        const bool isTall = m_painter.art().tallTiles().contains(edit.tile);
        painter.drawImage(space.rectOf(edit.cell - QPoint(1, 1) * int{isTall}).topLeft(),
                          isTall ? tileWithMargin(m_painter, game, edit.tile, space.side)
                                 : tilePicture(game, edit.tile, space.side));
    }
    painter.setOpacity(1);
}

QList<QPoint> Canvas::mirroredCursors() const {
    const bool isUnique = m_session.model().game().schema->tiles()[m_session.tile()].is(TileTraits::Unique);
    const bool isMirrored = m_session.tool() == ToolKind::Eraser || (m_session.isPainting() && !isUnique);
    return m_pointer && isMirrored ? m_session.symmetry().imagesOf(*m_pointer) : QList<QPoint>();
}

void Canvas::paintMarks(QPainter& painter, const BoardSpace& space) const {
    const qreal width = std::round(2 * devicePixelRatio());
    const auto frame = [&](const QRect& cells, const QColor& colour, qreal fill) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(withAlpha(colour, fill));
        painter.drawRect(space.rectOf(cells));
    };
    const ToolPreview preview = m_session.preview();
    const QRect area =
        preview.piece.cellCount() > 0 ? QRect(preview.corner, preview.piece.size()) : m_session.selectedArea();
    if (!area.isEmpty())
        frame(area, art_colours::blue, 0.16);
    if (!preview.area.isEmpty())
        frame(preview.area, art_colours::gold, 0.16);
    for (const QPoint cell : mirroredCursors())
        frame({cell, cell}, art_colours::teal, 0);
    for (const QPoint cell : m_blinking) {
        if (m_blinksLeft % 2 == 1 && space.cells.contains(cell))
            frame({cell, cell}, art_colours::white, 0.45);
    }
    // Among objects, only the keyboard goes from cell to cell.
    const bool isOnObjects = m_session.tool() == ToolKind::Objects && (m_pointing || m_session.hasSelection());
    if (m_pointer && m_session.tool() != ToolKind::Hand && !m_session.isPasting() && !isOnObjects)
        frame({*m_pointer, *m_pointer}, art_colours::white, 0);
}

} // namespace lc
