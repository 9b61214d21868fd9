#include "ui/games/platformer/platformer_scene.h"

#include "core/advice/hint.h"
#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules/terrain.h"
#include "ui/art/reduced_motion.h"
#include "ui/games/platformer/run_text.h"
#include "ui/library/common/built_in_text.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>

namespace lc::platformer {
namespace {

constexpr int bannerTicks = 2 * ticksPerSecond;
constexpr int bannerFadeTicks = 20;
/// The instruction stays under the level for so long, for whoever set off without reading it.
constexpr int instructionTicks = 8 * ticksPerSecond;
constexpr int countdownSeconds = 5;
/// The cause of a death stays under the level for so long after a respawn.
constexpr int respawnNoticeTicks = 3 * ticksPerSecond;
/// From the very last tick that can be won, only the exact keys win. So a rewind goes this much further back.
constexpr int reactionTicks = ticksPerSecond / 2;

/// A view in tiles, and as much round it as can be heard.
Box surroundingsOf(const QRectF& view) {
    const QRect cells = view.toAlignedRect().marginsAdded(QMargins() + 3);
    return Box::ofCell(cells.topLeft()).united(Box::ofCell(cells.bottomRight()));
}

} // namespace

PlatformerScene::PlatformerScene(const Level& level, const QString& avatar)
    : GameScene(level), m_compiled(compiledOf(level)),
      m_instruction(captions::builtInText(appearanceOf(level).instruction).simplified()), m_player(Run(m_compiled)),
      m_renderer(level, avatar), m_signs(level) {
    addItem(new DrawnLayer([this](QPainter& painter) { paint(painter); }));
    startFrom(m_player);
}

void PlatformerScene::startFrom(const InterpolatedRun& runner) {
    m_player = runner;
    m_played = emptyReplay(*m_compiled);
    m_input = {};
    m_waitsForKey = true;
    m_clock = run().tick();
    m_effects.clear();
    m_feedback = {};
    m_animations = {};
    m_respawn.reset();
    m_targets = targetsOf(run());
    m_signs.clear();
    m_signs.follow(inTiles(run().player().centre()));
    m_followCamera.snapTo(m_player, camera().viewSize(), camera().pixelsPerPoint());
    seekGhost();
}

void PlatformerScene::restart() {
    m_watched.reset();
    hints().reset();
    startFrom(InterpolatedRun(Run(m_compiled)));
}

void PlatformerScene::watch(const Replay& replay) {
    m_watchedReplay = replay;
    m_watched = cursorOf(m_compiled, replay);
    seek(0);
}

void PlatformerScene::seek(int tick) {
    if (!m_watched)
        return;
    // A step forward is played, so that the view and the sparks go on from where they were.
    if (tick == run().tick() + 1 && isMoving()) {
        const QSignalBlocker silent(this);
        this->tick();
        return;
    }
    const Run sought = m_watched->runAt(std::min(tick, m_watched->lastTick()));
    startFrom(InterpolatedRun(sought, m_watched->actionAt(sought.tick())));
}

void PlatformerScene::seekHint() {
    // A hint that begins with a wait needs a way to let time run without moving.
    if (m_waitsForKey && hints().state() == HintSearch::State::Found) {
        m_waitsForKey = false;
        return;
    }
    m_input = {};
    m_waitsForKey = true;
    hints().start(
        m_played, [compiled = m_compiled, from = run()](const Replay& win) { return HintTrail(compiled, from, win); },
        [this](const HintTrail& trail) { m_hintTrail = trail; });
}

void PlatformerScene::rewindTo(int tick) {
    const Replay kept = replayUpTo(m_played, std::max(0, tick - reactionTicks));
    startFrom(InterpolatedRun(cursorOf(m_compiled, kept).runAt(kept.lastTick())));
    m_played = kept;
}

void PlatformerScene::dropStaleHint() {
    // The trail stays for twice its time, since a person is slower than the search.
    const bool showsTrail = hints().state() == HintSearch::State::Found &&
                            run().tick() < m_hintTrail.firstTick() + 2 * HintTrail::shownTicks;
    if (run().isOver() || (!showsTrail && hints().state() != HintSearch::State::Unwinnable))
        hints().drop();
}

void PlatformerScene::setGhost(const std::optional<Replay>& replay) {
    m_ghostCursor = replay ? std::optional(cursorOf(m_compiled, *replay)) : std::nullopt;
    seekGhost();
}

void PlatformerScene::seekGhost() {
    m_ghost.reset();
    if (m_ghostCursor)
        m_ghost.emplace(m_ghostCursor->runAt(std::min(run().tick(), m_ghostCursor->lastTick())));
}

const InterpolatedRun* PlatformerScene::ghost() const {
    return m_ghost && !run().isOver() && !m_ghost->run().isOver() && m_ghost->run().tick() == run().tick() ? &*m_ghost
                                                                                                           : nullptr;
}

bool PlatformerScene::isMoving() const {
    if (run().isOver())
        return false;
    if (m_watched)
        return run().tick() < m_watched->lastTick();
    return run().tick() < game().maxReplayTicks() && (!m_waitsForKey || m_input.hasInput(run()));
}

void PlatformerScene::tick() {
    ++m_clock;
    if (isMoving()) {
        advance();
    } else {
        m_player.skipTick();
        if (m_ghost)
            m_ghost->skipTick();
    }
    m_followCamera.tick(m_player, !m_watched && m_input.looksDown(run()) && !run().isOver());
}

void PlatformerScene::advance() {
    const int next = run().tick() + 1;
    const Keys keys = m_watched ? m_watched->actionAt(next) : m_input.next(run());
    if (!m_watched)
        record(m_played, next, keys);
    if (m_ghost && m_ghostCursor && next <= m_ghostCursor->lastTick())
        m_ghost->advance(m_ghostCursor->actionAt(next));
    const int collected = run().state().collectedCount;
    const int climbFrame = m_player.climbFrame();
    const Box nearby = surroundingsOf(m_followCamera.seen());
    m_animations.rememberWalkers(run(), nearby);
    react(m_player.advance(keys), nearby);
    m_waitsForKey = false;
    dropStaleHint();
    if (collected != run().state().collectedCount)
        m_targets = targetsOf(run());
    m_signs.follow(inTiles(run().player().centre()));

    const int left = run().ticksLeft().value_or(0);
    if (left > 0 && left <= countdownSeconds * ticksPerSecond && left % ticksPerSecond == 0 && !run().isOver())
        emit soundRequested(Sound::Countdown);
    showFootsteps(climbFrame);
}

void PlatformerScene::showFootsteps(int climbFrameBefore) {
    if (m_player.pose() == Pose::Climbing && m_player.climbFrame() != climbFrameBefore)
        emit soundRequested(Sound::Climb);
    const State& state = run().state();
    if (!state.isGrounded || run().isOver() || m_player.before().x == state.x)
        return;
    const QPointF heel = m_player.feet() - QPointF(m_player.direction() * 0.3, 0.1);
    if (state.tick % 6 == 0 && Terrain(*m_compiled, state).groundUnder(run().player()) == Ice)
        m_effects.addAt(Effects::Frost, heel, now());
    else if (state.tick % 12 == 0 && m_player.pose() == Pose::Running)
        m_effects.addAt(Effects::Dust, heel, now());
}

void PlatformerScene::react(const std::vector<Event>& events, const Box& nearby) {
    m_animations.note(events, run().tick(), nearby, isMotionReduced());
    for (const Feedback& feedback : m_feedback.of(events, m_player, nearby)) {
        if (feedback.effect)
            m_effects.addAt(*feedback.effect, feedback.place, now(), feedback.text);
        if (feedback.sound)
            emit soundRequested(*feedback.sound);
    }
    if (const auto respawn = std::ranges::find(events, Event::Respawned, &Event::kind); respawn != events.end())
        m_respawn = PieceAnimations::PastEvent{*respawn, run().tick()};
}

void PlatformerScene::frame(qreal fraction, qreal seconds) {
    // A frame for which no time has passed is a still picture, and shows the same tick as the HUD.
    m_share = seconds > 0 ? fraction : 1;
    if (m_followCamera.viewSize() != camera().viewSize())
        m_followCamera.snapTo(m_player, camera().viewSize(), camera().pixelsPerPoint());
    const int side = m_followCamera.side();
    movingCamera().setView(side, (m_effects.shake(shownSeconds()) * side).toPoint() -
                                     m_followCamera.advanceTo(m_player, m_share));
    setCovered({QPoint(), camera().viewSize()});
    update();
}

HeroFigure PlatformerScene::heroFigure() const {
    const Pose pose = m_player.pose();
    const int step = pose == Pose::Climbing ? m_player.climbFrame() : pose == Pose::Running ? run().tick() / 4 : 0;
    return {QRectF(m_player.feet(m_share) - QPointF(0.5, 1.5), QSizeF(1, 1.5)),
            heroImage(m_renderer.avatar(), pose, step).mirrored(run().state().facing < 0, false)};
}

Viewport PlatformerScene::viewport() const {
    // At some densities the view is a part of a pixel larger than the room.
    const QRect area(-camera().corner(), camera().viewSize() + QSize(1, 1));
    const QPoint scroll(area.left(), area.bottom() - m_compiled->grid().height() * camera().side());
    return isMotionReduced() ? Viewport{area, camera().side()}
                             : Viewport{area, camera().side(), shownSeconds(), scroll};
}

void PlatformerScene::paint(QPainter& painter) {
    painter.translate(camera().corner());
    m_renderer.paint(painter, viewport(), m_player, ghost(), m_animations, m_share);
    painter.translate(-camera().corner());
    m_effects.paint(painter, camera(), shownSeconds());
    if (run().isOver())
        return;
    if (hints().state() == HintSearch::State::Found)
        m_hintTrail.paint(painter, camera());
    if (!m_watched)
        paintTargetArrows(painter, camera(), m_targets);
    const int left = wholeSeconds(run().ticksLeft().value_or(0));
    if (left > 0 && left <= countdownSeconds && run().tick() > 0) {
        paintLastSeconds(painter, camera(), left);
    } else if (!m_watched && !usedHint() && run().tick() < bannerTicks) {
        const QString text = m_instruction.isEmpty() ? objectiveOf(run(), m_renderer.isGoalAFlag()) : m_instruction;
        const qreal opacity =
            isMotionReduced() ? 1 : std::min(1.0, 1.0 * (bannerTicks - run().tick()) / bannerFadeTicks);
        if (!text.isEmpty())
            paintBanner(painter, camera(), font(), text, opacity);
    }
    m_signs.paint(painter, camera(), font());
}

QList<HudItem> PlatformerScene::hudItems() const {
    return hudItemsOf(run());
}

QString PlatformerScene::prompt(const KeyMap& keys) const {
    if (const QString search = hints().prompt(keys); !search.isEmpty())
        return search;
    if (run().isOver())
        return causeOf(run().state().death);
    if (hints().state() == HintSearch::State::Found && m_waitsForKey)
        return m_hintTrail.nextStep(keys) + ' ' +
               tr("Time stands still until you move or press %1.").arg(keys.keyName(Control::Hint));
    if (hints().state() == HintSearch::State::Found)
        return usedHintNotice();
    if (run().tick() == 0)
        return controlsOf(m_compiled->physics(), keys);
    if (m_respawn && run().tick() - m_respawn->tick < respawnNoticeTicks)
        return tr("%1 Back to the checkpoint.").arg(causeOf(static_cast<Death>(m_respawn->event.detail)));
    if (const QString advice = adviceAtPiece(run(), keys); !advice.isEmpty())
        return advice;
    if (const int boost = run().state().boostTicks; boost > 0)
        return tr("Higher jumps for %n more second(s).", nullptr, wholeSeconds(boost));
    return run().tick() < instructionTicks && !m_instruction.isEmpty() ? m_instruction
                                                                       : objectiveOf(run(), m_renderer.isGoalAFlag());
}

QList<ScoreLine> PlatformerScene::breakdown() const {
    return breakdownOf(run());
}

} // namespace lc::platformer
