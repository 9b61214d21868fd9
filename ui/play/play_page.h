#pragma once

#include "ui/play/board_to_play.h"
#include "ui/play/game_page.h"
#include "ui/play/level_loader.h"
#include "ui/play/playlist.h"
#include "ui/play/run_recorder.h"

#include <QKeyEvent>

namespace lc {

class ChoiceCard;
class ModalOverlay;
class WinCard;

/// Plays levels one after another by keys, pointer and gamepad, and has every attempt recorded once.
class PlayPage : public GamePage {
    Q_OBJECT

public:
    enum class Phase { Idle, Loading, Running, Paused, Died, Won };

    PlayPage(const GameUiList& games, Library& library, Preferences& preferences, QWidget* parent = nullptr);

    WinCard& winCard() const { return *m_winCard; }

    /// Starts at the first level, where a saved run goes on. A level that is given and cannot be played is refused. If
    /// one that has to be read cannot, the page is left with an error. Keys pressed meanwhile count once it starts.
    Status play(const Playlist& playlist);
    /// Ends the attempt that is under way: that of a turn-based game is saved, and any other is given up.
    void stop();
    /// Whether another game's screens have the level that is due, after `boardRequested`.
    bool waitsForBoard() const { return m_waitsForBoard; }
    /// Goes on to the next level, or leaves after the last.
    void playNext();
    Phase phase() const { return m_phase; }
    bool isPlayTest() const { return m_playlist.isPlayTest; }

    PadMode padMode() const override;
    void pressPad(Control control) override;
    void releasePad(Control control) override;
    void losePad() override;

signals:
    void won(const lc::Level& level, const lc::Replay& replay);
    void watchRequested(const lc::Level& level, const lc::Replay& replay, const QString& avatar);
    void helpRequested();
    void boardRequested(const lc::BoardToPlay& board);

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
    void load(int index);
    void showLoaded(const LoadedLevel& loaded);
    void requestBoard(const BoardToPlay& given);
    void blankBoard();
    void skipUnplayable(const QString& cause);
    void leaveWithError(const QString& cause);
    QString subtitleOf(const Level& level) const;
    void hideCards();
    void pressEarlyKeys();
    void begin(const std::optional<Replay>& saved);
    void giveUp();
    void retry();
    void setPaused(bool paused);
    void showGhost();
    bool usesHeldKeys() const;
    void pressHeld();
    bool showsCard() const;
    void holdControl(Control control);
    void releaseControl(Control control);
    void onControl(Control control);
    /// For Undo or Redo, which may bring a lost run back to life.
    void stepThroughHistory(Control control);
    void followHint();
    QString lossPrompt() const;
    bool hasLossCard() const { return !gameUi().lossCardSprite.isEmpty(); }
    void checkForEnd();
    void saveRun();
    qreal secondsToCard() const;
    void showEnd();
    void showWin();
    void showMedal();
    void showFrame(qreal fraction, qreal seconds);
    void showPrompt();

    Library& m_library;
    QString m_avatar;
    Playlist m_playlist;
    int m_index = 0;
    Phase m_phase = Phase::Idle;
    int m_ticksSinceEnd = 0;
    int m_savedTick = 0;
    /// Left and Right while their keys are down, whatever the phase.
    QList<Control> m_held;
    /// How much of a fade from black is still to come.
    qreal m_darkness = 0;
    /// The keys that went down or up while the level was loading.
    std::vector<std::unique_ptr<QKeyEvent>> m_earlyKeys;
    bool m_lostFocusWhileLoading = false;
    bool m_waitsForBoard = false;
    LevelLoader m_loader;
    QTimer m_slowLoadTimer;
    RunRecorder m_recorder;
    WinCard* m_winCard;
    ModalOverlay* m_winOverlay;
    ChoiceCard* m_pauseCard;
    ModalOverlay* m_pauseOverlay;
    ChoiceCard* m_lossCard;
    ModalOverlay* m_lossOverlay;
    QToolButton* m_undoButton = nullptr;
    QToolButton* m_redoButton = nullptr;
    QToolButton* m_hintButton = nullptr;
    QToolButton* m_ghostButton = nullptr;
};

} // namespace lc
