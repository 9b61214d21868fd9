#include "core/club/room.h"

#include "core/club/boards.h"
#include "core/club/club_pack.h"
#include "core/club/names.h"

namespace lc::club {
namespace {

void keepIfBetter(Standing& best, const ClubRun& run) {
    const Standing win{.guestId = run.guestId, .runId = run.id, .score = run.score, .elapsedTicks = run.elapsedTicks};
    if (best.runId == 0 || isBetterWin(win, best))
        best = win;
}

void appendWin(Board& wins, Standing best, const ClubGuest& guest) {
    if (best.runId == 0 || guest.isRemoved)
        return;
    best.nickname = guest.nickname;
    best.hero = guest.hero;
    wins.append(best);
}

Guest guestOf(const Member& member, const Presence::Whereabouts& where, const Limits& limits) {
    const Progress there = member.progress.value(where.place);
    const bool isPresent = where.isPresent && !member.guest.isRemoved;
    const bool isOnLevel = !where.place.isEmpty() && where.place != placeEditor && where.place != placeRace;
    return {.id = member.guest.id,
            .nickname = member.guest.nickname,
            .hero = member.guest.hero,
            .isRemoved = member.guest.isRemoved,
            .isPresent = isPresent,
            .place = where.place,
            .secondsThere = static_cast<int>(where.msThere / 1000),
            .triesThere = there.tries,
            .hasWonThere = there.wins > 0,
            .isStuck = isPresent && isOnLevel && there.wins == 0 &&
                       (there.tries >= limits.stuckTries || where.msThere >= limits.stuckMs),
            .runs = member.runs};
}

/// A level that has left the pack keeps its runs, but they no longer count.
int levelsWonBy(const Member& member, const QSet<QString>& levelIds) {
    int count = 0;
    for (auto each = member.progress.cbegin(); each != member.progress.cend(); ++each)
        count += each->wins > 0 && levelIds.contains(each.key()) ? 1 : 0;
    return count;
}

} // namespace

HandInStatus statusOf(const ClubHandIn& handIn) {
    if (handIn.acceptedAs > 0)
        return HandInStatus::Accepted;
    return handIn.isDeclined ? HandInStatus::Declined : HandInStatus::Waiting;
}

Result<Room> Room::load(const Clubs& clubs, qint64 clubId) {
    Result<StoredClub> stored = clubs.load(clubId);
    if (!stored)
        return stored.error();
    Room room;
    room.m_id = clubId;
    room.m_code = stored->code;
    room.m_name = stored->pack.name;
    room.m_details = stored->pack.details;
    room.m_settings = stored->settings;
    for (const ClubGuest& guest : std::as_const(stored->guests))
        room.setGuest(guest);
    for (qsizetype place = 0; place < stored->pack.levels.size(); ++place)
        room.addLevel(levelStatusOf(stored->pack.levels[place], stored->pack.boards.value(place)));
    std::ranges::sort(stored->handIns, {}, &ClubHandIn::acceptedAs);
    for (const ClubHandIn& handIn : std::as_const(stored->handIns))
        room.setHandIn(handIn);
    std::ranges::sort(room.m_handIns, {}, &ClubHandIn::id);
    const Status read =
        clubs.eachRun(clubId, [&](const ClubRun& run, qint64 replayBytes) { room.addRun(run, replayBytes); });
    return read ? Result(std::move(room)) : read.error();
}

const Member* Room::findMember(qint64 guestId) const {
    const auto found = m_members.constFind(guestId);
    return found == m_members.cend() ? nullptr : &*found;
}

const Member* Room::findMemberByToken(const QByteArray& tokenHash) const {
    const auto found = std::find_if(m_members.begin(), m_members.end(),
                                    [&](const Member& member) { return member.guest.tokenHash == tokenHash; });
    return found == m_members.end() ? nullptr : &*found;
}

const ClubHandIn* Room::findHandIn(qint64 handInId) const {
    const auto found = std::ranges::find(m_handIns, handInId, &ClubHandIn::id);
    return found == m_handIns.end() ? nullptr : &*found;
}

bool Room::hasLevel(const QString& levelId) const {
    return std::ranges::find(m_levels, levelId, &LevelStatus::id) != m_levels.end();
}

bool Room::isNicknameTaken(const QString& nickname, qint64 exceptBy) const {
    const QString key = nicknameKey(nickname);
    return std::any_of(m_members.begin(), m_members.end(), [&](const Member& member) {
        return member.guest.id != exceptBy && nicknameKey(member.guest.nickname) == key;
    });
}

QString Room::freeNicknameLike(const QString& wanted) const {
    QSet<QString> taken;
    for (const Member& member : m_members)
        taken.insert(nicknameKey(member.guest.nickname));
    QString nickname = wanted;
    for (int number = 2; taken.contains(nicknameKey(nickname)); ++number)
        nickname = numberedNickname(wanted, number);
    return nickname;
}

QStringList Room::levelsMadeBy(qint64 guestId) const {
    QStringList ids;
    for (const ClubHandIn& handIn : m_handIns) {
        // One that was taken out again may have been accepted from someone else since.
        if (const QString levelId = levelStatusOf(handIn.level).id;
            handIn.guestId == guestId && (m_makers.value(levelId) == guestId || !hasLevel(levelId)))
            ids.append(levelId);
    }
    return ids;
}

void Room::eraseGuest(qint64 guestId) {
    for (const QString& levelId : levelsMadeBy(guestId)) {
        removeLevel(levelId);
        for (Member& member : m_members)
            member.runs -= member.progress.take(levelId).tries;
    }
    m_handIns.removeIf([guestId](const ClubHandIn& handIn) { return handIn.guestId == guestId; });
    m_members.remove(guestId);
    markAllLevelsStale();
}

void Room::mergeGuests(const ClubGuest& kept, qint64 otherId, const MergedClubGuest& merged) {
    m_members.remove(otherId);
    m_members.insert(kept.id, {.guest = kept});
    for (const auto& [run, replayBytes] : merged.runs)
        addRun(run, replayBytes);
    for (ClubHandIn& handIn : m_handIns) {
        if (merged.handIns.contains(handIn.id)) {
            handIn.guestId = kept.id;
            handIn.requestId = merged.handIns.value(handIn.id);
        }
    }
    std::replace(m_makers.begin(), m_makers.end(), otherId, kept.id);
    markAllLevelsStale();
}

void Room::markAllLevelsStale() {
    for (const LevelStatus& level : std::as_const(m_levels))
        m_staleLevels.insert(level.id);
}

void Room::setSettings(const ClubSettings& settings) {
    if (settings.round != m_settings.round) {
        for (Member& member : m_members)
            member.bestInRound = {};
    }
    m_settings = settings;
}

void Room::setGuest(const ClubGuest& guest) {
    const bool isKnown = m_members.contains(guest.id);
    m_members[guest.id].guest = guest;
    if (isKnown)
        markAllLevelsStale();
}

void Room::setHandIn(const ClubHandIn& handIn) {
    const auto found = std::ranges::find(m_handIns, handIn.id, &ClubHandIn::id);
    if (found != m_handIns.end() && found->acceptedAs > 0 && handIn.acceptedAs == 0)
        removeLevel(levelStatusOf(handIn.level).id);
    if (found == m_handIns.end())
        m_handIns.append(handIn);
    else
        *found = handIn;
    if (const LevelStatus level = levelStatusOf(handIn.level); handIn.acceptedAs > 0 && !hasLevel(level.id)) {
        addLevel(level);
        m_makers.insert(level.id, handIn.guestId);
    }
}

void Room::addLevel(const LevelStatus& level) {
    m_levels.append(level);
    m_staleLevels.insert(level.id);
}

void Room::removeLevel(const QString& levelId) {
    m_levels.removeIf([&](const LevelStatus& level) { return level.id == levelId; });
    m_makers.remove(levelId);
}

void Room::addRun(const ClubRun& run, qint64 replayBytes) {
    Member& member = m_members[run.guestId];
    ++member.runs;
    member.replayBytes += replayBytes;
    Progress& progress = member.progress[run.levelId];
    ++progress.tries;
    progress.wins += run.outcome == Outcome::Won ? 1 : 0;
    progress.deaths += run.outcome == Outcome::Died ? 1 : 0;
    m_staleLevels.insert(run.levelId);
    if (run.outcome != Outcome::Won || !run.isRanked)
        return;
    keepIfBetter(progress.best, run);
    if (run.roundId != 0 && run.roundId == m_settings.round)
        keepIfBetter(member.bestInRound, run);
}

void Room::recount(LevelStatus& level) const {
    level.tries = level.wins = level.deaths = 0;
    Board wins;
    for (const Member& member : m_members) {
        const auto progress = member.progress.constFind(level.id);
        if (progress == member.progress.cend() || member.guest.isRemoved)
            continue;
        level.tries += progress->tries;
        level.wins += progress->wins;
        level.deaths += progress->deaths;
        appendWin(wins, progress->best, member.guest);
    }
    level.board = rankedWins(wins);
    // A removed guest's nickname may be why they were removed.
    const Member* maker = findMember(m_makers.value(level.id));
    level.maker = maker != nullptr && !maker->guest.isRemoved ? maker->guest.nickname : QString();
}

Round Room::currentRound() const {
    Board wins;
    for (const Member& member : m_members)
        appendWin(wins, member.bestInRound, member.guest);
    return {.id = m_settings.round,
            .levelId = m_settings.roundLevel,
            .seconds = m_settings.roundSeconds,
            .endsAtMs = m_settings.roundEndsAtMs,
            .board = rankedWins(wins)};
}

Snapshot Room::snapshot(const Presence& presence, const Limits& limits) {
    for (const QString& levelId : std::exchange(m_staleLevels, {})) {
        if (const auto level = std::ranges::find(m_levels, levelId, &LevelStatus::id); level != m_levels.end())
            recount(*level);
    }
    Snapshot club{.clubId = m_id,
                  .name = m_name,
                  .code = m_code,
                  .isLocked = m_settings.isLocked,
                  .levels = m_levels,
                  .details = m_details,
                  .board = packBoard(m_levels)};
    if (hasLevel(m_settings.roundLevel))
        club.round = currentRound();

    QSet<QString> levelIds;
    for (const LevelStatus& level : std::as_const(m_levels))
        levelIds.insert(level.id);
    QHash<qint64, int> points;
    for (const Standing& standing : std::as_const(club.board))
        points.insert(standing.guestId, standing.points);
    for (const Member& member : std::as_const(m_members)) {
        club.guests.append(guestOf(member, presence.of(member.guest.id), limits));
        club.guests.last().levelsWon = levelsWonBy(member, levelIds);
        club.guests.last().points = points.value(member.guest.id);
    }
    for (const ClubHandIn& handIn : std::as_const(m_handIns)) {
        club.handIns.append(HandIn{.id = handIn.id,
                                   .guestId = handIn.guestId,
                                   .nickname = m_members.value(handIn.guestId).guest.nickname,
                                   .status = statusOf(handIn),
                                   .level = handIn.level,
                                   .proof = handIn.proof,
                                   .libraryId = handIn.libraryId,
                                   .requestId = handIn.requestId});
    }
    return club;
}

} // namespace lc::club
