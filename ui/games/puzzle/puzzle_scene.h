#pragma once

#include "ui/games/puzzle/actors.h"
#include "ui/games/puzzle/input_controller.h"
#include "ui/play/scene/effects.h"
#include "ui/play/scene/game_scene.h"
#include "ui/widgets/async_task.h"

namespace lc::puzzle {

class PuzzleScene : public GameScene {
    Q_OBJECT

public:
    static QList<HelpEntry> helpEntries(const KeyMap& keys);

    PuzzleScene(const Level& level, const QString& avatar);

    const Run& run() const { return m_run; }

    void restart() override;
    void watch(const Replay& replay) override;
    void seek(int tick) override;
    void setGhost(const std::optional<Replay>& replay) override;
    void tick() override;
    void frame(qreal fraction, qreal seconds) override;

    void press(Control control) override;
    void release(Control control) override { m_input.release(control); }
    void pressDigit(int digit) override { m_input.pressDigit(digit); }
    void pressPointer(QPointF place) override;
    void dragPointer(QPointF place) override { m_input.dragTo(camera().cellAt(place)); }
    void releaseAll() override { m_input.releaseAll(); }
    bool hasHints() const override { return true; }
    void showHint() override;

    RunResult result() const override { return runResult(m_run.summary()); }
    Replay replay() const override;
    bool usedHint() const override { return m_usedHint; }
    QList<HudItem> hudItems() const override;
    QString prompt(const KeyMap& keys) const override;
    QList<ScoreLine> breakdown() const override;

private:
    enum class Hint { None, Seeking, Shown, NoWay };

    void startFrom(const Run& run);
    void skipPreview();
    void showChangedTiles();
    void seekGhost();
    void tickGhost();
    void react(const Events& events, QPoint from);
    void followHint();
    qreal bombOpacity() const;
    void paintOnTop(QPainter& painter) const;
    void paintBorder(QPainter& painter) const;
    void paintCountdown(QPainter& painter) const;

    Level m_level;
    std::shared_ptr<const Board> m_board;
    Run m_run;
    InputController m_input;
    QList<Input> m_inputs;
    std::optional<ReplayCursor<Run>> m_watched;
    std::optional<ReplayCursor<Run>> m_ghostCursor;
    std::optional<Run> m_ghostRun;
    /// The run's tick, but it goes on after the end.
    int m_clock = 0;
    qreal m_time = 0;
    /// How many of the run's changed cells m_tiles shows.
    size_t m_changesShown = 0;

    QGraphicsItem* m_world;
    TileLayer* m_tiles;
    HeroItem* m_ghost;
    HeroItem* m_hero;
    SpriteItem* m_skull;
    DangerItems m_dangers;
    Effects m_effects;

    Hint m_hint = Hint::None;
    bool m_usedHint = false;
    QList<Waypoint> m_hintRoute;
    AsyncTask m_hintSearch;
};

} // namespace lc::puzzle
