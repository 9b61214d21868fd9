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

bool Room::admit(Peer* peer, const Hello& hello, qint64 now, const QString& person) {
    catchUp(now);
    const auto kept = std::find_if(m_members.begin(), m_members.end(), [&](const Member& member) {
        return member.person == person && (!person.isEmpty() || member.token == hello.token);
    });
    if (kept == m_members.end() && (m_members.size() >= maxPlayers || (m_isLocked && person.isEmpty())))
        return false;
    Member& member = kept == m_members.end() ? addMember(hello) : *kept;
    if (member.peer)
        member.peer->dismiss(Reason::Replaced);
    member.peer = peer;
    member.person = person;
    member.player.isPresent = true;
    member.waiting.clear();
    member.taken = 0;

    Welcome welcome{member.player.id, member.token, {}, m_lead, phaseChange(now, m_round > 0), m_result};
    for (const Member& other : m_members)
        welcome.players.append(other.player);
    peer->send(encode(welcome));
    broadcast(encode(member.player), peer);
    chooseLeader();
    if (isRacing())
        sendSnapshot(peer);
    return true;
}

void Room::handleRequest(const Peer* peer, const ClientMessage& request, qint64 now) {
    catchUp(now);
    Member* member = memberOf(peer);
    if (!member)
        return;
    // What comes at the wrong time is ignored, since it may have been right when it was sent.
    const bool leads = member->player.id == m_lead.leader;
    if (const auto* steps = std::get_if<Steps>(&request)) {
        if (m_phase != Phase::Running || steps->round != static_cast<quint16>(m_round))
            return;
        member->waiting.insert(member->waiting.end(), steps->sticks.begin(), steps->sticks.end());
        for (; member->waiting.size() > maxWaitingSteps; ++member->taken)
            member->waiting.pop_front();
        takeSteps(*member, now);
    } else if (const auto* choice = std::get_if<ChooseSize>(&request); choice && leads) {
        setNextMazeSize(choice->size);
    } else if (std::holds_alternative<Start>(request) && leads) {
        start(now);
    }
}

void Room::release(const Peer* peer, bool keepPlace, qint64 now) {
    Member* member = memberOf(peer);
    if (!member)
        return;
    member->peer = nullptr;
    if (!keepPlace) {
        removeMember(member->player.id);
        return;
    }
    member->player.isPresent = false;
    member->keptUntil = now + m_limits.keepPlaceMs;
    member->waiting.clear();
    broadcast(encode(member->player));
    chooseLeader();
}

void Room::advance(qint64 now) {
    QList<int> expired;
    for (const Member& member : m_members) {
        if (!member.peer && now >= member.keptUntil)
            expired.append(member.player.id);
    }
    for (const int id : expired)
        removeMember(id);
    catchUp(now);
    if (m_phase == Phase::Countdown || m_phase == Phase::Running)
        sendSnapshot();
}

void Room::start(qint64 now) {
    if (m_phase == Phase::Lobby)
        beginRound(now);
}

void Room::returnToLobby(qint64 now) {
    if (m_phase != Phase::Lobby)
        enter(Phase::Lobby, now, 0);
}

void Room::setNextMazeSize(int size) {
    if (std::exchange(m_lead.size, size) != size)
        broadcast(encode(m_lead));
}

int Room::idOf(const QString& person) const {
    const auto found =
        std::find_if(m_members.begin(), m_members.end(), [&](const Member& member) { return member.person == person; });
    return found == m_members.end() || person.isEmpty() ? 0 : found->player.id;
}

void Room::rename(int id, const QString& name) {
    Member* member = memberWithId(id);
    if (!member)
        return;
    member->player.name = freeName(name, id);
    broadcast(encode(member->player));
}

bool Room::expel(int id) {
    const Member* member = memberWithId(id);
    if (!member)
        return false;
    if (member->peer)
        member->peer->dismiss(Reason::NoSuchRoom);
    removeMember(id);
    return true;
}

RoomState Room::state(qint64 now) const {
    const PhaseChange current = phaseChange(now, false);
    QList<Player> standings;
    for (const Member& member : m_members)
        standings.append(member.player);
    std::stable_sort(standings.begin(), standings.end(),
                     [](const Player& a, const Player& b) { return a.wins > b.wins; });
    return {standings, m_phase, m_round, current.msLeft, current.msRun, m_maze, m_lead.size, places(), m_result};
}

Room::Member* Room::memberWithId(int id) {
    const auto found =
        std::find_if(m_members.begin(), m_members.end(), [&](const Member& member) { return member.player.id == id; });
    return found == m_members.end() ? nullptr : &*found;
}

Room::Member* Room::memberOf(const Peer* peer) {
    const auto found =
        std::find_if(m_members.begin(), m_members.end(), [&](const Member& member) { return member.peer == peer; });
    return found == m_members.end() ? nullptr : &*found;
}

Room::Member& Room::addMember(const Hello& hello) {
    do {
        m_lastId = m_lastId % std::numeric_limits<quint16>::max() + 1;
    } while (std::any_of(m_members.begin(), m_members.end(),
                         [&](const Member& member) { return member.player.id == m_lastId; }));
    const bool isHost = !m_hostKey.isEmpty() && hello.token == m_hostKey;
    m_members.push_back(
        {.player = {m_lastId, freeName(hello.name, m_lastId), hello.avatar}, .token = isHost ? m_hostKey : newToken()});
    return m_members.back();
}

void Room::removeMember(int id) {
    const auto member =
        std::find_if(m_members.begin(), m_members.end(), [&](const Member& other) { return other.player.id == id; });
    // The room ends with its host, and the guests keep the standings as they were.
    if (member->token == m_hostKey) {
        m_hostHasLeft = true;
        return;
    }
    m_members.erase(member);
    broadcast(encode(PlayerLeft{id}));
    chooseLeader();
}

QString Room::freeName(const QString& wanted, int id) const {
    // Not translated: everyone in the room sees the same name.
    const QString base = wanted.isEmpty() ? QString("Runner %1").arg(id) : wanted;
    QString name = base;
    const auto hasIt = [&](const Member& member) {
        return member.player.id != id && member.player.name.compare(name, Qt::CaseInsensitive) == 0;
    };
    for (int number = 2; std::any_of(m_members.begin(), m_members.end(), hasIt); ++number)
        name = leftCharacters(base, maxNameLength - 3).trimmed() + ' ' + QString::number(number);
    return name;
}

void Room::chooseLeader() {
    const auto first = std::find_if(m_members.begin(), m_members.end(), [&](const Member& member) {
        return m_hostKey.isEmpty() ? member.player.isPresent : member.token == m_hostKey;
    });
    const int leader = first == m_members.end() ? 0 : first->player.id;
    if (std::exchange(m_lead.leader, leader) != leader)
        broadcast(encode(m_lead));
}

void Room::catchUp(qint64 now) {
    if (m_phase == Phase::Running) {
        const qint64 due = (std::min(now, m_phaseEnd) - m_startedAt) * maze::ticksPerSecond / 1000;
        m_ticks = std::max(m_ticks, due - maxWaitingSteps - maxSavedTicks);
        for (; m_ticks < due && m_phase == Phase::Running; ++m_ticks) {
            // An equal finish goes to whoever is stepped first, so that changes with each round.
            for (size_t turn = 0; turn < m_members.size(); ++turn) {
                Member& member = m_members[(turn + m_round) % m_members.size()];
                member.savedTicks = std::min(member.savedTicks + 1, maxSavedTicks);
                takeSteps(member, now);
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

void Room::takeSteps(Member& member, qint64 now) {
    while (m_phase == Phase::Running && member.savedTicks > 0 && !member.waiting.empty()) {
        member.position = maze::step(m_maze, member.position, member.waiting.front());
        member.waiting.pop_front();
        --member.savedTicks;
        ++member.taken;
        if (maze::isHome(m_maze, member.position))
            endRound(&member, now);
    }
}

void Room::beginRound(qint64 now) {
    ++m_round;
    m_maze = maze::Maze(m_lead.size, m_seeds ? m_seeds->next() : QRandomGenerator::system()->generate());
    for (Member& member : m_members)
        member = {.player = member.player,
                  .token = member.token,
                  .person = member.person,
                  .peer = member.peer,
                  .keptUntil = member.keptUntil};
    enter(Phase::Countdown, now, m_limits.countdownMs);
}

void Room::endRound(Member* winner, qint64 now) {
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
    broadcast(encode(phaseChange(now, phase == Phase::Countdown)));
}

PhaseChange Room::phaseChange(qint64 now, bool withMaze) const {
    PhaseChange current{m_phase, m_round, static_cast<int>(std::max<qint64>(m_phaseEnd - now, 0))};
    if (m_phase == Phase::Running)
        current.msRun = static_cast<int>(now - m_startedAt);
    else if (m_phase == Phase::Results && m_result)
        current.msRun = m_result->milliseconds;
    if (withMaze)
        current.maze = m_maze;
    return current;
}

QList<std::pair<int, QPoint>> Room::places() const {
    QList<std::pair<int, QPoint>> all;
    all.reserve(std::ssize(m_members));
    for (const Member& member : m_members) {
        if (member.peer)
            all.emplaceBack(member.player.id, member.position);
    }
    return all;
}

void Room::broadcast(const QString& text, const Peer* except) {
    for (const Member& member : m_members) {
        if (member.peer && member.peer != except)
            member.peer->send(text);
    }
}

void Room::sendSnapshot(const Peer* only) {
    QByteArray bytes = encode(Snapshot{.round = static_cast<quint16>(m_round), .places = places()});
    for (const Member& member : m_members) {
        if (member.peer && (!only || member.peer == only)) {
            setTaken(bytes, member.taken);
            member.peer->send(bytes);
        }
    }
}

} // namespace lc::race
