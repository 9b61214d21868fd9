#pragma once

#include "core/games/dungeon/rules/board.h"

#include <QPointF>

namespace lc::dungeon {

// In turns of the clock.
constexpr qreal glideTime = 1.15;
constexpr qreal lungeTime = 1.8;

/// Where the hero or a ghost is drawn. Times are in turns of the scene's clock.
class HeroPosition {
public:
    void stand(QPoint cell, Direction facing = Direction::Down);
    void follow(Direction way, QPoint cell, qreal time);

    QPoint cell() const { return m_cell; }
    Direction facing() const { return m_facing; }
    /// Of its corner, in cells. It glides after a step.
    QPointF placeAt(qreal time) const;
    /// The same, thrown forward by a strike or a bump.
    QPointF lungeAt(qreal time) const;
    qreal movedAt() const { return m_movedAt; }

private:
    QPointF m_from;
    QPoint m_cell;
    Direction m_facing = Direction::Down;
    bool m_lunges = false;
    qreal m_movedAt = -100;
};

} // namespace lc::dungeon
