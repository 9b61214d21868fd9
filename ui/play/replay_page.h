#pragma once

#include "ui/play/game_page.h"

class QComboBox;
class QSlider;

namespace lc {

/// Shows a recorded run, with pause, speed, single steps and seeking.
class ReplayPage : public GamePage {
    Q_OBJECT

public:
    ReplayPage(const GameUiList& games, Preferences& preferences, QWidget* parent = nullptr);

    /// Refuses a replay that is illegal on the level. `whose` says in a few words whose run it is.
    Status watch(const Level& level, const Replay& replay, const QString& whose, const QString& avatar = {});
    void pressPad(Control control) override;
    void losePad() override { setPlaying(false); }

signals:
    void animationSaveRequested(const lc::Level& level, const lc::Replay& replay, const QString& avatar);
    void solutionCopyRequested(const lc::Level& level, const QList<lc::Replay>& runs);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makePlaybackBar();
    void setPlaying(bool playing);
    bool isPlaying() const;
    /// Just before the first move. What lies before it, such as a preview, is only shown to those who seek there.
    int openingTick() const;
    QString promptAt(int tick) const;
    void seek(int tick);
    void step(int ticks);
    void applySpeed();
    void showFrame(qreal fraction, qreal seconds);

    Replay m_replay;
    QString m_whose;
    QString m_avatar;
    RunResult m_end;
    int m_ticksSinceEnd = 0;
    QToolButton* m_playButton;
    QSlider* m_position;
    QLabel* m_time;
    QComboBox* m_speed;
    QToolButton* m_copySolution = nullptr;
};

} // namespace lc
