#include "ui/games/puzzle/actors.h"

#include "core/games/puzzle/puzzle_game.h"
#include "ui/art/avatars.h"
#include "ui/art/reduced_motion.h"

#include <numbers>

namespace lc::puzzle {
namespace {

constexpr qreal heroSlideTicks = 2.2;
constexpr int dangerSlideTicks = 4;

} // namespace

void HeroItem::stand(QPoint cell) {
    m_from = m_cell = cell;
    m_facing = {0, 1};
    m_bumped = false;
    m_movedAt = -100;
}

void HeroItem::follow(const Move& move, const Events& events, QPoint cell, int tick) {
    if (!happened(events, Event::Stepped) && !happened(events, Event::Bumped) && !happened(events, Event::Jumped))
        return;
    m_from = happened(events, Event::Stepped) ? placeAt(tick) : cell;
    m_facing = happened(events, Event::Jumped) ? Point(0, 1) : move.destination({});
    m_cell = cell;
    m_bumped = happened(events, Event::Bumped);
    m_movedAt = tick;
}

QPointF HeroItem::placeAt(qreal time) const {
    const qreal progress = std::clamp((time - m_movedAt) / heroSlideTicks, 0.0, 1.0);
    const qreal lean = m_bumped ? 0.18 * std::sin(progress * std::numbers::pi) : 0;
    return m_from + (m_cell - m_from) * progress * (2 - progress) + QPointF(m_facing) * lean;
}

void HeroItem::showAt(qreal time, int side) {
    const QString pose = m_facing.x() != 0 ? "right" : m_facing.y() < 0 ? "up" : "down";
    const bool walking = time - m_movedAt < humanPace + 1;
    const int frame = walking || !isMotionReduced() ? static_cast<int>(time / (walking ? 2 : 10)) : 0;
    showSprite(avatarSprite(m_avatar, pose), frame, placeAt(time), side, m_facing.x() < 0);
}

void DangerItems::showAt(const Run& run, qreal time, int side, const QRect& visibleCells) {
    const int phase = run.tick() / ticksPerPhase;
    const qreal sinceStep = time - phase * ticksPerPhase;
    const bool nearNextStep = !run.isOver() && sinceStep > ticksPerPhase / 2.0;
    if (nearNextStep && std::exchange(m_aheadOfPhase, phase) != phase) {
        Run ahead = run;
        while (!ahead.isOver() && ahead.tick() / ticksPerPhase == phase)
            ahead.advance();
        m_ahead = ahead.dangers();
    }
    const qreal pastStep = nearNextStep ? sinceStep - ticksPerPhase : sinceStep;
    const qreal progress = phase == 0 && !nearNextStep ? 1 : std::clamp(0.5 + pastStep / dangerSlideTicks, 0.0, 1.0);

    const QRect near = visibleCells.adjusted(-1, -1, 1, 1);
    qsizetype used = 0;
    for (const Danger& danger : (nearNextStep ? *m_ahead : run.dangers()).all()) {
        const QPoint to = run.board().pointOf(danger.cell);
        if (!near.contains(to))
            continue;
        if (used == m_items.size())
            m_items.append(new SpriteItem(m_parent));
        const QPointF place = to + QPointF(run.board().pointOf(danger.previous) - to) * (1 - progress);
        m_items[used++]->showSprite(game().schema->tiles()[danger.tile].id, static_cast<int>(time / 3), place, side,
                                    danger.heading == -1);
    }
    for (SpriteItem* spare : m_items.mid(used))
        spare->hide();
}

} // namespace lc::puzzle
