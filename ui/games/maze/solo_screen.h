#pragma once

#include "core/games/maze/rules/run.h"
#include "core/games/maze/rules_adapter.h"
#include "ui/games/maze/art/maze_theme.h"
#include "ui/games/maze/running_screen.h"
#include "ui/play/animated_run.h"
#include "ui/play/board_to_play.h"

namespace lc {
class Library;
} // namespace lc

namespace lc::race {

/// One runner against the clock: the levels of Endless, or one maze from the workshop, a link or a pack.
class SoloScreen : public RunningScreen {
    Q_OBJECT

public:
    SoloScreen(Library& library, Preferences& preferences);

    /// A level is the same maze for everyone, so that times can be compared.
    void playLevel(int level);
    void playMaze(const maze::Maze& maze, const MazeTheme& walls);
    void playGiven(const maze::Maze& maze, const BoardToPlay& given);
    /// The one that was chosen. Endless has none, whatever its walls are.
    QJsonObject theme() const;
    void pressPad(Control control) override;
    void losePad() override { setPaused(true); }
    /// With someone's run as a ghost, which sets off when the player does.
    void raceAgainst(const maze::Maze& maze, const Timeline<maze::Stick>& run, const QString& name);

signals:
    void playedThrough();
    void themeChanged();
    void shareRequested(const lc::Level& level, const QPoint& globalPos);
    void animationSaveRequested(const QString& name, const lc::AnimatedRun& run);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The clock starts with the first move.
    enum class Phase { Ready, Running, Paused, Won };

    struct Ghost {
        QString name;
        Timeline<maze::Stick> sticks;
        maze::Run run;
    };

    /// `level` is 0 outside Endless.
    void start(const maze::Maze& maze, const MazeTheme& walls, int level, const std::optional<BoardToPlay>& given);
    void share();
    void saveAnimation();
    void restart();
    void changeLevel(int by);
    void tick();
    void win();
    void showWin();
    void setPaused(bool paused);
    void showFrame(qreal fraction, qreal seconds);
    int milliseconds() const;

    Library& m_library;
    maze::Maze m_maze;
    /// 0 outside Endless.
    int m_level = 0;
    MazeTheme m_walls;
    std::optional<BoardToPlay> m_given;
    QString m_avatar;
    std::optional<int> m_best;
    std::optional<Ghost> m_ghost;
    Phase m_phase = Phase::Ready;
    QPoint m_position;
    QPoint m_before;
    QPointF m_heading;
    int m_ticks = 0;
    int m_ticksSinceWin = 0;
    QToolButton* m_previous;
    QToolButton* m_next;
    QToolButton* m_saveAnimation;
    QToolButton* m_share;
};

} // namespace lc::race
