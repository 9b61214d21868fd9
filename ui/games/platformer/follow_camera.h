#pragma once

#include "ui/games/platformer/interpolated_run.h"

namespace lc::platformer {

/// Follows the player, with more room ahead than behind, and keeps still through a small jump. It moves by ticks and
/// is interpolated as the player is, so an uneven frame cannot shake one against the other.
class FollowCamera {
public:
    /// Chooses the scale, and goes to the player at once.
    void snapTo(const InterpolatedRun& runner, QSize viewSize, qreal pixelsPerPoint);
    void tick(const InterpolatedRun& runner, bool looksDown);

    QSize viewSize() const { return m_viewSize; }
    int side() const { return m_side; }
    /// What is in view, in tiles.
    QRectF seen() const { return {m_centre - QPointF(span().width(), span().height()) / 2, span()}; }
    /// The pixel of the board at the top left of the screen, for the next frame.
    QPoint advanceTo(const InterpolatedRun& runner, qreal share);

private:
    QSizeF span() const { return QSizeF(m_viewSize) / m_side; }
    void cutTo(const InterpolatedRun& runner);
    void returnToCheckpoint(const InterpolatedRun& runner);
    QPointF wanted(const InterpolatedRun& runner, bool looksDown) const;
    QPointF keptInside(const CompiledLevel& compiled, QPointF centre) const;

    QSize m_viewSize;
    int m_side = dotsPerTile;
    /// In tiles, as are the look-ahead and the resting height.
    QPointF m_centre;
    QPointF m_before;
    qreal m_lookAhead = 0;
    qreal m_restingHeight = 0;
    std::optional<QPoint> m_shown;
};

} // namespace lc::platformer
