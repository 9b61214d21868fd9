#include "ui/editor/canvas.h"

#include "ui/art/reduced_motion.h"

#include <QEvent>

#include <numeric>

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
    connect(&session, &EditSession::mirrorsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session.locks(), &CellLocks::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&session.model(), &LevelModel::playChanged, this, [this] { setAdvice({}); });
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

void Canvas::setAdvice(const std::optional<AdvicePreview>& advice) {
    if (!std::exchange(m_advice, advice) && !advice)
        return;
    if (advice && !advice->marks.isEmpty()) {
        // The first last, in case they do not all fit.
        reveal(std::accumulate(advice->marks.cbegin(), advice->marks.cend(), QRectF(), std::bit_or()));
        reveal(advice->marks.first());
    }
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
    QRect cells = preview.piece.cellCount() > 0 ? m_session.model().grid().rect() : preview.area;
    for (const CellEdit& edit : preview.edits)
        cells |= QRect(edit.cell, edit.cell);
    updateAround(std::exchange(m_previewed, cells) | cells);
    if (m_pointer)
        updateCursor(*m_pointer);
}

void Canvas::updateCursor(QPoint cell) {
    for (const QPoint image : m_session.symmetry().imagesOf(cell) + QList{cell})
        updateAround({image, image});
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
            updateCursor(*changed);
    }
    findLinks();
    describePointer();
    emit pointerMoved();
}

void Canvas::reset() {
    setOverlays({});
    m_advice.reset();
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

} // namespace lc
