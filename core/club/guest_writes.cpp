#include "core/club/guest_writes.h"

#include "core/club/club_pack.h"
#include "core/club/guest_json.h"

namespace lc::club {
namespace {

/// The cause names the host's files, so only the host is told it.
Response notStored() {
    return refusal(503, "not-stored", "The host cannot store this now. Send it again later.");
}

Response handInAnswer(const ClubHandIn& handIn) {
    return jsonResponse({{"status", statusId(statusOf(handIn))}});
}

} // namespace

void GuestWrites::store(std::vector<Inbox::Entry> entries) {
    m_entries = std::move(entries);
    m_stored.assign(m_entries.size(), notStored());
    QList<NewClubRun> runs;
    QList<size_t> placesOfRuns;
    // Once the library has failed, each further try could take as long again.
    for (size_t place = 0; place < m_entries.size() && m_storage.value_or(Status()); ++place) {
        GuestWrite& write = m_entries[place].write;
        if (const auto* guest = std::get_if<ClubGuest>(&write)) {
            m_stored[place] = join(*guest);
        } else if (const auto* level = std::get_if<ClubHandIn>(&write)) {
            m_stored[place] = handIn(*level);
        } else if (const std::optional<Stored> screened = screenRun(std::get<NewClubRun>(write))) {
            m_stored[place] = *screened;
        } else {
            runs.append(std::get<NewClubRun>(write));
            placesOfRuns.append(place);
        }
    }
    if (!runs.isEmpty() && m_storage.value_or(Status()))
        addRuns(runs, placesOfRuns);
}

void GuestWrites::answer(const Snapshot& club) {
    for (size_t place = 0; place < m_entries.size(); ++place) {
        const auto* run = std::get_if<ClubRun>(&m_stored[place]);
        m_entries[place].answer.set_value(run != nullptr ? jsonResponse(runJson(club, *run))
                                                         : std::get<Response>(m_stored[place]));
    }
}

bool GuestWrites::noteStorage(const Status& status) {
    m_storage = status;
    return static_cast<bool>(status);
}

Response GuestWrites::join(ClubGuest guest) {
    if (const Member* member = m_room.findMemberByToken(guest.tokenHash)) {
        if (const std::optional<Response> refused = refusalOf(member))
            return *refused;
        ClubGuest known = member->guest;
        if (!guest.hero.isEmpty() && guest.hero != known.hero) {
            known.hero = guest.hero;
            if (!noteStorage(m_clubs.updateGuest(known)))
                return notStored();
            m_room.setGuest(known);
        }
        m_arrivals.append(known.id);
        return jsonResponse(guestJson(known));
    }

    if (m_room.settings().isLocked)
        return refusal(403, "locked", "The host has locked the room.");
    const auto& members = m_room.members();
    if (std::count_if(members.begin(), members.end(), [](const Member& each) { return !each.guest.isRemoved; }) >=
        m_limits.guests)
        return refusal(403, "full", QString("The club has its %1 guests.").arg(m_limits.guests));
    if (guest.nickname.isEmpty())
        return refusal(400, "bad-nickname", "A nickname needs a character that can be seen.");
    guest.nickname = m_room.freeNicknameLike(guest.nickname);
    const Result<qint64> id = m_clubs.addGuest(m_room.id(), guest);
    if (!noteStorage(id.status()))
        return notStored();
    guest.id = *id;
    m_room.setGuest(guest);
    m_arrivals.append(guest.id);
    return jsonResponse(guestJson(guest));
}

Response GuestWrites::handIn(const ClubHandIn& given) {
    if (const std::optional<Response> refused = refusalOf(m_room.findMember(given.guestId)))
        return *refused;
    int own = 0;
    int ownWaiting = 0;
    bool isDuplicate = m_room.hasLevel(levelStatusOf(given.level).id);
    for (const ClubHandIn& earlier : m_room.handIns()) {
        const bool isWaiting = statusOf(earlier) == HandInStatus::Waiting;
        isDuplicate = isDuplicate || (isWaiting && earlier.level.grid == given.level.grid &&
                                      revisionHash(earlier.level) == revisionHash(given.level));
        if (earlier.guestId != given.guestId)
            continue;
        if (earlier.requestId == given.requestId)
            return handInAnswer(earlier);
        ++own;
        ownWaiting += isWaiting ? 1 : 0;
    }
    if (isDuplicate)
        return refusal(409, "duplicate-level", "This board is in the pack already, or is waiting for the host.");
    if (own >= m_limits.handInsPerGuest || ownWaiting >= m_limits.waitingHandInsPerGuest) {
        return refusal(409, "too-many-levels",
                       QString("A guest may hand in %1 levels, of which %2 may wait for the host.")
                           .arg(m_limits.handInsPerGuest)
                           .arg(m_limits.waitingHandInsPerGuest));
    }
    const Result<ClubHandIn> added = m_clubs.addHandIn(given);
    if (!noteStorage(added.status()))
        return notStored();
    m_room.setHandIn(*added);
    return handInAnswer(*added);
}

std::optional<GuestWrites::Stored> GuestWrites::screenRun(NewClubRun& each) {
    ClubRun& run = each.run;
    // The host may have removed the guest or the level while the run was replayed.
    const Member* member = m_room.findMember(run.guestId);
    if (const std::optional<Response> refused = refusalOf(member))
        return *refused;
    if (!m_room.hasLevel(run.levelId))
        return refusal(404, "unknown-level", "The pack has no such level.");
    if (member->runs >= m_limits.runsPerGuest || member->replayBytes >= m_limits.storedReplayBytesPerGuest) {
        const Result<std::optional<ClubRun>> earlier = m_clubs.findRun(run.guestId, each.requestId);
        if (!earlier)
            return notStored();
        if (*earlier)
            return **earlier;
        return refusal(409, "too-many-runs", "The club keeps no more runs of this guest.");
    }
    const ClubSettings& settings = m_room.settings();
    if (run.roundId != settings.round || run.levelId != settings.roundLevel ||
        run.playedAt.toMSecsSinceEpoch() > settings.roundEndsAtMs + m_limits.roundGraceMs)
        run.roundId = 0;
    return std::nullopt;
}

void GuestWrites::addRuns(const QList<NewClubRun>& runs, const QList<size_t>& places) {
    const Result<QList<AddedClubRun>> added = m_clubs.addRuns(m_room.id(), runs);
    if (!noteStorage(added.status()))
        return;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const AddedClubRun& each = added->at(index);
        if (!each.isRepeat)
            m_room.addRun(each.run, runs[index].replayJson.size());
        m_stored[places[index]] = each.run;
    }
}

} // namespace lc::club
