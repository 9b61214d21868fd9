#pragma once

#include "ui/games/puzzle/hint_guide.h"
#include "ui/games/puzzle/input_controller.h"
#include "ui/games/puzzle/run_history.h"
#include "ui/games/puzzle/run_view.h"
#include "ui/play/scene/game_scene.h"

namespace lc::puzzle {

/// The run's clock stands while a slide is shown, since the rules give a slide no time, and after an undo or a redo
/// until the next move, so that nobody dies again before they can react.
class PuzzleScene : public GameScene {
    Q_OBJECT

public:
    static QList<HelpEntry> helpEntries(const KeyMap& keys);

    PuzzleScene(const Level& level, const QString& avatar);

    const Run& run() const { return m_history.run(); }

    void restart() override;
    void watch(const Replay& replay) override;
    void seek(int tick) override;
    void setGhost(const std::optional<Replay>& replay) override;
    void tick() override;
    void frame(qreal fraction, qreal seconds) override;
    HeroFigure heroFigure() const override;
    bool isCatchingUp() const override { return m_view.move().hasEventsLeft(); }

    void press(Control control) override;
    void release(Control control) override;
    void pressDigit(int digit) override { m_input.pressDigit(digit); }
    void pressPointer(QPointF place) override;
    void dragPointer(QPointF place) override { m_input.dragTo(camera().cellAt(place)); }
    void releaseAll() override;
    bool hasUndo() const override { return true; }
    bool canUndo() const override { return m_history.canUndo(); }
    bool canRedo() const override { return m_history.canRedo(); }
    bool usedUndo() const override { return m_usedUndo; }

    RunResult result() const override { return runResult(run().summary()); }
    Replay replay() const override { return m_history.replay(); }
    QList<HudItem> hudItems() const override;
    QString prompt(const KeyMap& keys) const override;
    QList<ScoreLine> breakdown() const override;

private:
    void seekHint() override { m_guide.request(replay()); }
    void rewindTo(int tick) override;
    void startFrom(const Run& start);
    void skipPreview();
    /// Of the run, of the replay that is watched, or of the time that a run may take.
    bool isAtEnd() const;
    void playTick();
    void play(const Run::Action& move);
    /// For Undo or Redo.
    void stepThroughHistory(Control control);
    void repeatHeldHistoryKey();
    bool hasDangers() const { return !m_board->dangers().empty(); }
    qreal bombOpacity() const;
    void paintOnTop(QPainter& painter) const;
    void paintBorder(QPainter& painter) const;

    std::shared_ptr<const Board> m_board;
    bool m_hasBombs;
    QList<Tile> m_keyKinds;
    bool m_findsWays;
    Run m_opening;
    RunHistory m_history;
    InputController m_input;
    HintGuide m_guide;
    std::optional<ReplayCursor<Run>> m_watched;
    QGraphicsItem* m_world;
    RunView m_view;

    /// Starts as the run's tick, but never stands and never goes back.
    int m_clock = 0;
    qreal m_time = 0;
    /// Until then, or the first move, a large board is shown whole.
    int m_overviewEnd = 0;
    bool m_waitsForSlide = false;
    bool m_waitsForMove = false;
    bool m_usedUndo = false;
    std::optional<Control> m_heldHistoryKey;
    int m_ticksHeld = 0;
};

} // namespace lc::puzzle
