#include "core/race/client.h"

#include "core/race/client_connection.h"
#include "core/race/race_view.h"

namespace lc::race {

struct Client::Parts {
    Parts(Client& owner, const ClientOptions& options) : client(owner), clock(options.clock), connection(options) {}

    qint64 now() const { return clock ? clock() : steadyMs(); }
    /// How long the phase has lasted since it was told; it stands still once the connection has ended.
    int msSinceStage() const { return static_cast<int>(endedAt.value_or(now()) - stageAt); }
    bool isRunning() const { return connection.state() == State::Joined && phaseChange.phase == Phase::Running; }
    /// Steps the own runner up to now, and sends the steps.
    void run();
    void enter(const PhaseChange& next);

    void learn(UnknownMessage) {}
    void learn(Bye) {}
    void learn(const Welcome& welcome);
    void learn(const Player& changed);
    void learn(Departure departure);
    void learn(Lead next);
    void learn(const PhaseChange& next);
    void learn(const RoundResult& next);

    Client& client;
    Clock clock;
    ClientConnection connection;
    QTimer ticks;
    int ownId = 0;
    QList<Player> players;
    Lead lead;
    PhaseChange phaseChange;
    qint64 stageAt = 0;
    std::optional<qint64> endedAt;
    std::optional<RoundResult> result;
    RaceView field;
    maze::Stick stick;
    QList<maze::Stick> unsent;
};

void Client::Parts::run() {
    const qint64 time = now();
    const maze::Stick held = isRunning() ? stick : maze::Stick();
    const QList<maze::Stick> steps = field.own.advance(field.maze, held, time);
    // Steps go in pairs, which halves the server's work. One that no other may follow goes alone.
    const bool isLast =
        field.own.motion(time).isNull() || held.isNeutral() || maze::isHome(field.maze, field.own.position());
    unsent += steps;
    if (unsent.size() >= (isLast ? 1 : 2)) {
        for (qsizetype at = 0; at < unsent.size(); at += maxStepsInMessage)
            connection.send(encode(Steps{static_cast<quint16>(phaseChange.round), unsent.mid(at, maxStepsInMessage)}));
        unsent.clear();
    }
    if (!clock && !held.isNeutral() && !ticks.isActive())
        ticks.start(field.own.msToNextStep(time));
}

void Client::Parts::enter(const PhaseChange& next) {
    // Time spent waiting must not be made up for with steps.
    field.own.advance(field.maze, {}, now());
    if (next.maze) {
        field = {.maze = *next.maze};
        unsent.clear();
    }
    phaseChange = next;
    stageAt = now();
}

void Client::Parts::learn(const Welcome& welcome) {
    ownId = welcome.id;
    players = welcome.players;
    lead = welcome.lead;
    result = welcome.result;
    field = {};
    enter(welcome.phaseChange);
    emit client.stateChanged();
    emit client.playersChanged();
    emit client.nextMazeSizeChanged();
    emit client.phaseChanged();
}

void Client::Parts::learn(const Player& changed) {
    const auto known =
        std::find_if(players.begin(), players.end(), [&](const Player& each) { return each.id == changed.id; });
    if (known != players.end())
        *known = changed;
    else if (players.size() < maxPlayers)
        players.append(changed);
    if (!changed.isPresent)
        field.others.remove(changed.id);
    emit client.playersChanged();
}

void Client::Parts::learn(Departure departure) {
    players.removeIf([&](const Player& each) { return each.id == departure.id; });
    field.others.remove(departure.id);
    emit client.playersChanged();
}

void Client::Parts::learn(Lead next) {
    const Lead before = std::exchange(lead, next);
    if (before.leader != next.leader)
        emit client.playersChanged();
    if (before.size != next.size)
        emit client.nextMazeSizeChanged();
}

void Client::Parts::learn(const PhaseChange& next) {
    enter(next);
    if (next.maze)
        field.own.reset(maze::startPosition);
    run();
    emit client.phaseChanged();
}

void Client::Parts::learn(const RoundResult& next) {
    result = next;
    emit client.roundEnded(next);
}

Client::Client(const ClientOptions& options, QObject* parent)
    : QObject(parent), m_parts(std::make_unique<Parts>(*this, options)) {
    m_parts->ticks.setTimerType(Qt::PreciseTimer);
    m_parts->ticks.setSingleShot(true);
    connect(&m_parts->ticks, &QTimer::timeout, this, [this] { m_parts->run(); });
    connect(&m_parts->connection, &ClientConnection::stateChanged, this, [this] {
        m_parts->endedAt = state() == State::Ended ? std::optional(m_parts->now()) : std::nullopt;
        emit stateChanged();
    });
    connect(&m_parts->connection, &ClientConnection::messageReceived, this, [this](const ServerMessage& message) {
        std::visit([this](const auto& each) { m_parts->learn(each); }, message);
    });
    connect(&m_parts->connection, &ClientConnection::snapshotReceived, this, [this](const Snapshot& snapshot) {
        if (snapshot.round != static_cast<quint16>(round()))
            return;
        m_parts->run();
        m_parts->field.place(snapshot, ownId(), m_parts->now());
        emit snapshotReceived(snapshot.places);
    });
}

Client::~Client() = default;

void Client::join(const Invitation& invitation, const QString& name, const QString& avatar, const QString& hostKey) {
    m_parts->ownId = 0;
    m_parts->players.clear();
    m_parts->lead = {};
    m_parts->phaseChange = {};
    m_parts->result.reset();
    m_parts->field = {};
    m_parts->connection.open(invitation, {tidyName(name), tidyAvatar(avatar), hostKey});
}

void Client::leave() {
    m_parts->connection.end(Reason::Left);
}

Client::State Client::state() const {
    return m_parts->connection.state();
}

Reason Client::reason() const {
    return state() == State::Ended ? m_parts->connection.reason() : Reason::None;
}

Invitation Client::invitation() const {
    return m_parts->connection.invitation();
}

int Client::pingMs() const {
    return m_parts->connection.pingMs();
}

int Client::ownId() const {
    return m_parts->ownId;
}

int Client::leaderId() const {
    return m_parts->lead.leader;
}

QList<Player> Client::players() const {
    return m_parts->players;
}

std::optional<Player> Client::player(int id) const {
    for (const Player& each : std::as_const(m_parts->players)) {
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
    return m_parts->phaseChange.phase;
}

int Client::round() const {
    return m_parts->phaseChange.round;
}

const maze::Maze& Client::maze() const {
    return m_parts->field.maze;
}

int Client::nextMazeSize() const {
    return m_parts->lead.size;
}

int Client::msLeft() const {
    return phase() == Phase::Lobby ? 0 : std::max(m_parts->phaseChange.msLeft - m_parts->msSinceStage(), 0);
}

int Client::msRun() const {
    return m_parts->phaseChange.msRun + (phase() == Phase::Running ? m_parts->msSinceStage() : 0);
}

std::optional<RoundResult> Client::lastResult() const {
    return m_parts->result;
}

void Client::start() {
    m_parts->connection.send(encode(Start{}));
}

void Client::setNextMazeSize(int size) {
    m_parts->connection.send(encode(ChooseSize{std::clamp(size, maze::minSize, maxMazeSize)}));
}

void Client::setStick(maze::Stick stick) {
    constexpr int full = maze::Stick::full;
    m_parts->run();
    m_parts->stick = {std::clamp(stick.x, -full, full), std::clamp(stick.y, -full, full)};
    m_parts->run();
}

QList<RunnerView> Client::runners() {
    m_parts->run();
    return m_parts->field.runners(ownId(), m_parts->now());
}

QPoint Client::ownPosition() const {
    return m_parts->field.own.position();
}

} // namespace lc::race
