#include "core/club/session.h"

#include "core/club/club_strings.h"
#include "core/club/guest_writes.h"
#include "core/club/results_csv.h"

namespace lc::club {

Session::Session(const Clubs& clubs, Room room, const Limits& limits, const QByteArray& page, Listeners listeners)
    : m_clubs(clubs), m_room(std::move(room)), m_limits(limits), m_listeners(std::move(listeners)),
      m_medals([this] { publish(PackIs::Changed); }), m_presence(limits.presenceMs), m_inbox([this] {
          QMetaObject::invokeMethod(
              this, [this] { storeGuestWrites(); }, Qt::QueuedConnection);
      }),
      m_routes(limits, page, m_published, m_presence, m_inbox),
      m_servers(
          limits, [this](const Request& request) { return m_routes.answer(request); },
          [this](const race::RoomState& state) {
              m_listeners.onRace(state);
              QMetaObject::invokeMethod(
                  this, [this, state] { followRace(state); }, Qt::QueuedConnection);
          }) {
    connect(&m_presenceTimer, &QTimer::timeout, this, [this] { publish(); });
    m_presenceTimer.start(1000);
    // A guest who waited through a restart asks the moment that the port is open.
    publish(PackIs::Changed);
}

Session::~Session() {
    m_routes.close();
    m_inbox.close();
}

QByteArray Session::csv() const {
    const std::shared_ptr<const PublishedState> now = m_published.get();
    return resultsCsv(now->club, now->members);
}

Status Session::listen(const ListenAddress& listening) {
    const QHostAddress earlier = m_servers.address();
    if (const Status listened = m_servers.listen(listening, m_room.settings().port); !listened)
        return listened;
    const bool hasMoved = m_servers.address() != earlier || m_servers.port() != m_room.settings().port;
    // It must not stay open to a network that the host has just shut out. If it cannot move, it is closed.
    if (m_race && hasMoved)
        std::ignore = openNewRace();

    ClubSettings settings = m_room.settings();
    if (settings.port != m_servers.port() && !m_room.members().isEmpty()) {
        m_portWarning =
            ClubStrings::tr("The club has moved from port %1 to %2. Those who were here before will "
                            "join as new guests. Merge each with their old nickname to give them their place back.")
                .arg(settings.port)
                .arg(m_servers.port());
    }
    settings.port = m_servers.port();
    m_room.setSettings(settings);
    m_storageProblem = m_clubs.saveSettings(m_room.id(), settings).message();
    publish();
    return {};
}

void Session::storeGuestWrites() {
    GuestWrites writes(m_room, m_clubs, m_limits);
    writes.store(m_inbox.takeAll());
    if (writes.storage())
        m_storageProblem = writes.storage()->message();
    for (const qint64 guestId : writes.arrivals())
        m_presence.hear(guestId);
    tellRaceOf(writes.arrivals());
    publish();
    writes.answer(m_published.get()->club);
}

void Session::publish(PackIs pack) {
    const std::shared_ptr<const PublishedState> before = m_published.get();
    PublishedState now{.club = m_room.snapshot(m_presence, m_limits),
                       .members = m_room.members(),
                       .packVersion = before->packVersion,
                       .pack = before->pack,
                       .racePort = m_servers.racePort(),
                       .raceRooms = m_raceRooms};
    Snapshot& club = now.club;
    club.urls = m_servers.urls("http", m_servers.port(), '/' + club.code + '/');
    club.isOnNetwork = !m_servers.address().isLoopback();
    club.race = m_race;
    club.storageProblem = m_storageProblem;
    club.portWarning = m_portWarning;
    now.presentGuests = static_cast<int>(std::ranges::count_if(std::as_const(club.guests), &Guest::isPresent));
    for (const Member& member : m_room.members())
        now.guestsByToken.insert(member.guest.tokenHash, member.guest.id);
    if (pack == PackIs::Changed) {
        m_medals.add(club.levels);
        if (const PackAnswer answer = packAnswer(club, m_medals.found()); answer.version != now.packVersion) {
            now.packVersion = answer.version;
            now.pack = PreparedAnswer(jsonType, answer.json);
        }
    }
    const Snapshot shown = club;
    m_published.set(std::move(now));
    if (!shown.urls.isEmpty() && shown != before->club)
        m_listeners.onSnapshot(shown);
}

Status Session::openNewRace() {
    m_race.reset();
    m_raceRooms.clear();
    if (const Status opened = m_servers.openRace(); !opened)
        return opened;
    m_servers.withRace([this](race::Server& server) {
        server.setLocked(m_room.settings().isLocked);
        m_race = RaceStatus{.url = m_servers.urls("ws", server.port(), '/' + server.roomName()).value(0)};
        m_listeners.onRace(server.roomState());
    });
    tellRaceOf(m_room.members().keys());
    return {};
}

void Session::tellRaceOf(const QList<qint64>& guestIds) {
    if (guestIds.isEmpty())
        return;
    m_servers.withRace([&](race::Server& server) {
        for (const qint64 guestId : guestIds) {
            const QString person = QString::number(guestId);
            if (const Member* member = m_room.findMember(guestId); member != nullptr && !member->guest.isRemoved) {
                m_raceRooms.insert(guestId, server.personalRoomName(person, member->guest.nickname));
            } else {
                server.removePerson(person);
                m_raceRooms.remove(guestId);
            }
        }
    });
}

void Session::followRace(const race::RoomState& state) {
    if (!m_race || (m_race->phase == state.phase && m_race->players == state.standings))
        return;
    m_race->phase = state.phase;
    m_race->players = state.standings;
    publish();
}

} // namespace lc::club
