#pragma once

#include "ui/games/platformer/follow_camera.h"
#include "ui/games/platformer/input_controller.h"
#include "ui/games/platformer/renderer.h"
#include "ui/games/platformer/replay_cursor.h"
#include "ui/games/platformer/target_markers.h"
#include "ui/play/effects.h"
#include "ui/play/game_scene.h"

namespace lc::platformer {

/// A platformer run on show. A person's run waits at tick 0 for the first key.
class PlatformerScene final : public GameScene {
    Q_OBJECT

public:
    PlatformerScene(const Level& level, const QString& avatar);

    static QList<HelpEntry> lessons(const KeyMap& keys);

    void restart() override;
    void watch(const Replay& replay) override;
    void seek(int tick) override;
    void setGhost(const std::optional<Replay>& replay) override;
    void tick() override;
    void frame(qreal fraction, qreal seconds) override;

    void press(Control control) override { m_input.press(control); }
    void release(Control control) override { m_input.release(control); }
    void pressDigit(int /*digit*/) override {}
    void pressPointer(QPointF /*place*/) override {}
    void dragPointer(QPointF /*place*/) override {}
    void releaseAll() override { m_input = {}; }
    void showHint() override {}
    bool hasHints() const override { return false; }

    RunResult result() const override { return run().result(); }
    Replay replay() const override { return m_watched ? m_watched->replay() : m_played; }
    bool usedHint() const override { return false; }
    QList<HudItem> gauges() const override;
    QString prompt(const KeyMap& keys) const override;
    QList<ScoreLine> breakdown() const override;

    const Run& run() const { return m_player.run(); }
    /// Null when none is on show.
    const InterpolatedRun* ghost() const;
    /// Where the last frame put the player's feet on the screen.
    QPoint feetOnScreen() const { return m_player.feetPixel(sight(), m_share) + camera().corner(); }

private:
    void startFrom(const InterpolatedRun& runner);
    void windGhost();
    bool isMoving() const;
    void advance();
    void react(const Event& event);
    void celebrate(const Collectible& thing);
    qreal now() const { return 1.0 * m_clock / ticksPerSecond; }
    /// The time of the last frame, which lies before the last tick.
    qreal shownSeconds() const { return (m_clock + m_share) / ticksPerSecond; }
    Viewport sight() const;
    void paint(QPainter& painter);

    std::shared_ptr<const CompiledLevel> m_compiled;
    int m_rules;
    QString m_instruction;
    InterpolatedRun m_player;
    Replay m_played;
    InputController m_input;
    std::optional<ReplayCursor> m_watched;
    std::optional<ReplayCursor> m_ghostReel;
    std::optional<InterpolatedRun> m_ghost;
    Renderer m_stage;
    FollowCamera m_followCamera;
    Effects m_effects;
    QList<Target> m_targets;
    /// Counts ticks before the start and after the end too.
    int m_clock = 0;
    qreal m_share = 1;
};

} // namespace lc::platformer
