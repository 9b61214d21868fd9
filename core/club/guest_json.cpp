#include "core/club/guest_json.h"

namespace lc::club {
namespace {

QJsonArray boardFor(const Board& board, qint64 guestId) {
    constexpr int shown = 10;
    QJsonArray lines;
    for (const Standing& standing : board) {
        if (lines.size() < shown || standing.guestId == guestId)
            lines.append(standingJson(standing));
    }
    return lines;
}

QJsonValue roundFor(const std::optional<Round>& round, qint64 guestId) {
    if (!round)
        return QJsonValue::Null;
    return QJsonObject{{"id", round->id},
                       {"level", round->levelId},
                       {"seconds", round->seconds},
                       {"msLeft", round->msLeft()},
                       {"board", boardFor(round->board, guestId)}};
}

QJsonValue raceFor(const PublishedState& now, qint64 guestId, const QString& hostName) {
    if (!now.raceRooms.contains(guestId))
        return QJsonValue::Null;
    QUrl url("ws://host/" + now.raceRooms.value(guestId));
    url.setHost(hostName);
    url.setPort(now.racePort);
    return QJsonObject{{"url", url.toString()}};
}

} // namespace

QString outcomeId(Outcome outcome) {
    return outcome == Outcome::Won ? "won" : outcome == Outcome::Died ? "died" : "left";
}

QString statusId(HandInStatus status) {
    return status == HandInStatus::Accepted ? "accepted" : status == HandInStatus::Declined ? "declined" : "waiting";
}

QJsonObject guestJson(const ClubGuest& guest) {
    return {{"id", guest.id}, {"nickname", guest.nickname}, {"hero", guest.hero}};
}

QJsonObject standingJson(const Standing& standing) {
    QJsonObject line{{"rank", standing.rank},
                     {"id", standing.guestId},
                     {"nickname", standing.nickname},
                     {"hero", standing.hero},
                     {"points", standing.points}};
    if (standing.runId == 0) {
        line.insert("won", standing.levelsWon);
    } else {
        line.insert("score", standing.score);
        line.insert("elapsedTicks", standing.elapsedTicks);
    }
    return line;
}

QJsonObject stateJson(const PublishedState& now, const Member& member, const QString& place, const QString& hostName) {
    const Snapshot& club = now.club;
    const qint64 guestId = member.guest.id;
    QJsonArray won;
    for (const LevelStatus& level : club.levels) {
        if (member.progress.value(level.id).wins > 0)
            won.append(level.id);
    }
    QJsonArray handIns;
    for (const HandIn& handIn : club.handIns) {
        if (handIn.guestId == guestId) {
            handIns.append(QJsonObject{
                {"id", handIn.requestId}, {"name", handIn.level.name}, {"status", statusId(handIn.status)}});
        }
    }
    const LevelStatus* level = club.findLevel(place);
    const Guest* self = club.findGuest(guestId);
    return {{"you", guestJson(member.guest)},
            {"name", club.name},
            {"packVersion", qint64{now.packVersion}},
            {"guests", now.presentGuests + (self != nullptr && self->isPresent ? 0 : 1)},
            {"locked", club.isLocked},
            {"board", boardFor(club.board, guestId)},
            {"levelBoard", level != nullptr ? boardFor(level->board, guestId) : QJsonArray()},
            {"round", roundFor(club.round, guestId)},
            {"race", raceFor(now, guestId, hostName)},
            {"won", won},
            {"handIns", handIns}};
}

QJsonObject runJson(const Snapshot& club, const ClubRun& run) {
    const LevelStatus* level = club.findLevel(run.levelId);
    const Board board = level != nullptr ? level->board : Board();
    const auto own = std::ranges::find(board, run.guestId, &Standing::guestId);
    return {{"outcome", outcomeId(run.outcome)},
            {"score", run.score},
            {"elapsedTicks", run.elapsedTicks},
            {"rank", own != board.end() ? own->rank : 0}};
}

} // namespace lc::club
