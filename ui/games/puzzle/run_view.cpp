#include "ui/games/puzzle/run_view.h"

#include "ui/art/reduced_motion.h"
#include "ui/games/puzzle/event_feedback.h"
#include "ui/games/puzzle/run_history.h"
#include "ui/games/puzzle/visible_items.h"

#include <QLine>

namespace lc::puzzle {
namespace {

constexpr qreal fallTicks = 9;

/// The one cell of `cells` that `others` lacks, if there is one. Both are in reading order.
std::optional<int> cellMissingFrom(const std::vector<int>& others, const std::vector<int>& cells) {
    std::vector<int> missing;
    std::set_difference(cells.begin(), cells.end(), others.begin(), others.end(), std::back_inserter(missing));
    return missing.size() == 1 ? std::optional(missing.front()) : std::nullopt;
}

} // namespace

RunView::RunView(const Run& run, const QString& avatar, QGraphicsItem* world, std::function<void(Sound)> playSound)
    : m_run(run), m_playSound(std::move(playSound)), m_shown(run), m_board(run, world), m_ghost(avatar, world),
      m_hero(new HeroItem(avatar, world)), m_skull(new SpriteItem(world)), m_dangers(world) {
    m_skull->setZValue(1);
}

void RunView::reset() {
    m_shown.reset();
    m_move = MoveAnimation(m_run.hero());
    m_board.reset(m_run);
    m_ghost.seek(m_run.tick());
    m_dangers.reset();
    m_effects.clear();
    m_areChasersAwake = m_run.areChasersAwake();
    m_endTime = m_run.isOver() ? std::optional(-fallTicks) : std::nullopt;
}

void RunView::finishMove(qreal time) {
    if (m_move.hasEventsLeft())
        showEvents(m_move.takeEventsUntil(qInf()), time);
}

void RunView::follow(const Events& events, qreal time) {
    m_ghost.tick(time);
    if (hasMove(events)) {
        m_move = MoveAnimation(m_run.board(), events, m_move, time);
        m_slideSound.reset();
        m_dangers.forgetNextStep();
        wakeChasers(time);
    }
    if (m_run.tick() % ticksPerPhase == 0)
        m_board.forgetBeams();
    showEvents(m_move.takeEventsUntil(time), time);
}

void RunView::followSkip(qreal time) {
    m_ghost.seek(m_run.tick());
    m_board.forgetBeams();
    showEvents({}, time);
}

void RunView::followUndo(const Run::Action& undone, const std::vector<int>& cratesBefore, qreal time) {
    const QPoint heroBefore = m_move.heroAt(qInf()).toPoint();
    reset();
    m_playSound(Sound::Undo);
    if (!undone || undone->kind == Move::VentJump)
        return;
    const std::optional<int> from = cellMissingFrom(m_run.crates(), cratesBefore);
    const std::optional<int> to = cellMissingFrom(cratesBefore, m_run.crates());
    const Board& board = m_run.board();
    const std::optional<QLine> crate =
        from && to ? std::optional(QLine(board.pointOf(*from), board.pointOf(*to))) : std::nullopt;
    m_move = MoveAnimation::backwards({heroBefore, m_run.hero()}, crate, undone->destination({}), time);
}

void RunView::wakeChasers(qreal time) {
    if (std::exchange(m_areChasersAwake, true))
        return;
    const auto isChaser = [](const Danger& danger) { return danger.tile == Chaser; };
    if (std::ranges::any_of(m_run.dangers().all(), isChaser))
        m_playSound(Sound::Wake);
    forEachDangerIn(m_run.board(), m_visibleCells, m_run.dangers(), [&](const Danger& danger) {
        if (isChaser(danger))
            m_effects.add(Effects::Puff, m_run.board().pointOf(danger.cell), time / ticksPerSecond);
    });
}

void RunView::showEventsUntil(qreal time) {
    if (const Events due = m_move.takeEventsUntil(time); !due.empty())
        showEvents(due, time);
}

void RunView::showEvents(const Events& events, qreal time) {
    m_shown.apply(events, !m_move.hasEventsLeft());
    QList<Sound> sounds;
    for (const Event& event : events) {
        m_board.follow(shown(), event, time);
        addEffectOf(m_effects, m_run.board(), event, time / ticksPerSecond);
        const std::optional<Sound> sound = soundOf(m_run.board(), event);
        const bool slides = event.kind == Event::Slid || event.kind == Event::CrateSlid;
        if (sound && !(slides && std::exchange(m_slideSound, sound) == sound) && !sounds.contains(*sound))
            sounds.append(*sound);
    }
    for (const Tile barrier : m_board.followBarriers(shown(), time)) {
        if (const std::optional<Sound> sound = soundOfBarrier(barrier, shown().isSolidNow(behaviourOf(barrier).solid)))
            sounds.append(*sound);
    }
    if (shown().isOver() && !m_endTime) {
        m_endTime = time;
        addEffectOfEnd(m_effects, m_run, time / ticksPerSecond);
        sounds.append(soundOfEnd(m_run));
    }
    if (sounds.size() > 1)
        sounds.removeOne(Sound::Step);
    for (const Sound sound : std::as_const(sounds))
        m_playSound(sound);
}

void RunView::showHeroAt(qreal time, int side) {
    const bool isDead = shown().outcome() == Outcome::Died;
    const bool falls = isDead && m_run.killer() == Pit && !isMotionReduced();
    const qreal size = falls ? 1 - (time - m_endTime.value_or(time)) / fallTicks : isDead ? 0 : 1;
    m_hero->showAt(m_move, time, side);
    m_hero->setTransformOriginPoint(side / 2.0, side / 2.0);
    m_hero->setScale(std::clamp(size, 0.01, 1.0));
    m_hero->setVisible(size > 0);
    m_skull->showSprite("skull", 0, QPoint(m_run.hero()), side);
    m_skull->setVisible(size <= 0);
}

void RunView::showAt(qreal time, std::optional<qreal> fraction, const BoardSpace& space) {
    m_visibleCells = space.cells;
    m_board.setMovingCrate(shown(), m_move.crateCell(), m_move.crateAt(time));
    m_board.showAt(shown(), time, space);
    m_dangers.showAt(m_run, fraction, time, space);
    m_ghost.showAt(time, space.side, !shown().isOver());
    showHeroAt(time, space.side);
}

} // namespace lc::puzzle
