#include "ui/editor/canvas.h"

#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace lc {
namespace {

constexpr int idleMs = 45'000;

} // namespace

Canvas::Canvas(EditSession& session, QWidget* parent)
    : BoardView(session.model(), parent), m_session(session), m_painter(session.model().level()),
      m_idle(new QTimer(this)) {
    QAbstractItemView::setSelectionModel(&session.selection());
    setAccessibleName(tr("Board"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&session, &EditSession::previewChanged, this, &Canvas::followPreview);
    connect(&session, &EditSession::tileChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&m_animation, &QTimer::timeout, this, &Canvas::animate);
    connect(&session, &EditSession::toolChanged, this, &Canvas::findHover);
    connect(&session.objects(), &ObjectEditor::kindChanged, this, &Canvas::findHover);
    connect(&session.objects(), &ObjectEditor::changed, this, [this] {
        if (m_session.tool() != ToolKind::Objects)
            return;
        findHover();
        describePointer();
        viewport()->update();
    });
    connect(&session, &EditSession::toolChanged, this, &Canvas::describeTool);
    connect(&session.model(), &LevelModel::propertiesChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session.model(), &LevelModel::changed, this, &Canvas::noteActivity);
    m_animation.setInterval(160);
    m_idle->setObjectName("idle");
    m_idle->setSingleShot(true);
    connect(m_idle, &QTimer::timeout, this, [this] { setAnimating(false); });
    describeTool();
}

void Canvas::describeTool() {
    setAccessibleDescription(
        m_session.tool() == ToolKind::Objects
            ? tr("O chooses an object and Space places it. N selects the next one, arrow keys move it, and Enter goes "
                 "to its settings.")
            : tr("Arrow keys move, Space paints, a tile’s key chooses it, and Delete erases."));
    viewport()->update();
}

void Canvas::noteActivity() {
    setAnimating(isVisible() && isActiveWindow());
}

void Canvas::setAnimating(bool isAnimating) {
    if (isAnimating)
        m_idle->start(idleMs);
    else
        m_idle->stop();
    if (std::exchange(m_isAnimating, isAnimating) == isAnimating)
        return;
    if (isAnimating)
        m_animation.start();
    emit animatingChanged();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Hide)
        setAnimating(false);
    else if (event->type() == QEvent::Show || event->type() == QEvent::ActivationChange)
        noteActivity();
    return BoardView::event(event);
}

void Canvas::setOverlays(const Overlays& overlays) {
    m_overlays = overlays;
    m_session.objects().setTick(overlays.tick);
    viewport()->update();
}

void Canvas::setReach(const QList<QList<QPointF>>& jumps) {
    if (std::exchange(m_reach, jumps) != jumps)
        viewport()->update();
}

void Canvas::setPointing(const std::optional<PointerState>& pointing) {
    m_pointing = pointing;
    findHover();
}

void Canvas::findHover() {
    const ObjectEditor& objects = m_session.objects();
    ObjectHover hover;
    if (m_session.tool() == ToolKind::Objects) {
        if (m_pointing)
            hover.hit = objects.hitAt(*m_pointing);
        if (m_pointer && hover.hit.part == ObjectHit::Nothing && !objects.kind().isEmpty())
            hover.ghost =
                objects.boxToPlace(m_pointing.value_or(PointerState{QPointF(*m_pointer) + QPointF(0.5, 0.5)}));
    }
    if (std::exchange(m_hover, hover) == hover)
        return;
    describePointer();
    viewport()->update();
}

void Canvas::findLinks() {
    const LevelSchema& schema = *m_session.model().game().schema;
    const Grid& grid = m_session.model().grid();
    QList<QPoint> linked;
    const Tile pointed = m_pointer && grid.contains(*m_pointer) ? grid.at(*m_pointer) : emptyTile;
    for (const Tile tile : schema.linkedTiles(pointed)) {
        // A tile of later rules than the level's is not in it, which spares a scan.
        if (schema.tiles()[tile].since <= m_session.model().level().rules)
            linked += schema.cellsWith(grid, tile);
    }
    if (!std::exchange(m_linked, linked).isEmpty() || !linked.isEmpty())
        viewport()->update();
}

void Canvas::followPreview() {
    const ToolPreview preview = m_session.preview();
    // A piece also hides the selection's frame, wherever that is.
    QRect cells = preview.piece.cellCount() > 0 ? m_session.model().grid().rect() : QRect();
    for (const QPoint cell : preview.cells)
        cells |= QRect(cell, cell);
    updateAround(std::exchange(m_previewed, cells) | cells);
    if (m_pointer)
        updateAround({*m_pointer, *m_pointer});
}

void Canvas::updateAround(const QRect& cells) {
    // Walls join and shade their neighbours, and a frame lies half outside its cells.
    if (cells.contains(m_session.model().grid().rect()))
        viewport()->update();
    else if (!cells.isEmpty())
        viewport()->update(viewportRectOf(cells.adjusted(-1, -1, 1, 1)).adjusted(-4, -4, 4, 4));
}

void Canvas::pointAt(const QList<QPoint>& cells) {
    m_blinking = cells;
    m_blinksLeft = 7;
    m_animation.start();
    if (!cells.isEmpty())
        scrollTo(m_session.model().indexOf(cells.first()), PositionAtCenter);
    viewport()->update();
}

void Canvas::setPointer(std::optional<QPoint> cell) {
    if (cell && !m_session.model().grid().contains(*cell))
        cell.reset();
    if (cell == m_pointer)
        return;
    for (const std::optional<QPoint>& changed : {std::exchange(m_pointer, cell), cell}) {
        if (changed)
            updateAround({*changed, *changed});
    }
    findLinks();
    describePointer();
    emit pointerMoved();
}

void Canvas::reset() {
    setOverlays({});
    m_reach.clear();
    m_pointing.reset();
    m_hover = {};
    setPointer({});
    BoardView::reset();
}

void Canvas::animate() {
    // Small tiles would only shimmer.
    const bool lively = side() >= 16 && m_isAnimating && !isMotionReduced();
    if (!m_isAnimating && m_blinksLeft == 0)
        m_animation.stop();
    if (!lively && m_blinksLeft == 0)
        return;
    m_frame += lively ? 1 : 0;
    m_blinksLeft = std::max(0, m_blinksLeft - 1);
    viewport()->update();
}

void Canvas::describePointer() {
    const ObjectEditor& objects = m_session.objects();
    const QModelIndex selected = objects.model().index(objects.single());
    const QModelIndex object = m_pointing ? objects.model().index(m_hover.hit.object) : selected;
    const QModelIndex cell = m_pointer ? m_session.model().indexOf(*m_pointer) : QModelIndex();
    emit pointerDescribed((object.isValid() ? object : cell).data(Qt::AccessibleTextRole).toString());
    if (selected.isValid())
        setAccessibleName(selected.data(Qt::AccessibleTextRole).toString());
    else if (currentIndex().isValid())
        setAccessibleName(currentIndex().data(Qt::AccessibleTextRole).toString());
}

void Canvas::dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& /*roles*/) {
    updateAround({LevelModel::cellOf(topLeft), LevelModel::cellOf(bottomRight)});
    if (std::exchange(m_overlays.board, std::nullopt))
        viewport()->update();
    findLinks();
    describePointer();
}

void Canvas::currentChanged(const QModelIndex& /*current*/, const QModelIndex& /*previous*/) {
    describePointer();
}

void Canvas::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().canvasBackground);
    const BoardSpace space = enterBoardSpace(painter, event->rect());
    const int rim = qRound(3 * devicePixelRatio());
    painter.fillRect(space.rectOf(m_session.model().grid().rect()).adjusted(-rim, -rim, rim, rim), art_colours::brick);
    if (space.cells.isEmpty())
        return;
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
    painter.save();
    painter.setClipRect(space.rectOf(m_session.model().grid().rect()).adjusted(-rim, -rim, rim, rim));
    if (!objects.isDragging() && (m_hover.hit.part == ObjectHit::Nothing || m_hover.hit.part == ObjectHit::Body))
        paintReach(painter, wider, m_reach);
    paintOverlays(painter, wider, m_overlays, m_session.model().game(), m_painter);
    if (m_pointer)
        paintLinks(painter, wider, *m_pointer, m_linked);
    painter.restore();
    paintBrush(painter, space);
    paintMarks(painter, space);
    if (m_session.tool() == ToolKind::Objects)
        paintObjectMarks(painter, wider, objects, m_hover, devicePixelRatio());
}

void Canvas::paintTiles(QPainter& painter, const BoardSpace& space) {
    const LevelSchema& schema = *m_session.model().game().schema;
    Grid grid = m_overlays.board.value_or(m_session.model().grid());
    const ToolPreview preview = m_session.preview();
    for (const QPoint cell : preview.cells) {
        if (grid.contains(cell))
            grid.set(cell, paintedOver(schema, grid.at(cell), preview.tile));
    }
    for (int index = 0; index < preview.piece.cellCount(); ++index) {
        if (const QPoint cell = preview.corner + preview.piece.cellAt(index); grid.contains(cell))
            grid.set(cell, preview.piece.at(index));
    }
    // A moving tile is drawn faintly at its start cell, unless it is larger than the cell.
    const QList<TileKind>& kinds = schema.tiles();
    const QList<Tile> tall = m_painter.art().tallTiles();
    for (int tile = 0; tile < kinds.size(); ++tile) {
        if (!kinds[tile].is(TileTraits::Moving) || !m_painter.art().projectileOf(static_cast<Tile>(tile)).isEmpty())
            continue;
        if (!tall.contains(tile)) {
            m_painter.tiles().setOpacity(static_cast<Tile>(tile), m_overlays.movers ? 0.2 : 1);
        } else if (m_overlays.movers) {
            for (const QPoint cell : grid.find(static_cast<Tile>(tile)))
                grid.set(cell, emptyTile);
        }
    }
    m_painter.paintTiles(painter, space, grid, m_frame);
}

void Canvas::paintBrush(QPainter& painter, const BoardSpace& space) {
    if (!m_pointer || !m_session.isPainting() || m_session.stroke() || m_session.isPasting())
        return;
    const Game& game = m_session.model().game();
    const bool isTall = m_painter.art().tallTiles().contains(m_session.tile());
    painter.setOpacity(0.6);
    painter.drawImage(space.rectOf(*m_pointer - QPoint(1, 1) * int{isTall}).topLeft(),
                      isTall ? tileWithMargin(m_painter, game, m_session.tile(), space.side)
                             : tilePicture(game, m_session.tile(), space.side));
    painter.setOpacity(1);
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
