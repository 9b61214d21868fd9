#include "ui/editor/board_view.h"

#include "core/editing/geometry.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace lc {
namespace {

/// In points. Multiples of 16 show the art with no blending at all.
constexpr std::array zoomSides{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 80, 96, 128};
constexpr int largestFittedSide = 96;

} // namespace

BoardView::BoardView(LevelModel& level, QWidget* parent) : QAbstractItemView(parent), m_level(level) {
    QAbstractItemView::setModel(&level);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ContiguousSelection);
    setAutoScroll(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&level, &LevelModel::modelAboutToBeReset, this, [this] {
        if (m_fitting)
            m_views.remove(&m_level.undoStack());
        else
            m_views.insert(&m_level.undoStack(), {m_side, visibleArea().center()});
    });
    connect(&level.histories(), &QUndoGroup::activeStackChanged, this, [this](const QUndoStack* history) {
        if (!m_views.contains(history))
            return;
        const View view = m_views.take(history);
        m_fitting = false;
        m_side = view.side;
        updateGeometries();
        centreOn(view.centre);
    });
}

QSize BoardView::room() const {
    return viewport()->size() * devicePixelRatio();
}

int BoardView::margin() const {
    return qRound(18 * devicePixelRatio());
}

QPoint BoardView::corner() const {
    const QSize spare = room() - m_level.grid().size() * m_side;
    const auto place = [&](int free, const QScrollBar* bar) {
        return bar->maximum() == 0 ? free / 2 : margin() - bar->value();
    };
    return {place(spare.width(), horizontalScrollBar()), place(spare.height(), verticalScrollBar())};
}

QPointF BoardView::placeAt(QPointF place) const {
    return (place * devicePixelRatio() - corner()) / m_side;
}

QPoint BoardView::cellAt(QPointF place) const {
    const QPointF cell = placeAt(place);
    return {qFloor(cell.x()), qFloor(cell.y())};
}

QRectF BoardView::visibleArea() const {
    return {QPointF(-corner()) / m_side, QSizeF(room()) / m_side};
}

int BoardView::zoomPercent() const {
    return qRound(m_side * 100 / (32 * devicePixelRatio()));
}

QRect BoardView::viewportRectOf(const QRect& cells) const {
    const qreal ratio = devicePixelRatio();
    return QRectF(QPointF(corner() + cells.topLeft() * m_side) / ratio, QSizeF(cells.size() * m_side) / ratio)
        .toAlignedRect();
}

BoardSpace BoardView::enterBoardSpace(QPainter& painter, const QRect& exposed) const {
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.translate(corner());
    const QRect cells(cellAt(exposed.topLeft() - QPoint(1, 1)), cellAt(exposed.bottomRight() + QPoint(2, 2)));
    return {m_side, cells & m_level.grid().rect()};
}

void BoardView::zoomBy(int steps, std::optional<QPointF> anchor) {
    const qreal ratio = devicePixelRatio();
    const QPointF place = anchor.value_or(QRectF(viewport()->rect()).center()) * ratio;
    const QPointF cell = (place - corner()) / m_side;
    for (int step = 0; step < std::abs(steps); ++step) {
        int next = m_side;
        for (const int points : zoomSides) {
            const int pixels = qRound(points * ratio);
            if (steps > 0 ? pixels > m_side && next == m_side : pixels < m_side)
                next = pixels;
        }
        m_side = next;
    }
    m_fitting = false;
    updateGeometries();
    const QPoint scrolled = (cell * m_side - place).toPoint() + QPoint(margin(), margin());
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void BoardView::zoomToFit() {
    m_fitting = true;
    updateGeometries();
}

void BoardView::panBy(QPointF distance) {
    const QPoint pixels = (distance * devicePixelRatio()).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void BoardView::centreOn(QPointF cell) {
    panBy((visibleArea().center() - cell) * m_side / devicePixelRatio());
}

void BoardView::reveal(const QRectF& area) {
    const QRect shown = viewportRectOf(area.toAlignedRect());
    const QRect inner = viewport()->rect().adjusted(24, 24, -24, -24);
    const bool fits = shown.width() <= inner.width() && shown.height() <= inner.height();
    if (fits || !shown.intersects(inner))
        panBy(movedInside(shown, inner).topLeft() - shown.topLeft());
}

QRect BoardView::visualRect(const QModelIndex& index) const {
    return index.isValid() ? viewportRectOf({LevelModel::cellOf(index), QSize(1, 1)}) : QRect();
}

void BoardView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const QRect cell = visualRect(index);
    if (index.isValid() && hint == EnsureVisible)
        panBy(movedInside(cell, viewport()->rect().adjusted(8, 8, -8, -8)).topLeft() - cell.topLeft());
    else if (index.isValid())
        centreOn(QPointF(LevelModel::cellOf(index)) + QPointF(0.5, 0.5));
}

QModelIndex BoardView::indexAt(const QPoint& point) const {
    return m_level.indexOf(cellAt(point));
}

void BoardView::reset() {
    QAbstractItemView::reset();
    zoomToFit();
}

QModelIndex BoardView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    if (!currentIndex().isValid())
        return m_level.index(0, 0);
    const int page = std::max(1, static_cast<int>(visibleArea().height()) - 1);
    const int width = m_level.grid().width();
    const QHash<int, QPoint> steps{{MoveUp, {0, -1}},        {MoveDown, {0, 1}},       {MoveLeft, {-1, 0}},
                                   {MoveRight, {1, 0}},      {MoveHome, {-width, 0}},  {MoveEnd, {width, 0}},
                                   {MovePageUp, {0, -page}}, {MovePageDown, {0, page}}};
    const QPoint cell = LevelModel::cellOf(currentIndex()) + steps.value(action);
    return m_level.indexOf(movedInside({cell, cell}, m_level.grid().rect()).topLeft());
}

void BoardView::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags flags) {
    const QRect cells = spanOf(cellAt(rect.topLeft()), cellAt(rect.bottomRight())) & m_level.grid().rect();
    selectionModel()->select({m_level.indexOf(cells.topLeft()), m_level.indexOf(cells.bottomRight())}, flags);
}

QRegion BoardView::visualRegionForSelection(const QItemSelection& /*selection*/) const {
    return viewport()->rect();
}

void BoardView::updateGeometries() {
    const QSize cells = m_level.grid().size();
    const QSize margins(2 * margin(), 2 * margin());
    if (m_fitting) {
        const QSize free = maximumViewportSize() * devicePixelRatio() - margins;
        m_side = std::clamp(std::min(free.width() / cells.width(), free.height() / cells.height()), 1,
                            qRound(largestFittedSide * devicePixelRatio()));
        if (m_side % 16 < m_side / 12)
            m_side -= m_side % 16;
    }
    const QSize hidden = cells * m_side + margins - room();
    const auto fit = [&](QScrollBar* bar, int beyond, int page) {
        bar->setRange(0, std::max(0, beyond));
        bar->setPageStep(page);
        bar->setSingleStep(qRound(24 * devicePixelRatio()));
    };
    fit(horizontalScrollBar(), hidden.width(), room().width());
    fit(verticalScrollBar(), hidden.height(), room().height());
    QAbstractItemView::updateGeometries();
    scrollContentsBy(0, 0);
}

void BoardView::scrollContentsBy(int /*across*/, int /*down*/) {
    viewport()->update();
    emit viewChanged();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_wheelTurn += event->angleDelta().y();
        if (std::abs(m_wheelTurn) >= notch)
            zoomBy(m_wheelTurn / notch, event->position());
        m_wheelTurn %= notch;
        return;
    }
    const QPoint distance = event->pixelDelta().isNull() ? event->angleDelta() * 0.6 : event->pixelDelta();
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0 ? distance.transposed() : distance);
}

} // namespace lc
