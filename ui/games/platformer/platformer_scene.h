#pragma once

#include "ui/games/platformer/event_feedback.h"
#include "ui/games/platformer/follow_camera.h"
#include "ui/games/platformer/hint_trail.h"
#include "ui/games/platformer/input_controller.h"
#include "ui/games/platformer/renderer.h"
#include "ui/games/platformer/sign_bubbles.h"
#include "ui/games/platformer/target_markers.h"
#include "ui/play/scene/effects.h"
#include "ui/play/scene/game_scene.h"

namespace lc::platformer {

/// Shows a platformer run. A person's run waits at tick 0 for the first key, and so does one that has asked for a hint.
class PlatformerScene final : public GameScene {
    Q_OBJECT

public:
    PlatformerScene(const Level& level, const QString& avatar);

    static QList<HelpEntry> helpEntries(const KeyMap& keys);

    void restart() override;
    void watch(const Replay& replay) override;
    void seek(int tick) override;
    void setGhost(const std::optional<Replay>& replay) override;
    void tick() override;
    void frame(qreal fraction, qreal seconds) override;
    HeroFigure heroFigure() const override;

    void press(Control control) override { m_input.press(control); }
    void pressOnPad(Control control) override { m_input.pressOnPad(control); }
    void release(Control control) override { m_input.release(control); }
    void releaseAll() override { m_input = {}; }

    RunResult result() const override { return resultOf(run()); }
    Replay replay() const override { return m_watched ? m_watchedReplay : m_played; }
    QList<HudItem> hudItems() const override;
    QString prompt(const KeyMap& keys) const override;
    QList<ScoreLine> breakdown() const override;

    const Run& run() const { return m_player.run(); }
    /// Null when none is shown.
    const InterpolatedRun* ghost() const;

private:
    void seekHint() override;
    void rewindTo(int tick) override;
    /// Call after each tick that a person plays.
    void dropStaleHint();
    void startFrom(const InterpolatedRun& runner);
    void seekGhost();
    bool isMoving() const;
    void advance();
    void react(const std::vector<Event>& events, const Box& nearby);
    void showFootsteps(int climbFrameBefore);
    qreal now() const { return 1.0 * m_clock / ticksPerSecond; }
    /// The time of the last frame, which lies before the last tick.
    qreal shownSeconds() const { return (m_clock + m_share) / ticksPerSecond; }
    Viewport viewport() const;
    void paint(QPainter& painter);

    std::shared_ptr<const CompiledLevel> m_compiled;
    QString m_instruction;
    InterpolatedRun m_player;
    Replay m_played;
    InputController m_input;
    Replay m_watchedReplay;
    std::optional<ReplayCursor<Run>> m_watched;
    std::optional<ReplayCursor<Run>> m_ghostCursor;
    std::optional<InterpolatedRun> m_ghost;
    Renderer m_renderer;
    SignBubbles m_signs;
    FollowCamera m_followCamera;
    Effects m_effects;
    EventFeedback m_feedback;
    PieceAnimations m_animations;
    /// The latest death that went back to a checkpoint.
    std::optional<PieceAnimations::PastEvent> m_respawn;
    QList<Target> m_targets;
    HintTrail m_hintTrail;
    bool m_waitsForKey = true;
    /// Counts ticks before the start and after the end too.
    int m_clock = 0;
    qreal m_share = 1;
};

} // namespace lc::platformer
