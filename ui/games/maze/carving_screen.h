#pragma once

#include "core/games/maze/rules/maze.h"
#include "core/level/level.h"
#include "ui/games/maze/art/maze_theme.h"
#include "ui/games/maze/maze_screen.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QSpinBox;

namespace lc::race {

/// Shows the carver at work, a step at a time.
class CarvingScreen : public MazeScreen {
    Q_OBJECT

public:
    explicit CarvingScreen(Preferences& preferences);

    void pressPad(Control control) override;

signals:
    void runRequested(const lc::maze::Maze& maze, const lc::race::MazeTheme& theme);
    void editRequested(const lc::Level& level);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeFields();
    QLayout* makeButtons();
    quint32 seed() const;
    MazeTheme theme() const;
    /// Draws what has been carved so far.
    void showWalls();
    bool isDone() const { return m_carver.trail().empty(); }
    void restart();
    void setPaused(bool paused);
    void step();
    void finish();
    void advance(qreal seconds);
    void openAsPuzzle();
    void showControls();
    void showFrame(qreal seconds);

    MazeCarver m_carver{2, 2, 0};
    int m_carved = 1;
    /// Where the carver came from, and how far it has come, so that it glides.
    QPoint m_before;
    qreal m_pendingSteps = 0;
    bool m_isPaused = false;
    QSpinBox* m_size;
    QDoubleSpinBox* m_seed;
    QSpinBox* m_delay;
    QComboBox* m_theme;
    QCheckBox* m_closeUp;
    QPushButton* m_pause;
    QPushButton* m_step;
    QPushButton* m_finish;
    QPushButton* m_puzzle;
};

} // namespace lc::race
