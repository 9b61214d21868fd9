#include "ui/games/dungeon/hero_position.h"

#include "ui/art/reduced_motion.h"
#include "ui/games/dungeon/sprite_drawing.h"

namespace lc::dungeon {

void HeroPosition::stand(QPoint cell, Direction facing) {
    *this = {};
    m_from = m_cell = cell;
    m_facing = facing;
}

void HeroPosition::follow(Direction way, QPoint cell, qreal time) {
    // Through a portal there is no glide.
    m_from = cell == m_cell || cell == m_cell + offsetOf(way) ? placeAt(time) : QPointF(cell);
    m_lunges = cell == m_cell;
    m_cell = cell;
    m_facing = way;
    m_movedAt = time;
}

QPointF HeroPosition::placeAt(qreal time) const {
    return m_from + (m_cell - m_from) * (isMotionReduced() ? 1 : std::clamp((time - m_movedAt) / glideTime, 0.0, 1.0));
}

QPointF HeroPosition::lungeAt(qreal time) const {
    return placeAt(time) + QPointF(offsetOf(m_facing)) * (m_lunges ? 0.28 * pulse(time - m_movedAt, lungeTime) : 0);
}

} // namespace lc::dungeon
