#include "core/club/club_strings.h"
#include "core/club/names.h"
#include "core/club/session.h"

namespace lc::club {
namespace {

Error noSuchGuest() {
    return {ClubStrings::tr("This club has no such guest.")};
}

Error noSuchHandIn() {
    return {ClubStrings::tr("No such level was handed in.")};
}

Error raceIsClosed() {
    return {ClubStrings::tr("Open the race first.")};
}

} // namespace

Status Session::saveSettings(const ClubSettings& settings) {
    const Status saved = m_clubs.saveSettings(m_room.id(), settings);
    if (saved) {
        m_room.setSettings(settings);
        publish();
    }
    return saved;
}

Status Session::startRound(const QString& levelId, int seconds) {
    if (!m_room.hasLevel(levelId))
        return Error{ClubStrings::tr("The club’s pack has no such level.")};
    if (seconds < 1 || seconds > m_limits.longestRoundSeconds)
        return Error{ClubStrings::tr("A round lasts from 1 to %1 seconds.").arg(m_limits.longestRoundSeconds)};
    ClubSettings settings = m_room.settings();
    ++settings.round;
    settings.roundLevel = levelId;
    settings.roundSeconds = seconds;
    settings.roundEndsAtMs = QDateTime::currentMSecsSinceEpoch() + qint64{seconds} * 1000;
    return saveSettings(settings);
}

Status Session::endRound() {
    ClubSettings settings = m_room.settings();
    if (settings.roundLevel.isEmpty())
        return Error{ClubStrings::tr("There is no round.")};
    settings.roundEndsAtMs = std::min(settings.roundEndsAtMs, QDateTime::currentMSecsSinceEpoch());
    return saveSettings(settings);
}

Status Session::closeRound() {
    ClubSettings settings = m_room.settings();
    settings.roundLevel.clear();
    return saveSettings(settings);
}

Status Session::setLocked(bool locked) {
    ClubSettings settings = m_room.settings();
    settings.isLocked = locked;
    const Status saved = saveSettings(settings);
    if (saved)
        m_servers.withRace([locked](race::Server& server) { server.setLocked(locked); });
    return saved;
}

Status Session::openRace() {
    const Status opened = m_race ? Status() : openNewRace();
    publish();
    return opened;
}

Status Session::startRace(int mazeSize) {
    if (!m_race)
        return raceIsClosed();
    if (mazeSize < maze::minSize || mazeSize > race::maxMazeSize) {
        return Error{ClubStrings::tr("A race’s maze has from %1 to %2 cells on a side.")
                         .arg(maze::minSize)
                         .arg(race::maxMazeSize)};
    }
    race::RoomState state;
    m_servers.withRace([&](race::Server& server) {
        server.setNextMazeSize(mazeSize);
        if (!server.roomState().standings.isEmpty())
            server.startRace();
        state = server.roomState();
    });
    followRace(state);
    return state.standings.isEmpty() ? Status(Error{ClubStrings::tr("Nobody has joined the race yet.")}) : Status();
}

Status Session::stopRace() {
    if (!m_race)
        return raceIsClosed();
    race::RoomState state;
    m_servers.withRace([&](race::Server& server) {
        server.returnToLobby();
        state = server.roomState();
    });
    followRace(state);
    return {};
}

Status Session::closeRace() {
    m_servers.closeRace();
    m_race.reset();
    m_raceRooms.clear();
    publish();
    return {};
}

Status Session::removeRacer(int playerId) {
    if (!m_race)
        return raceIsClosed();
    bool wasThere = false;
    race::RoomState state;
    m_servers.withRace([&](race::Server& server) {
        wasThere = server.removePlayer(playerId);
        state = server.roomState();
    });
    followRace(state);
    return wasThere ? Status() : Status(Error{ClubStrings::tr("The race has no such runner.")});
}

Status Session::saveGuest(const ClubGuest& guest) {
    const Status saved = m_clubs.updateGuest(guest);
    if (saved) {
        m_room.setGuest(guest);
        tellRaceOf({guest.id});
        publish(PackIs::Changed);
    }
    return saved;
}

Status Session::renameGuest(qint64 guestId, const QString& typed) {
    const Member* member = m_room.findMember(guestId);
    if (member == nullptr)
        return noSuchGuest();
    ClubGuest guest = member->guest;
    guest.nickname = tidyNickname(typed);
    if (guest.nickname.isEmpty())
        return Error{ClubStrings::tr("A nickname cannot be empty.")};
    if (m_room.isNicknameTaken(guest.nickname, guestId))
        return Error{ClubStrings::tr("Another guest is called “%1”.").arg(guest.nickname)};
    return saveGuest(guest);
}

Status Session::mergeGuests(qint64 oneId, qint64 otherId) {
    const Member* first = m_room.findMember(std::min(oneId, otherId));
    const Member* second = m_room.findMember(std::max(oneId, otherId));
    if (first == nullptr || second == nullptr)
        return noSuchGuest();
    if (first == second)
        return Error{ClubStrings::tr("Choose two different guests.")};
    if (first->guest.isRemoved || second->guest.isRemoved)
        return Error{ClubStrings::tr("A guest who was removed cannot be merged.")};
    const ClubGuest earlier = first->guest;
    const ClubGuest later = second->guest;
    const bool isEarlierHere = m_presence.of(earlier.id).isPresent;
    const Presence::Whereabouts whereLater = m_presence.of(later.id);
    if (isEarlierHere && whereLater.isPresent) {
        return Error{
            ClubStrings::tr("“%1” and “%2” are both here. Only a guest who is away can be merged with another.")
                .arg(earlier.nickname, later.nickname)};
    }

    ClubGuest kept = earlier;
    if (!isEarlierHere) {
        kept.tokenHash = later.tokenHash;
        kept.hero = later.hero;
    }
    const Result<MergedClubGuest> merged = m_clubs.mergeGuests(kept, later.id);
    if (!merged)
        return merged.error();
    m_room.mergeGuests(kept, later.id, *merged);
    if (whereLater.isPresent)
        m_presence.hear(kept.id, whereLater.place);
    // The browser that is left behind must not keep its way into the race.
    if (!isEarlierHere)
        m_servers.withRace([&](race::Server& server) { server.removePerson(QString::number(kept.id)); });
    tellRaceOf({later.id, kept.id});
    publish(PackIs::Changed);
    return {};
}

Status Session::removeGuest(qint64 guestId) {
    const Member* member = m_room.findMember(guestId);
    if (member == nullptr)
        return noSuchGuest();
    ClubGuest guest = member->guest;
    guest.isRemoved = true;
    return saveGuest(guest);
}

Status Session::deleteGuest(qint64 guestId) {
    if (m_room.findMember(guestId) == nullptr)
        return noSuchGuest();
    if (const Status erased = m_clubs.eraseGuest(m_room.id(), guestId, m_room.levelsMadeBy(guestId)); !erased)
        return erased;
    m_room.eraseGuest(guestId);
    tellRaceOf({guestId});
    publish(PackIs::Changed);
    return {};
}

Status Session::saveDecision(const ClubHandIn& handIn) {
    const Status saved = m_clubs.decide(handIn);
    if (saved) {
        m_room.setHandIn(handIn);
        publish(PackIs::Changed);
    }
    return saved;
}

Status Session::acceptHandIn(qint64 handInId) {
    const ClubHandIn* found = m_room.findHandIn(handInId);
    if (found == nullptr)
        return noSuchHandIn();
    if (found->acceptedAs > 0)
        return {};
    if (m_room.hasLevel(levelStatusOf(found->level).id))
        return Error{ClubStrings::tr("That board is in the pack already.")};
    if (m_room.levels().size() >= m_limits.levels)
        return Error{ClubStrings::tr("A club can have at most %n level(s).", nullptr, m_limits.levels)};
    ClubHandIn handIn = *found;
    handIn.isDeclined = false;
    handIn.acceptedAs = std::ranges::max_element(m_room.handIns(), {}, &ClubHandIn::acceptedAs)->acceptedAs + 1;
    return saveDecision(handIn);
}

Status Session::declineHandIn(qint64 handInId) {
    const ClubHandIn* found = m_room.findHandIn(handInId);
    if (found == nullptr)
        return noSuchHandIn();
    ClubHandIn handIn = *found;
    handIn.isDeclined = true;
    handIn.acceptedAs = 0;
    return saveDecision(handIn);
}

} // namespace lc::club
