#include "core/race/client.h"

#include "core/race/client_connection.h"
#include "core/race/race_view.h"

namespace lc::race {

struct Client::Private {
    Private(Client& owner, const ClientOptions& options) : client(owner), clock(options.clock), connection(options) {}

    qint64 now() const { return clock ? clock() : steadyMs(); }
    /// How long the phase has lasted since it was told; it stands still once the connection has ended.
    int msInPhase() const { return static_cast<int>(endedAt.value_or(now()) - phaseChangedAt); }
    bool isRunning() const { return connection.state() == State::Joined && phaseChange.phase == Phase::Running; }
    /// Steps the own runner up to now, and sends the steps.
    void run();
    void enter(const PhaseChange& next);

    void handle(UnknownMessage) {}
    void handle(Bye) {}
    void handle(const Welcome& welcome);
    void handle(const Player& changed);
    void handle(PlayerLeft departure);
    void handle(LeaderState next);
    void handle(const PhaseChange& next);
    void handle(const RoundResult& next);

    Client& client;
    Clock clock;
    ClientConnection connection;
    QTimer ticks;
    int ownId = 0;
    QList<Player> players;
    LeaderState lead;
    PhaseChange phaseChange;
    qint64 phaseChangedAt = 0;
    std::optional<qint64> endedAt;
    std::optional<RoundResult> result;
    RaceView view;
    maze::Stick stick;
    QList<maze::Stick> unsent;
};

void Client::Private::run() {
    const qint64 time = now();
    const maze::Stick held = isRunning() ? stick : maze::Stick();
    const QList<maze::Stick> steps = view.own.advance(view.maze, held, time);
    // Steps go in pairs, which halves the server's work. One that no other may follow goes alone.
    const bool isLast =
        view.own.motion(time).isNull() || held.isNeutral() || maze::isHome(view.maze, view.own.position());
    unsent += steps;
    if (unsent.size() >= (isLast ? 1 : 2)) {
        for (qsizetype at = 0; at < unsent.size(); at += maxStepsInMessage)
            connection.send(encode(Steps{static_cast<quint16>(phaseChange.round), unsent.mid(at, maxStepsInMessage)}));
        unsent.clear();
    }
    if (!clock && !held.isNeutral() && !ticks.isActive())
        ticks.start(view.own.msToNextStep(time));
}

void Client::Private::enter(const PhaseChange& next) {
    // Time spent waiting must not be made up for with steps.
    view.own.advance(view.maze, {}, now());
    if (next.maze) {
        view = {.maze = *next.maze};
        unsent.clear();
    }
    phaseChange = next;
    phaseChangedAt = now();
}

void Client::Private::handle(const Welcome& welcome) {
    ownId = welcome.id;
    players = welcome.players;
    lead = welcome.lead;
    result = welcome.result;
    view = {};
    enter(welcome.phaseChange);
    emit client.stateChanged();
    emit client.playersChanged();
    emit client.nextMazeSizeChanged();
    emit client.phaseChanged();
}

void Client::Private::handle(const Player& changed) {
    const auto known =
        std::find_if(players.begin(), players.end(), [&](const Player& each) { return each.id == changed.id; });
    if (known != players.end())
        *known = changed;
    else if (players.size() < maxPlayers)
        players.append(changed);
    if (!changed.isPresent)
        view.others.remove(changed.id);
    emit client.playersChanged();
}

void Client::Private::handle(PlayerLeft departure) {
    players.removeIf([&](const Player& each) { return each.id == departure.id; });
    view.others.remove(departure.id);
    emit client.playersChanged();
}

void Client::Private::handle(LeaderState next) {
    const LeaderState before = std::exchange(lead, next);
    if (before.leader != next.leader)
        emit client.playersChanged();
    if (before.size != next.size)
        emit client.nextMazeSizeChanged();
}

void Client::Private::handle(const PhaseChange& next) {
    enter(next);
    if (next.maze)
        view.own.reset(maze::startPosition);
    run();
    emit client.phaseChanged();
}

void Client::Private::handle(const RoundResult& next) {
    result = next;
    emit client.roundEnded(next);
}

Client::Client(const ClientOptions& options, QObject* parent)
    : QObject(parent), m_private(std::make_unique<Private>(*this, options)) {
    m_private->ticks.setTimerType(Qt::PreciseTimer);
    m_private->ticks.setSingleShot(true);
    connect(&m_private->ticks, &QTimer::timeout, this, [this] { m_private->run(); });
    connect(&m_private->connection, &ClientConnection::stateChanged, this, [this] {
        m_private->endedAt = state() == State::Ended ? std::optional(m_private->now()) : std::nullopt;
        emit stateChanged();
    });
    connect(&m_private->connection, &ClientConnection::messageReceived, this, [this](const ServerMessage& message) {
        std::visit([this](const auto& each) { m_private->handle(each); }, message);
    });
    connect(&m_private->connection, &ClientConnection::snapshotReceived, this, [this](const Snapshot& snapshot) {
        if (snapshot.round != static_cast<quint16>(round()))
            return;
        m_private->run();
        m_private->view.place(snapshot, ownId(), m_private->now());
        emit snapshotReceived(snapshot.places);
    });
}

Client::~Client() = default;

void Client::join(const Invitation& invitation, const QString& name, const QString& avatar, const QString& hostKey) {
    m_private->ownId = 0;
    m_private->players.clear();
    m_private->lead = {};
    m_private->phaseChange = {};
    m_private->result.reset();
    m_private->view = {};
    m_private->connection.open(invitation, {tidyName(name), tidyAvatar(avatar), hostKey});
}

void Client::leave() {
    m_private->connection.end(Reason::Left);
}

Client::State Client::state() const {
    return m_private->connection.state();
}

Reason Client::reason() const {
    return state() == State::Ended ? m_private->connection.reason() : Reason::None;
}

Invitation Client::invitation() const {
    return m_private->connection.invitation();
}

int Client::ownId() const {
    return m_private->ownId;
}

int Client::leaderId() const {
    return m_private->lead.leader;
}

QList<Player> Client::players() const {
    return m_private->players;
}

std::optional<Player> Client::player(int id) const {
    for (const Player& each : std::as_const(m_private->players)) {
        if (each.id == id)
            return each;
    }
    return std::nullopt;
}

QList<Player> Client::standings() const {
    QList<Player> sorted = players();
    std::stable_sort(sorted.begin(), sorted.end(), [](const Player& a, const Player& b) { return a.wins > b.wins; });
    return sorted;
}

Phase Client::phase() const {
    return m_private->phaseChange.phase;
}

int Client::round() const {
    return m_private->phaseChange.round;
}

const maze::Maze& Client::maze() const {
    return m_private->view.maze;
}

int Client::nextMazeSize() const {
    return m_private->lead.size;
}

int Client::msLeft() const {
    return phase() == Phase::Lobby ? 0 : std::max(m_private->phaseChange.msLeft - m_private->msInPhase(), 0);
}

int Client::msRun() const {
    return m_private->phaseChange.msRun + (phase() == Phase::Running ? m_private->msInPhase() : 0);
}

std::optional<RoundResult> Client::lastResult() const {
    return m_private->result;
}

void Client::start() {
    m_private->connection.send(encode(Start{}));
}

void Client::setNextMazeSize(int size) {
    m_private->connection.send(encode(ChooseSize{std::clamp(size, maze::minSize, maxMazeSize)}));
}

void Client::setStick(maze::Stick stick) {
    constexpr int full = maze::Stick::full;
    m_private->run();
    m_private->stick = {std::clamp(stick.x, -full, full), std::clamp(stick.y, -full, full)};
    m_private->run();
}

QList<RunnerView> Client::runners() {
    m_private->run();
    return m_private->view.runners(ownId(), m_private->now());
}

QPoint Client::ownPosition() const {
    return m_private->view.own.position();
}

} // namespace lc::race
