#pragma once

#include "ui/play/game_page.h"
#include "ui/play/run_recorder.h"

namespace lc {

class ChoiceCard;
class ModalOverlay;
class WinCard;

/// Someone else's run, to race as the ghost.
struct Rival {
    QString name;
    Replay replay;
};

/// A level to play: one in the library, which is read when its turn comes, or one that is given.
struct Playable {
    QString levelId;
    std::optional<Level> level;
    std::optional<Rival> rival;
};

struct Playlist {
    QList<Playable> levels;
    /// Empty unless the levels are a pack.
    QString packName;
    bool isPlayTest = false;
    /// Where in `levels` to begin.
    int first = 0;

    static Playlist ofIds(const QStringList& levelIds, const QString& packName = {});
};

/// Plays levels one after another by keys and pointer, and has every attempt recorded once.
class PlayPage : public GamePage {
    Q_OBJECT

public:
    enum class Phase { Idle, Running, Paused, Died, Won };

    PlayPage(Library& library, Preferences& preferences, QWidget* parent = nullptr);

    WinCard& winCard() const { return *m_winCard; }

    /// Starts at the first level, unless that cannot be played. A run that was kept there goes on.
    Status play(const Playlist& playlist);
    /// Ends the attempt that is under way: that of a turn-based game is kept, and any other is given up.
    void stop();
    Phase phase() const { return m_phase; }
    /// Of the level that is in.
    QString mode() const { return level().mode; }
    bool isPlayTest() const { return m_playlist.isPlayTest; }

signals:
    void won(const lc::Level& level, const lc::Replay& replay);
    void watchRequested(const lc::Level& level, const lc::Replay& replay);
    void helpRequested();
    void complained(const QString& message);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeButtons();
    ChoiceCard* makePauseCard();
    ChoiceCard* makeLossCard();
    Status open(const Playlist& playlist, int index);
    void begin(const std::optional<Replay>& kept);
    void giveUp();
    void retry();
    void goOn();
    void setPaused(bool paused);
    void showGhost();
    bool isActionGame() const;
    void pressHeld();
    void act(Control control);
    void noticeEnd();
    void keepRun();
    qreal secondsToCard() const;
    void showEnd();
    void showWin();
    void showMedal();
    void showFrame(qreal fraction, qreal seconds);

    Library& m_library;
    Playlist m_playlist;
    int m_index = 0;
    Phase m_phase = Phase::Idle;
    int m_ticksSinceEnd = 0;
    int m_keptTick = 0;
    /// Left and Right while their keys are down, whatever the phase.
    QList<Control> m_held;
    /// How much of a fade from black is still to come.
    qreal m_darkness = 0;
    RunRecorder m_scores;
    WinCard* m_winCard;
    ModalOverlay* m_winCurtain;
    ChoiceCard* m_pauseCard;
    ModalOverlay* m_pauseCurtain;
    ChoiceCard* m_lossCard;
    ModalOverlay* m_lossCurtain;
    QToolButton* m_hintButton = nullptr;
    QToolButton* m_ghostButton = nullptr;
};

} // namespace lc
