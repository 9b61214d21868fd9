#pragma once

#include "ui/play/dungeon/panels.h"
#include "ui/play/dungeon/pilot.h"
#include "ui/play/dungeon/stage.h"
#include "ui/play/dungeon/torchlight.h"

namespace lc::dungeon {

/// A key takes its turn at once; the ticks only pace repeats, walks and replays.
class DungeonScene : public GameScene {
    Q_OBJECT

public:
    static QList<Lesson> lessons(const KeyMap& keys) { return lessonsWith(keys); }

    DungeonScene(const Level& level, const QString& avatar);

    const Run& run() const { return m_run; }
    const Sight& sight() const { return m_sight; }
    const QList<Remark>& log() const { return m_log; }

    void restart() override { resume({}); }
    void resume(const Replay& replay) override;
    void watch(const Replay& replay) override;
    void seek(int tick) override;
    void setGhost(const std::optional<Replay>& replay) override;
    void tick() override;
    void frame(qreal fraction, qreal seconds) override;

    void press(Control control) override;
    void release(Control control) override;
    void pressDigit(int /*digit*/) override {}
    void pressPointer(QPointF place) override;
    void dragPointer(QPointF /*place*/) override {}
    void hoverPointer(std::optional<QPointF> place) override;
    void releaseAll() override { m_pilot.releaseAll(); }
    /// A hint would show what lies under the fog.
    bool hasHints() const override { return false; }
    void showHint() override {}

    RunResult result() const override { return m_run.result(); }
    Replay replay() const override { return replayOf(m_ways); }
    bool usedHint() const override { return false; }
    QList<Gauge> gauges() const override { return gaugesOf(m_run); }
    QString prompt(const KeyMap& keys) const override;
    QList<ScoreLine> breakdown() const override { return breakdownOf(m_run); }

private:
    /// What the player has pointed at or chosen, as of some turn.
    struct Focus {
        std::optional<QPoint> cell;
        int turn = -1;
        std::optional<Dossier> dossier;
        QList<Way> path;
    };

    void startFrom(const QList<Way>& ways);
    /// By the rules, and into the log. True if something new came into sight.
    bool advance(Way way);
    /// The same, with pictures and sound.
    void take(Way way);
    void windGhost();
    void goTo(QPoint cell);
    void chooseNext();
    QPoint cellUnder(QPointF place) const;
    std::optional<QPoint> enemyAtHand() const;
    void refocus();
    void paint(QPainter& painter);
    void paintPath(QPainter& painter) const;

    std::shared_ptr<const Board> m_board;
    Run m_run;
    Sight m_sight;
    Pilot m_pilot;
    Torchlight m_torchlight;
    Stage m_stage;
    Panels m_panels;

    QList<Way> m_ways;
    Events m_lastTurn;
    QList<Remark> m_log;
    std::optional<QList<Way>> m_watched;
    QList<Way> m_ghostWays;
    std::optional<Run> m_ghostRun;

    std::optional<QPointF> m_pointer;
    std::optional<QPoint> m_chosen;
    Focus m_focus;
    bool m_isExplored = false;

    /// Counts ticks, whether or not they bring a turn.
    int m_clock = 0;
    qreal m_time = 0;
    int m_beat = -1;
    QPoint m_shownCorner;
    bool m_isStale = true;
    bool m_hasTickedSinceFrame = false;
};

} // namespace lc::dungeon
