#pragma once

#include "core/library/profiles.h"
#include "core/race/client.h"
#include "core/race/server.h"
#include "ui/games/maze/runner_sprites.h"
#include "ui/games/maze/running_screen.h"

namespace lc::race {

class RoomPanel;
class Standings;

/// A room, for its host or a guest: the lobby, the rounds and the standings.
class RoomScreen : public RunningScreen {
    Q_OBJECT

public:
    explicit RoomScreen(Preferences& preferences);
    ~RoomScreen() override;

    Status host(const Profile& runner);
    void join(const Invitation& invitation, const Profile& runner);
    /// Leaves the room, and ends it if this is its host.
    void stop();
    bool isInRoom() const;
    bool hasGuests() const;
    /// Asks first if that would end the race for guests.
    void leave(const std::function<void()>& then);
    PadMode padMode() const override;
    void pressPad(Control control) override;

protected:
    void goBack() override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool isRacing() const;
    void togglePanel();
    void showState();
    void showEnd();
    void showPhase();
    void showPlayers();
    void showLobby();
    void showResult(const RoundResult& result);
    void showFrame(qreal seconds);
    void showAnnouncement(int secondsLeft);
    void updateTicker();
    RunnerSprite spriteOfPlayer(const Player& player) const;
    int placeAmong(const QList<RunnerView>& runners) const;

    Server m_server;
    Client m_client;
    Profile m_runner;
    RoomPanel* m_panel;
    QToolButton* m_panelButton;
    QLabel* m_heading;
    Standings* m_standings;
    QHash<int, Player> m_players;
    /// For each cell of the maze that is shown.
    QList<int> m_stepsToFinish;
    /// 0 while the lobby is shown.
    int m_shownRound = 0;
    int m_countedDown = 0;
    bool m_isAsking = false;
};

} // namespace lc::race
