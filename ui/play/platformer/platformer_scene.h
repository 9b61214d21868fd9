#pragma once

#include "ui/play/effects.h"
#include "ui/play/game_scene.h"
#include "ui/play/platformer/joypad.h"
#include "ui/play/platformer/reel.h"
#include "ui/play/platformer/signs.h"
#include "ui/play/platformer/stage.h"
#include "ui/play/platformer/viewfinder.h"

namespace lc::platformer {

/// A platformer run on show. A person's run waits at tick 0 for the first key.
class PlatformerScene final : public GameScene {
    Q_OBJECT

public:
    PlatformerScene(const Level& level, const QString& avatar);

    static QList<Lesson> lessons(const KeyMap& keys);

    void restart() override;
    void watch(const Replay& replay) override;
    void seek(int tick) override;
    void setGhost(const std::optional<Replay>& replay) override;
    void tick() override;
    void frame(qreal fraction, qreal seconds) override;

    void press(Control control) override { m_joypad.press(control); }
    void release(Control control) override { m_joypad.release(control); }
    void pressDigit(int /*digit*/) override {}
    void pressPointer(QPointF /*place*/) override {}
    void dragPointer(QPointF /*place*/) override {}
    void releaseAll() override { m_joypad = {}; }
    void showHint() override {}
    bool hasHints() const override { return false; }

    RunResult result() const override { return run().result(); }
    Replay replay() const override { return m_watched ? m_watched->replay() : m_played; }
    bool usedHint() const override { return false; }
    QList<Gauge> gauges() const override;
    QString prompt(const KeyMap& keys) const override;
    QList<ScoreLine> breakdown() const override;

    const Run& run() const { return m_player.run(); }
    /// Null when none is on show.
    const Runner* ghost() const;
    /// Where the last frame put the player's feet on the screen.
    QPoint feetOnScreen() const { return m_player.feetPixel(sight(), m_share) + camera().corner(); }

private:
    void startFrom(const Runner& runner);
    void windGhost();
    bool isMoving() const;
    void advance();
    void react(const Event& event);
    void celebrate(const Collectible& thing);
    qreal now() const { return 1.0 * m_clock / ticksPerSecond; }
    /// The time of the last frame, which lies before the last tick.
    qreal shownSeconds() const { return (m_clock + m_share) / ticksPerSecond; }
    Sight sight() const;
    void paint(QPainter& painter);

    std::shared_ptr<const Course> m_course;
    int m_rules;
    QString m_instruction;
    Runner m_player;
    Replay m_played;
    Joypad m_joypad;
    std::optional<Reel> m_watched;
    std::optional<Reel> m_ghostReel;
    std::optional<Runner> m_ghost;
    Stage m_stage;
    Viewfinder m_viewfinder;
    Effects m_effects;
    QList<Target> m_targets;
    /// Counts ticks before the start and after the end too.
    int m_clock = 0;
    qreal m_share = 1;
};

} // namespace lc::platformer
