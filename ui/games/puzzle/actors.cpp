#include "ui/games/puzzle/actors.h"

#include "core/games/puzzle/puzzle_game.h"
#include "ui/art/avatars.h"
#include "ui/art/reduced_motion.h"
#include "ui/games/puzzle/visible_items.h"

namespace lc::puzzle {
namespace {

constexpr qreal dangerSlideTicks = 4;

} // namespace

void HeroItem::showAt(const MoveAnimation& move, qreal time, int side) {
    const QPoint facing = move.facingAt(time);
    const QString pose = facing.x() != 0 ? "right" : facing.y() < 0 ? "up" : "down";
    const int frame = move.isWalkingAt(time)                        ? static_cast<int>(time / 2)
                      : isMotionReduced() || move.isSlidingAt(time) ? 0
                                                                    : static_cast<int>(time / 10);
    showSprite(avatarSprite(m_avatar, pose), frame, move.heroAt(time), side, facing.x() < 0);
}

void DangerItems::reset() {
    forgetNextStep();
    m_runTime = 0;
}

const Dangers& DangerItems::afterNextStep(const Run& run) {
    const int phase = run.tick() / ticksPerPhase;
    if (std::exchange(m_aheadOfPhase, phase) != phase) {
        Run ahead = run;
        while (!ahead.isOver() && ahead.tick() / ticksPerPhase == phase)
            ahead.advance();
        m_ahead = ahead.dangers();
    }
    return *m_ahead;
}

void DangerItems::showAt(const Run& run, std::optional<qreal> fraction, qreal time, const BoardSpace& space) {
    if (run.dangers().all().empty())
        return;
    const int lastStep = run.tick() / ticksPerPhase * ticksPerPhase;
    const qreal passed = std::max(0.0, time - std::exchange(m_shownAt, time));
    m_runTime = std::max(m_runTime, run.tick() + fraction.value_or(0));
    if (!fraction)
        m_runTime = std::max(m_runTime, std::min(m_runTime + passed, lastStep + dangerSlideTicks / 2));

    const qreal sinceStep = m_runTime - lastStep;
    const bool nearNextStep = !run.isOver() && sinceStep > ticksPerPhase - dangerSlideTicks / 2;
    const qreal pastStep = nearNextStep ? sinceStep - ticksPerPhase : sinceStep;
    const qreal progress = std::clamp(0.5 + pastStep / dangerSlideTicks, 0.0, 1.0);

    qsizetype used = 0;
    const Dangers& dangers = nearNextStep ? afterNextStep(run) : run.dangers();
    forEachDangerIn(run.board(), space.cells.adjusted(-1, -1, 1, 1), dangers, [&](const Danger& danger) {
        if (used == m_items.size())
            m_items.append(new SpriteItem(m_parent));
        const QPoint to = run.board().pointOf(danger.cell);
        const QPointF place = to + QPointF(run.board().pointOf(danger.previous) - to) * (1 - progress);
        const QString name = danger.tile != Chaser   ? game().schema->tiles()[danger.tile].id
                             : run.areChasersAwake() ? "puzzle-chaser"
                                                     : "puzzle-chaser-asleep";
        const bool facesLeft = danger.tile == Chaser ? danger.cell == danger.previous - 1 : danger.heading == -1;
        const int ticksPerFrame = danger.tile == Chaser && !run.areChasersAwake() ? 10 : 3;
        m_items[used++]->showSprite(name, static_cast<int>(time / ticksPerFrame), place, space.side, facesLeft);
    });
    for (SpriteItem* spare : m_items.mid(used))
        spare->hide();
}

Ghost::Ghost(const QString& avatar, QGraphicsItem* parent) : m_item(new HeroItem(avatar, parent)) {
    m_item->setOpacity(0.4);
}

void Ghost::seek(int tick) {
    m_run = m_cursor ? std::optional(m_cursor->runAt(tick)) : std::nullopt;
    if (m_run)
        m_move = MoveAnimation(m_run->hero());
}

void Ghost::tick(qreal time) {
    if (!m_run || m_run->isOver())
        return;
    Events events;
    const Run::Action move = m_cursor->actionAt(m_run->tick() + 1);
    m_run->advance(move, &events);
    if (!move)
        return;
    // The clock does not wait for the ghost's slides.
    m_move = MoveAnimation(m_run->board(), events, m_move, time);
    m_move.hurry(time, humanPace);
}

void Ghost::showAt(qreal time, int side, bool isWanted) {
    m_item->showAt(m_move, time, side);
    m_item->setVisible(isWanted && m_run && (!m_run->isOver() || m_move.isSlidingAt(time)));
}

} // namespace lc::puzzle
