#include "core/race/room.h"

#include "core/level/level.h"

#include <QRandomGenerator>

#include <array>

namespace lc::race {

QString newToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex());
}

Room::Room(const Limits& limits, QString hostKey, std::optional<quint32> seed)
    : m_limits(limits), m_hostKey(std::move(hostKey)) {
    if (seed)
        m_seeds.emplace(*seed);
}

bool Room::admit(Guest* guest, const Hello& hello, qint64 now) {
    catchUp(now);
    const auto kept =
        std::find_if(m_seats.begin(), m_seats.end(), [&](const Seat& seat) { return seat.token == hello.token; });
    if (kept == m_seats.end() && m_seats.size() >= maxPlayers)
        return false;
    Seat& seat = kept == m_seats.end() ? addSeat(hello) : *kept;
    if (seat.guest)
        seat.guest->dismiss(Reason::Replaced);
    seat.guest = guest;
    seat.player.isPresent = true;
    seat.waiting.clear();
    seat.taken = 0;

    Welcome welcome{seat.player.id, seat.token, {}, m_lead, stage(now, m_round > 0), m_result};
    for (const Seat& other : m_seats)
        welcome.players.append(other.player);
    guest->send(encode(welcome));
    broadcast(encode(seat.player), guest);
    chooseLeader();
    if (isRacing())
        sendSnapshot(guest);
    return true;
}

void Room::obey(const Guest* guest, const Request& request, qint64 now) {
    catchUp(now);
    Seat* seat = seatOf(guest);
    if (!seat)
        return;
    // What comes at the wrong time is ignored, since it may have been right when it was sent.
    const bool leads = seat->player.id == m_lead.leader;
    if (const auto* steps = std::get_if<Steps>(&request)) {
        if (m_phase != Phase::Running || steps->round != static_cast<quint16>(m_round))
            return;
        seat->waiting.insert(seat->waiting.end(), steps->sticks.begin(), steps->sticks.end());
        for (; seat->waiting.size() > maxWaitingSteps; ++seat->taken)
            seat->waiting.pop_front();
        takeSteps(*seat, now);
    } else if (const auto* choice = std::get_if<ChooseSize>(&request); choice && leads) {
        if (std::exchange(m_lead.size, choice->size) != choice->size)
            broadcast(encode(m_lead));
    } else if (std::holds_alternative<Start>(request) && leads && m_phase == Phase::Lobby) {
        beginRound(now);
    }
}

void Room::release(const Guest* guest, bool keepPlace, qint64 now) {
    Seat* seat = seatOf(guest);
    if (!seat)
        return;
    seat->guest = nullptr;
    if (!keepPlace) {
        removeSeat(seat->player.id);
        return;
    }
    seat->player.isPresent = false;
    seat->keptUntil = now + m_limits.keepPlaceMs;
    seat->waiting.clear();
    broadcast(encode(seat->player));
    chooseLeader();
}

void Room::advance(qint64 now) {
    QList<int> expired;
    for (const Seat& seat : m_seats) {
        if (!seat.guest && now >= seat.keptUntil)
            expired.append(seat.player.id);
    }
    for (const int id : expired)
        removeSeat(id);
    catchUp(now);
    if (m_phase == Phase::Countdown || m_phase == Phase::Running)
        sendSnapshot();
}

Room::Seat* Room::seatOf(const Guest* guest) {
    const auto found =
        std::find_if(m_seats.begin(), m_seats.end(), [&](const Seat& seat) { return seat.guest == guest; });
    return found == m_seats.end() ? nullptr : &*found;
}

Room::Seat& Room::addSeat(const Hello& hello) {
    do {
        m_lastId = m_lastId % std::numeric_limits<quint16>::max() + 1;
    } while (std::any_of(m_seats.begin(), m_seats.end(), [&](const Seat& seat) { return seat.player.id == m_lastId; }));
    const bool isHost = !m_hostKey.isEmpty() && hello.token == m_hostKey;
    m_seats.push_back(
        {.player = {m_lastId, freeName(hello.name, m_lastId), hello.avatar}, .token = isHost ? m_hostKey : newToken()});
    return m_seats.back();
}

void Room::removeSeat(int id) {
    const auto seat =
        std::find_if(m_seats.begin(), m_seats.end(), [&](const Seat& other) { return other.player.id == id; });
    // The room ends with its host, and the guests keep the standings as they were.
    if (seat->token == m_hostKey) {
        m_hostHasLeft = true;
        return;
    }
    m_seats.erase(seat);
    broadcast(encode(Departure{id}));
    chooseLeader();
}

QString Room::freeName(const QString& wanted, int id) const {
    // Not translated: everyone in the room sees the same name.
    const QString base = wanted.isEmpty() ? QString("Runner %1").arg(id) : wanted;
    QString name = base;
    const auto hasIt = [&](const Seat& seat) { return seat.player.name.compare(name, Qt::CaseInsensitive) == 0; };
    for (int number = 2; std::any_of(m_seats.begin(), m_seats.end(), hasIt); ++number)
        name = leftCharacters(base, maxNameLength - 3).trimmed() + ' ' + QString::number(number);
    return name;
}

void Room::chooseLeader() {
    const auto first = std::find_if(m_seats.begin(), m_seats.end(), [&](const Seat& seat) {
        return m_hostKey.isEmpty() ? seat.player.isPresent : seat.token == m_hostKey;
    });
    const int leader = first == m_seats.end() ? 0 : first->player.id;
    if (std::exchange(m_lead.leader, leader) != leader)
        broadcast(encode(m_lead));
}

void Room::catchUp(qint64 now) {
    if (m_phase == Phase::Running) {
        const qint64 due = (std::min(now, m_phaseEnd) - m_startedAt) * maze::ticksPerSecond / 1000;
        m_ticks = std::max(m_ticks, due - maxWaitingSteps - maxSavedTicks);
        for (; m_ticks < due && m_phase == Phase::Running; ++m_ticks) {
            // A dead heat goes to whoever is stepped first, so that changes with each round.
            for (size_t turn = 0; turn < m_seats.size(); ++turn) {
                Seat& seat = m_seats[(turn + m_round) % m_seats.size()];
                seat.savedTicks = std::min(seat.savedTicks + 1, maxSavedTicks);
                takeSteps(seat, now);
            }
        }
    }
    if (m_phase == Phase::Lobby || now < m_phaseEnd)
        return;
    if (m_phase == Phase::Countdown) {
        m_startedAt = now;
        m_ticks = 0;
        enter(Phase::Running, now, m_limits.roundMs + m_limits.roundMsPerCell * m_maze.size() * m_maze.size());
    } else if (m_phase == Phase::Running) {
        endRound(nullptr, now);
    } else if (m_result && m_result->winner != 0) {
        beginRound(now);
    } else {
        enter(Phase::Lobby, now, 0);
    }
}

void Room::takeSteps(Seat& seat, qint64 now) {
    while (m_phase == Phase::Running && seat.savedTicks > 0 && !seat.waiting.empty()) {
        seat.position = maze::step(m_maze, seat.position, seat.waiting.front());
        seat.waiting.pop_front();
        --seat.savedTicks;
        ++seat.taken;
        if (maze::isHome(m_maze, seat.position))
            endRound(&seat, now);
    }
}

void Room::beginRound(qint64 now) {
    ++m_round;
    m_maze = maze::Maze(m_lead.size, m_seeds ? m_seeds->next() : QRandomGenerator::system()->generate());
    for (Seat& seat : m_seats)
        seat = {.player = seat.player, .token = seat.token, .guest = seat.guest, .keptUntil = seat.keptUntil};
    enter(Phase::Countdown, now, m_limits.countdownMs);
}

void Room::endRound(Seat* winner, qint64 now) {
    sendSnapshot();
    RoundResult result{.round = m_round, .milliseconds = static_cast<int>(std::min(now, m_phaseEnd) - m_startedAt)};
    if (winner) {
        ++winner->player.wins;
        result.winner = winner->player.id;
        result.winnerName = winner->player.name;
        broadcast(encode(winner->player));
    }
    m_result = result;
    broadcast(encode(result));
    enter(Phase::Results, now, m_limits.resultsMs);
}

void Room::enter(Phase phase, qint64 now, int milliseconds) {
    m_phase = phase;
    m_phaseEnd = now + milliseconds;
    broadcast(encode(stage(now, phase == Phase::Countdown)));
}

PhaseChange Room::stage(qint64 now, bool withMaze) const {
    PhaseChange current{m_phase, m_round, static_cast<int>(std::max<qint64>(m_phaseEnd - now, 0))};
    if (m_phase == Phase::Running)
        current.msRun = static_cast<int>(now - m_startedAt);
    else if (m_phase == Phase::Results && m_result)
        current.msRun = m_result->milliseconds;
    if (withMaze)
        current.maze = m_maze;
    return current;
}

void Room::broadcast(const QString& text, const Guest* except) {
    for (const Seat& seat : m_seats) {
        if (seat.guest && seat.guest != except)
            seat.guest->send(text);
    }
}

void Room::sendSnapshot(const Guest* only) {
    Snapshot snapshot{.round = static_cast<quint16>(m_round)};
    for (const Seat& seat : m_seats) {
        if (seat.guest)
            snapshot.places.append({seat.player.id, seat.position});
    }
    QByteArray bytes = encode(snapshot);
    for (const Seat& seat : m_seats) {
        if (seat.guest && (!only || seat.guest == only)) {
            setTaken(bytes, seat.taken);
            seat.guest->send(bytes);
        }
    }
}

} // namespace lc::race
