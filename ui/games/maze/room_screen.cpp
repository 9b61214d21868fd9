#include "ui/games/maze/room_screen.h"

#include "ui/games/maze/joystick.h"
#include "ui/games/maze/maze_view.h"
#include "ui/games/maze/room_panel.h"
#include "ui/games/maze/standings.h"
#include "ui/play/cards/choice_card.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/keyboard_focus.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QVBoxLayout>
#include <QtMath>

#include <array>

namespace lc::race {
namespace {

QList<int> stepsToFinish(const maze::Maze& maze) {
    constexpr std::array<QPoint, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    QList<int> steps(maze.size() * maze.size(), -1);
    QList<QPoint> open{maze.home()};
    steps.last() = 0;
    while (!open.isEmpty()) {
        const QPoint cell = open.takeLast();
        for (size_t side = 0; side < offsets.size(); ++side) {
            const QPoint next = cell + offsets.at(side);
            if ((maze.walls(cell) & (1 << side)) == 0 && steps[maze.indexOf(next)] < 0) {
                steps[maze.indexOf(next)] = steps[maze.indexOf(cell)] + 1;
                open.append(next);
            }
        }
    }
    return steps;
}

} // namespace

RoomScreen::RoomScreen(Preferences& preferences)
    : RunningScreen(preferences), m_panel(new RoomPanel(m_client, m_server)),
      m_panelButton(addButton("people", tr("Invitation and next maze"), [this] { togglePanel(); })),
      m_heading(headingLabel({}, 1.1)), m_standings(new Standings) {
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(10, 0, 10, 8);
    column->setSpacing(8);
    column->addWidget(m_panel);
    column->addWidget(m_heading);
    column->addWidget(m_standings, 1);
    m_heading->setContentsMargins(6, 4, 0, 0);
    addSidePanel(side);

    connect(&m_client, &Client::stateChanged, this, &RoomScreen::showState);
    connect(&m_client, &Client::phaseChanged, this, &RoomScreen::showPhase);
    connect(&m_client, &Client::playersChanged, this, &RoomScreen::showPlayers);
    connect(&m_client, &Client::roundEnded, this, &RoomScreen::showResult);
    connect(&ticker(), &Ticker::frameDue, this, [this](qreal /*fraction*/, qreal seconds) { showFrame(seconds); });
}

RoomScreen::~RoomScreen() {
    m_client.disconnect(this);
    stop();
}

Status RoomScreen::host(const Profile& runner) {
    stop();
    if (const Status listening = m_server.host(); !listening)
        return listening;
    m_standings->clear();
    m_runner = runner;
    m_shownRound = 0;
    m_client.join(m_server.localInvitation(), runner.username, tidyAvatar(runner.avatar), m_server.hostKey());
    return {};
}

void RoomScreen::join(const Invitation& invitation, const Profile& runner) {
    m_server.stop();
    if (invitation != m_client.invitation())
        m_standings->clear();
    m_runner = runner;
    m_shownRound = 0;
    m_client.join(invitation, runner.username, tidyAvatar(runner.avatar));
}

void RoomScreen::stop() {
    if (isInRoom())
        m_client.leave();
    m_server.stop();
    ticker().stop();
}

bool RoomScreen::isInRoom() const {
    return m_client.state() != Client::State::Idle && m_client.state() != Client::State::Ended;
}

bool RoomScreen::hasGuests() const {
    return m_server.isListening() && m_client.players().size() > 1;
}

bool RoomScreen::isRacing() const {
    return m_client.state() == Client::State::Joined && m_shownRound > 0;
}

void RoomScreen::leave(const std::function<void()>& then) {
    const auto go = [this, then] {
        stop();
        then();
    };
    if (!hasGuests() && !isRacing()) {
        go();
        return;
    }
    const int guests = static_cast<int>(m_client.players().size()) - 1;
    auto* card = new ChoiceCard(hasGuests() ? tr("End the race?") : tr("Leave the race?"), "race-maze-flag");
    card->setText(hasGuests() ? tr("You are the host, so leaving ends it for %n guest(s).", nullptr, guests)
                              : tr("Your wins in this room will not be kept."));
    card->addChoice(primaryButton(tr("Stay")), [this] { goBack(); });
    card->addChoice(pushButton(hasGuests() ? tr("End the race") : tr("Leave the race"), "back"), go);
    m_isAsking = true;
    showCard(card, 0.6);
}

void RoomScreen::goBack() {
    if (std::exchange(m_isAsking, false))
        hideCard();
    else
        leave([this] { emit left(); });
}

void RoomScreen::togglePanel() {
    if (!isRacing())
        return;
    setFocus();
    m_panel->setVisible(!m_panel->isVisible());
}

void RoomScreen::showState() {
    m_isAsking = false;
    hideCard();
    showPhase();
    if (m_client.state() == Client::State::Ended) {
        showEnd();
    } else if (m_client.state() != Client::State::Joined) {
        const bool isReconnecting = m_client.state() == Client::State::Reconnecting;
        view().setAnnouncement(
            {.title = isReconnecting ? tr("Reconnecting…") : tr("Joining…"),
             .text = isReconnecting ? tr("Your place and your wins are kept for you.") : m_client.invitation().text()});
        setPrompt(isReconnecting ? tr("The connection dropped. Reconnecting…") : tr("Joining the race…"));
    }
}

void RoomScreen::showEnd() {
    const Reason reason = m_client.reason();
    const bool wasIn = m_standings->count() > 0;
    const bool isOver = reason == Reason::HostLeft || reason == Reason::ServerStopped || m_server.isListening();
    view().setAnnouncement({});
    setPrompt(wasIn ? tr("These are the last standings.") : QString());
    if (reason == Reason::Left)
        return;
    auto* card = new ChoiceCard(reason == Reason::RoomFull ? tr("The room is full")
                                : isOver                   ? tr("The race is over")
                                : wasIn                    ? tr("Disconnected")
                                                           : tr("Could not join"),
                                isOver ? "trophy" : "race-maze-ticket");
    card->setText(explain(reason));
    if (!isOver)
        card->addChoice(primaryButton(tr("Try again"), "retry"), [this] { join(m_client.invitation(), m_runner); });
    card->addChoice(pushButton(tr("Leave"), "back"), [this] { goBack(); });
    showCard(card, 0.6);
}

void RoomScreen::showPhase() {
    const bool inLobby = m_client.phase() == Phase::Lobby || m_client.maze().size() == 0;
    const int round = inLobby ? 0 : m_client.round();
    if (std::exchange(m_shownRound, round) != round && round > 0) {
        view().setRenderer({m_client.maze(), MazeTheme::numbered(round)});
        m_stepsToFinish = stepsToFinish(m_client.maze());
        if (view().showsWhole() && !hasCard()) {
            setFocus();
            m_panel->hide();
        }
    }
    if (inLobby || m_client.state() == Client::State::Ended)
        m_panel->setVisible(m_client.state() == Client::State::Joined);
    view().setShowsWhole(inLobby);
    joystick().setVisible(isRacing());
    m_panelButton->setVisible(isRacing());
    if (!inLobby)
        setTitle(tr("Round %L1").arg(round), tr("The first to the flag wins."));
    if (m_client.phase() == Phase::Running && std::exchange(m_countedDown, 0) > 0)
        emit soundRequested(Sound::Go);
    showPlayers();
    showFrame(0);
    updateTicker();
}

void RoomScreen::showPlayers() {
    const QList<Player> standings = m_client.standings();
    const bool someoneCame = standings.size() > m_players.size() && !m_players.isEmpty();
    m_players.clear();
    for (const Player& player : standings)
        m_players.insert(player.id, player);
    // The last standings outlast an attempt to join the same room again.
    if (!standings.isEmpty())
        m_standings->setPlayers(standings, m_client.ownId());
    m_heading->setText(m_client.round() > 0 || (standings.isEmpty() && m_standings->count() > 0) ? tr("Standings")
                                                                                                 : tr("In the room"));
    m_panel->refresh();
    if (m_shownRound > 0)
        return;
    showLobby();
    if (someoneCame)
        emit soundRequested(Sound::Coin);
}

void RoomScreen::showLobby() {
    const QList<Player> players = m_client.players();
    const int count = static_cast<int>(players.size());
    const int columns = std::max(5, qCeil(std::sqrt(count * 1.4)));
    const int lines = (count + columns - 1) / columns;
    const int rows = std::max(3, lines);
    QList<RunnerSprite> sprites;
    for (int index = 0; index < count; ++index) {
        const int line = index / columns;
        const int inLine = std::min(columns, count - line * columns);
        RunnerSprite shown = spriteOfPlayer(players[index]);
        const QPoint cell(index % columns + (columns - inLine) / 2, line + (rows - lines) / 2);
        shown.place = cell + QPointF(0.5, 0.42);
        sprites.append(shown);
    }
    view().setRenderer(MazeRenderer::withoutInnerWalls({columns, rows}, MazeTheme::numbered(1)));
    view().setRunners(sprites);
    setTitle(tr("Lobby"), m_server.isListening() ? tr("You are the host.") : m_client.invitation().text());
    setHudItems({{"race-maze-ticket", tr("Runners"), QString("%1/%2").arg(count).arg(maxPlayers)}});
    if (m_client.state() != Client::State::Joined)
        return;
    const std::optional<Player> leader = m_client.player(m_client.leaderId());
    setPrompt(m_client.isLeader() ? tr("Send the invitation to your friends, and start when they are here.")
              : leader            ? tr("Waiting for %1 to start the race.").arg(leader->name)
                                  : tr("Waiting for the host."));
}

void RoomScreen::showResult(const RoundResult& result) {
    if (result.winner != 0)
        view().showConfetti();
    emit soundRequested(result.winner == m_client.ownId() ? Sound::Win : Sound::Medal);
}

RunnerSprite RoomScreen::spriteOfPlayer(const Player& player) const {
    const bool isOwn = player.id == m_client.ownId();
    const std::optional<RoundResult> last = m_client.lastResult();
    return {.avatar = isOwn ? m_runner.avatar : player.avatar,
            .isOwn = isOwn,
            .isCrowned = last && last->winner == player.id,
            .name = player.name};
}

int RoomScreen::placeAmong(const QList<RunnerView>& runners) const {
    const auto stepsOf = [this](const RunnerView& runner) {
        return m_stepsToFinish.value(
            m_client.maze().indexOf({qFloor(runner.position.x()), qFloor(runner.position.y())}));
    };
    const int own = stepsOf(runners.last());
    return 1 + static_cast<int>(
                   std::ranges::count_if(runners, [&](const RunnerView& runner) { return stepsOf(runner) < own; }));
}

void RoomScreen::showFrame(qreal seconds) {
    if (!isRacing())
        return;
    m_client.setStick(maze::steer(m_client.maze(), m_client.ownPosition(), push()));
    const QList<RunnerView> runners = m_client.runners();
    QList<RunnerSprite> sprites;
    for (const RunnerView& runner : runners) {
        RunnerSprite shown = spriteOfPlayer(m_players.value(runner.id));
        shown.place = view().renderer().clearOfWalls(runner.position);
        shown.heading = runner.heading;
        shown.isMoving = runner.isMoving;
        sprites.append(shown);
    }
    view().setRunners(sprites);
    showAnnouncement((m_client.msLeft() + 999) / 1000);
    view().frame(runners.isEmpty() ? maze::inCells(maze::startPosition) : runners.last().position, seconds);
    if (runners.isEmpty())
        return;
    setHudItems({{"race-maze-flag", tr("Place"), QString("%1/%2").arg(placeAmong(runners)).arg(runners.size())},
                 {"clock", tr("Time"), clockText(m_client.msRun())},
                 {"trophy", tr("Wins"), QString::number(m_players.value(m_client.ownId()).wins)}});
}

void RoomScreen::showAnnouncement(int secondsLeft) {
    const std::optional<RoundResult> result = m_client.lastResult();
    Announcement announcement;
    if (m_client.phase() == Phase::Countdown) {
        const int count = std::max(1, secondsLeft);
        announcement.digits = QString::number(count);
        if (std::exchange(m_countedDown, count) != count)
            emit soundRequested(Sound::Countdown);
        setPrompt(controlsText());
    } else if (m_client.phase() == Phase::Running) {
        setPrompt(m_client.msRun() < 1500 ? tr("Go!")
                  : secondsLeft <= 20     ? tr("The round ends in %n second(s).", nullptr, secondsLeft)
                                          : controlsText());
    } else if (result && result->winner != 0) {
        announcement.title =
            result->winner == m_client.ownId() ? tr("You win!") : tr("%1 wins!").arg(result->winnerName);
        announcement.text =
            tr("At the flag in %1. The next maze comes in %n second(s).", nullptr, std::max(1, secondsLeft))
                .arg(timeText(result->milliseconds));
        announcement.runner = {.avatar = spriteOfPlayer(m_players.value(result->winner)).avatar, .isCrowned = true};
        setPrompt(announcement.title);
    } else {
        announcement = {.title = tr("Time is up"), .text = tr("Nobody reached the flag.")};
        setPrompt(announcement.text);
    }
    view().setAnnouncement(announcement);
}

void RoomScreen::updateTicker() {
    if (!isRacing() || !isVisible())
        ticker().stop();
    else if (!ticker().isRunning())
        ticker().start();
}

void RoomScreen::keyPressEvent(QKeyEvent* event) {
    const std::optional<Control> control = preferences()->keys.controlOf(*event);
    if (control == Control::Pause && !event->isAutoRepeat() && !hasCard())
        togglePanel();
    else if (control == Control::Use && hasFocus() && m_client.isLeader() && m_client.phase() == Phase::Lobby)
        m_client.start();
    else
        RunningScreen::keyPressEvent(event);
}

PadMode RoomScreen::padMode() const {
    return isRacing() && !m_panel->isAncestorOf(focusWidget()) ? RunningScreen::padMode() : PadMode::Menu;
}

void RoomScreen::pressPad(Control control) {
    if (hasCard() || (control != Control::Use && control != Control::Pause))
        return;
    if (m_client.isLeader() && m_client.phase() == Phase::Lobby) {
        m_client.start();
    } else if (control == Control::Pause && isRacing()) {
        togglePanel();
        if (m_panel->isVisible())
            tabInLayoutOrder(*m_panel, true);
    }
}

void RoomScreen::focusOutEvent(QFocusEvent* event) {
    RunningScreen::focusOutEvent(event);
    m_client.setStick({});
}

void RoomScreen::showEvent(QShowEvent* /*event*/) {
    updateTicker();
}

void RoomScreen::hideEvent(QHideEvent* /*event*/) {
    releaseInput();
    m_client.setStick({});
    ticker().stop();
}

} // namespace lc::race
