#pragma once

#include "ui/play/game_page.h"

class QComboBox;
class QSlider;

namespace lc {

/// Shows a recorded run, with pause, speed, single steps and seeking.
class ReplayPage : public GamePage {
    Q_OBJECT

public:
    explicit ReplayPage(Preferences& preferences, QWidget* parent = nullptr);

    /// Refuses a replay that is illegal on the level. `whose` says in a few words what is being watched.
    Status watch(const Level& level, const Replay& replay, const QString& whose, const QString& avatar = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeTransport();
    void setPlaying(bool playing);
    bool isPlaying() const;
    void seek(int tick);
    void step(int ticks);
    void applySpeed();
    void showFrame(qreal fraction, qreal seconds);

    Replay m_replay;
    RunResult m_end;
    int m_ticksSinceEnd = 0;
    QToolButton* m_playButton;
    QSlider* m_position;
    QLabel* m_time;
    QComboBox* m_speed;
};

} // namespace lc
