#include "ui/play/scene/camera.h"

#include "ui/art/reduced_motion.h"

#include <QtMath>

namespace lc {
namespace {

// In points.
constexpr int margin = 10;
constexpr int largestSide = 112;
constexpr int smallestPlayableSide = 20;
constexpr int followingSide = 48;

/// The share of the way that is left after a second.
constexpr qreal lag = 0.0005;

} // namespace

void Camera::setViewSize(QSize pixels, qreal pixelsPerPoint) {
    m_viewSize = pixels;
    m_ratio = pixelsPerPoint;
    snapNext();
}

qreal Camera::fittedSide() const {
    const qreal edges = 2 * margin * m_ratio;
    const qreal exact = std::min({(m_viewSize.width() - edges) / m_board.width(),
                                  (m_viewSize.height() - edges) / m_board.height(), largestSide * m_ratio});
    const int whole = static_cast<int>(exact);
    if (whole < 1)
        return std::max(0.05, exact);
    // A multiple of the art's size needs no blending, which is worth a little room.
    return whole % 16 < whole / 12 ? whole - whole % 16 : whole;
}

bool Camera::showsAll() const {
    return visibleCells().size() == m_board;
}

void Camera::follow(QPointF place, bool wholeBoard, qreal seconds) {
    const qreal share = std::exchange(m_snapsNext, false) || isMotionReduced() ? 1 : 1 - std::pow(lag, seconds);
    const bool fits = wholeBoard || fittedSide() >= smallestPlayableSide * m_ratio;
    const qreal wanted = fits ? fittedSide() : qRound(followingSide * m_ratio);
    const bool zooming = std::abs(wanted - m_side) > wanted / 32;
    m_side = zooming && share < 1 ? m_side * std::pow(wanted / m_side, share) : wanted;

    // While zooming, the place must not leave the screen, so the camera does not lag.
    m_centre = zooming ? place : m_centre + (place - m_centre) * share;
    const auto kept = [this](qreal centre, int cells, int pixels) {
        const qreal half = (pixels / 2.0 - margin * m_ratio) / (side() * shrink());
        return 2 * half >= cells ? cells / 2.0 : std::clamp(centre, half, cells - half);
    };
    m_centre = {kept(m_centre.x(), m_board.width(), m_viewSize.width()),
                kept(m_centre.y(), m_board.height(), m_viewSize.height())};
}

void Camera::setView(int side, QPoint corner) {
    m_side = side;
    m_centre = (QPointF(m_viewSize.width(), m_viewSize.height()) / 2 - corner) / side;
}

QPoint Camera::corner() const {
    return (QPointF(m_viewSize.width(), m_viewSize.height()) / 2 - m_centre * side() * shrink()).toPoint();
}

QRect Camera::visibleCells() const {
    return QRect(cellAt({0, 0}), cellAt(QPointF(m_viewSize.width(), m_viewSize.height()))) & QRect({0, 0}, m_board);
}

QPoint Camera::cellAt(QPointF pixel) const {
    const QPointF cell = (pixel - corner()) / (side() * shrink());
    return {qFloor(cell.x()), qFloor(cell.y())};
}

} // namespace lc
