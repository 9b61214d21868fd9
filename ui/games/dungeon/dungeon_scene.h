#pragma once

#include "ui/games/dungeon/input_controller.h"
#include "ui/games/dungeon/map_painter.h"
#include "ui/games/dungeon/overlay_panels.h"
#include "ui/games/dungeon/renderer.h"
#include "ui/games/dungeon/run_text.h"

namespace lc::dungeon {

/// A key takes its turn at once; the ticks only pace repeats, walks and replays.
class DungeonScene : public GameScene {
    Q_OBJECT

public:
    static QList<HelpEntry> helpEntries(const KeyMap& keys);

    DungeonScene(const Level& level, const QString& avatar);

    void restart() override { resume({}); }
    void resume(const Replay& replay) override;
    void watch(const Replay& replay) override;
    void seek(int tick) override;
    void setGhost(const std::optional<Replay>& replay) override;
    void tick() override;
    void frame(qreal fraction, qreal seconds) override;
    HeroFigure heroFigure() const override;

    void press(Control control) override;
    void release(Control control) override;
    void pressPointer(QPointF place) override;
    void hoverPointer(std::optional<QPointF> place) override;
    void releaseAll() override { m_input.releaseAll(); }

    RunResult result() const override { return runResult(m_run.summary()); }
    Replay replay() const override { return replayOf(m_run.board(), m_ways); }
    QList<HudItem> hudItems() const override { return hudItemsOf(m_run); }
    QString prompt(const KeyMap& keys) const override;
    QList<ScoreLine> breakdown() const override { return breakdownOf(m_run); }

private:
    /// What the player has pointed at or chosen, as of some turn.
    struct Focus {
        std::optional<QPoint> cell;
        int turn = -1;
        std::optional<EntityInfo> info;
        QList<Direction> path;
    };

    /// Plays from the first turn, and not from a saved state, because the explored map and the log depend on each one.
    void startFrom(const QList<Direction>& ways);
    /// Steps the run and logs it. True if something new came into sight.
    bool advance(Direction way);
    /// The same, with pictures and sound.
    void takeTurn(Direction way);
    /// The same, but walking into what is shut costs no turn.
    void tryStep(Direction way);
    void addToLog(const QList<LogMessage>& messages);
    void seekGhost();
    void walkTo(QPoint cell);
    void chooseNext();
    QPoint cellUnder(QPointF place) const;
    /// An enemy or a shrine, whose price is shown unasked.
    std::optional<QPoint> adjacentDanger() const;
    void updateFocus();
    void seekHint() override;
    void rewindTo(int tick) override;
    /// The next step, while the hero keeps to a hint's way.
    std::optional<Direction> hintedWay() const;
    QString hintPrompt(const KeyMap& keys) const;
    void paintHint(QPainter& painter) const;
    void paint(QPainter& painter);
    void paintPath(QPainter& painter) const;

    std::shared_ptr<const Board> m_board;
    Run m_run;
    KnownMap m_known;
    InputController m_input;
    MapPainter m_mapPainter;
    Renderer m_renderer;
    OverlayPanels m_panels;

    QList<Direction> m_ways;
    /// The latest hint's win, from the first turn.
    QList<Direction> m_hintedWays;
    Events m_lastTurn;
    QList<LogMessage> m_log;
    /// The hero knows where these lead.
    QSet<int> m_usedPortals;
    std::optional<QList<Direction>> m_watched;
    QList<Direction> m_ghostWays;
    std::optional<Run> m_ghostRun;

    std::optional<QPointF> m_pointer;
    std::optional<QPoint> m_chosen;
    Focus m_focus;
    bool m_hasNothingToExplore = false;

    /// Counts ticks, whether or not they bring a turn.
    int m_clock = 0;
    qreal m_time = 0;
    int m_flameFrame = -1;
    QPoint m_shownCorner;
    bool m_needsRepaint = true;
    bool m_hasTickedSinceFrame = false;
};

} // namespace lc::dungeon
