#include "ui/games/puzzle/puzzle_scene.h"

#include "ui/art/sprites.h"
#include "ui/games/puzzle/countdown.h"
#include "ui/games/puzzle/run_text.h"
#include "ui/games/puzzle/vent_marks.h"

#include <QPainter>

namespace lc::puzzle {
namespace {

constexpr int bombFadeTicks = 8;
/// What is left of a slide takes this long once a key waits for it, and one tick if several do.
constexpr int hurriedSlideTicks = 3;

/// How many moves a held Undo or Redo goes through on this tick. It starts slowly enough to stop on a move.
int rewindStepsAt(int ticksHeld) {
    constexpr int firstRepeat = 7;
    if (ticksHeld < 2 * ticksPerSecond)
        return ticksHeld >= firstRepeat && (ticksHeld - firstRepeat) % 2 == 0 ? 1 : 0;
    return std::min(ticksHeld / (2 * ticksPerSecond), 4);
}

} // namespace

PuzzleScene::PuzzleScene(const Level& level, const QString& avatar)
    : GameScene(level), m_board(boardOf(level)), m_hasBombs(hasBombs(*m_board)), m_keyKinds(keyKindsOn(*m_board)),
      // Among bombs and dangers, and with no pieces to work out, finding the way is the game.
      m_findsWays(!m_hasBombs && !hasDangers() && m_board->rulesVersion() > 1), m_opening(openingOf(m_board)),
      m_history(m_opening), m_input(run()), m_guide(hints(), run()), m_world(addRect({}, Qt::NoPen)),
      m_view(run(), avatar, m_world, [this](Sound sound) { emit soundRequested(sound); }) {
    addItem(new DrawnLayer([this](QPainter& painter) { paintOnTop(painter); }));
    startFrom(m_opening);
}

void PuzzleScene::startFrom(const Run& start) {
    m_history.reset(start);
    m_clock = start.tick();
    m_overviewEnd = m_board->firstInputTick() - 1 + (m_watched ? 0 : start.tick());
    m_waitsForSlide = m_waitsForMove = m_usedUndo = false;
    m_heldHistoryKey.reset();
    m_input.releaseAll();
    hints().reset();
    m_view.reset();
    movingCamera().snapNext();
}

void PuzzleScene::restart() {
    m_watched.reset();
    startFrom(m_opening);
}

void PuzzleScene::watch(const Replay& replay) {
    m_watched = cursorOf(m_board, replay);
    seek(0);
}

void PuzzleScene::seek(int tick) {
    if (m_watched)
        startFrom(m_watched->runAt(std::min(tick, m_watched->lastTick())));
}

void PuzzleScene::setGhost(const std::optional<Replay>& replay) {
    m_view.ghost().setReplay(replay ? std::optional(cursorOf(m_board, *replay)) : std::nullopt);
    m_view.ghost().seek(run().tick());
}

bool PuzzleScene::isAtEnd() const {
    return run().isOver() || run().tick() >= (m_watched ? m_watched->lastTick() : lastPossibleTick);
}

void PuzzleScene::tick() {
    ++m_clock;
    m_view.showEventsUntil(m_clock);
    repeatHeldHistoryKey();
    if (!m_waitsForSlide)
        playTick();
    if (m_input.pendingCount() > 0)
        m_view.move().hurry(m_clock, m_input.pendingCount() > 1 ? 1 : hurriedSlideTicks);
    m_waitsForSlide = m_view.move().isSlidingAt(m_clock + 1);
}

void PuzzleScene::playTick() {
    if (isAtEnd())
        return releaseAll();
    const Run::Action move = m_watched ? m_watched->actionAt(run().tick() + 1) : m_input.next();
    if (!move && m_waitsForMove)
        return;
    m_waitsForMove = false;
    const int countdown = run().tick() == 0 ? -1 : countdownOf(run());
    play(move);
    if (countdown != countdownOf(run()) && !run().isOver())
        emit soundRequested(run().takesInput() ? Sound::Go : Sound::Countdown);
}

void PuzzleScene::play(const Run::Action& move) {
    if (move)
        m_view.finishMove(m_clock);
    const Events events = m_history.advance(move);
    m_view.follow(events, m_clock);
    if (move)
        m_overviewEnd = 0;
    if (run().isOver()) {
        releaseAll();
        hints().drop();
    } else if (move && hints().state() == HintSearch::State::Seeking) {
        seekHint();
    } else if (move) {
        m_guide.follow(*move);
    }
}

void PuzzleScene::rewindTo(int tick) {
    releaseAll();
    m_history.rewindTo(tick);
    m_view.reset();
    m_waitsForMove = true;
    m_waitsForSlide = false;
}

void PuzzleScene::stepThroughHistory(Control control) {
    if (control == Control::Undo ? !canUndo() : !canRedo())
        return;
    // A direction that is still held would lead straight back to the same end.
    m_input.releaseAll();
    hints().drop();
    m_waitsForMove = true;
    m_waitsForSlide = false;
    if (control == Control::Undo) {
        m_usedUndo = true;
        const std::vector<int> crates = run().crates();
        m_view.followUndo(m_history.undo(), crates, m_clock);
        return;
    }
    const Move move = m_history.prepareRedo();
    m_view.reset();
    emit soundRequested(Sound::Redo);
    play(move);
    m_waitsForSlide = m_view.move().isSlidingAt(m_clock + 1);
}

void PuzzleScene::repeatHeldHistoryKey() {
    for (int steps = m_heldHistoryKey ? rewindStepsAt(++m_ticksHeld) : 0; steps > 0 && m_heldHistoryKey; --steps)
        stepThroughHistory(*m_heldHistoryKey);
}

void PuzzleScene::skipPreview() {
    while (countdownOf(run()) > 0)
        m_history.advance();
    m_clock = run().tick();
    m_view.followSkip(m_clock);
    if (!run().isOver())
        emit soundRequested(Sound::Go);
}

void PuzzleScene::press(Control control) {
    if (control == Control::Undo || control == Control::Redo) {
        m_heldHistoryKey = control;
        m_ticksHeld = 0;
        // Keys count in the order in which they were typed, also those that are still to be played.
        if (m_input.pendingCount() == 0)
            stepThroughHistory(control);
        else if (control == Control::Undo)
            m_input.dropLastPending();
        return;
    }
    m_heldHistoryKey.reset();
    if (control == Control::Use)
        m_overviewEnd = 0;
    if (countdownOf(run()) > 0 && control == Control::Use)
        return skipPreview();
    if (countdownOf(run()) > 0 && control <= Control::Right && !m_hasBombs)
        skipPreview();
    if (control == Control::Use && m_waitsForMove && hasDangers())
        m_waitsForMove = false;
    else
        m_input.press(control);
}

void PuzzleScene::release(Control control) {
    if (m_heldHistoryKey == control)
        m_heldHistoryKey.reset();
    m_input.release(control);
}

void PuzzleScene::releaseAll() {
    m_heldHistoryKey.reset();
    m_input.releaseAll();
}

void PuzzleScene::pressPointer(QPointF place) {
    if (countdownOf(run()) > 0)
        skipPreview();
    QPoint cell = camera().cellAt(place);
    for (const VentMark& mark : ventMarks(run(), m_input, camera())) {
        if (mark.isOutOfView && mark.box.contains(place))
            cell = mark.vent;
    }
    m_overviewEnd = 0;
    m_input.pressCell(cell, m_findsWays);
}

qreal PuzzleScene::bombOpacity() const {
    // By a time that undo does not turn back.
    const qreal faded = (m_time - (m_board->firstInputTick() - 1)) / bombFadeTicks;
    // In eighths, so that the painter's pictures are not made again for every frame.
    return std::clamp(std::ceil((1 - faded) * 8) / 8, m_watched ? 0.375 : 0.0, 1.0);
}

void PuzzleScene::frame(qreal fraction, qreal seconds) {
    m_time = m_clock + fraction;
    m_view.showEventsUntil(m_time);
    movingCamera().follow(m_view.move().heroAt(m_time) + QPointF(0.5, 0.5), m_clock < m_overviewEnd, seconds);
    const int side = camera().side();
    m_world->setScale(camera().shrink());
    m_world->setPos(camera().corner() + (m_view.effects().shake(m_time / ticksPerSecond) * side).toPoint());
    const QRect board(m_world->pos().toPoint(), QSize(m_board->width(), m_board->height()) * side);
    setCovered(camera().shrink() < 1 ? QRect() : board);

    const bool clockStands = m_waitsForSlide || m_waitsForMove || isAtEnd();
    m_view.board().setBombOpacity(bombOpacity());
    m_view.showAt(m_time, clockStands ? std::nullopt : std::optional(fraction), {side, camera().visibleCells()});
    update();
}

HeroFigure PuzzleScene::heroFigure() const {
    return {QRectF(m_view.move().heroAt(m_time), QSizeF(1, 1)), m_view.hero().pixmap().toImage()};
}

void PuzzleScene::paintOnTop(QPainter& painter) const {
    const qreal now = m_time / ticksPerSecond;
    paintBorder(painter);
    painter.translate(camera().corner());
    m_guide.paint(painter, {camera().side(), camera().visibleCells()});
    painter.translate(-camera().corner());
    if (!m_watched)
        paintVentMarks(painter, ventMarks(run(), m_input, camera()), camera(), run().isOnVent(), now);
    m_view.effects().paint(painter, camera(), now);
    if (countdownOf(run()) > 0)
        paintCountdown(painter, camera(), run(), m_time);
}

void PuzzleScene::paintBorder(QPainter& painter) const {
    const qreal width = qRound(3 * camera().pixelsPerPoint());
    const QRectF board(m_world->pos(),
                       QSizeF(m_board->width(), m_board->height()) * camera().side() * camera().shrink());
    const QColor colour = m_waitsForMove && hasDangers() ? art_colours::teal : art_colours::brick;
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(board.marginsAdded(QMarginsF() + width / 2));
}

QList<HudItem> PuzzleScene::hudItems() const {
    return hudItemsOf(run().score(), m_view.shown(), m_keyKinds);
}

QString PuzzleScene::prompt(const KeyMap& keys) const {
    if (const QString search = hints().prompt(keys); !search.isEmpty())
        return search;
    if (run().isOver())
        return causeOfDeath(run());
    if (m_waitsForMove && hasDangers())
        return tr("Time stands still until you move. %1 lets it run.").arg(keys.keyName(Control::Use));
    const QString prompt = promptOf(run(), m_hasBombs, keys);
    if (usedHint() && (prompt.isEmpty() || (m_guide.isShown() && !run().isOnVent())))
        return usedHintNotice();
    return prompt.isEmpty() && m_usedUndo && m_hasBombs
               ? tr("You undid a move among hidden bombs, so this run is not ranked.")
               : prompt;
}

QList<ScoreLine> PuzzleScene::breakdown() const {
    return breakdownOf(run());
}

} // namespace lc::puzzle
