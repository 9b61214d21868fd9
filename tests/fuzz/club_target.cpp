#include "core/club/club_pack.h"
#include "core/club/http/request_size.h"
#include "core/club/submissions.h"
#include "core/formats/strict_reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/fuzz/target.h"

#include <QJsonDocument>

// An input is the body of a guest's request, or else the start of a whole request. No socket is opened.
namespace lc::fuzz {
namespace {

constexpr auto corridorJson =
    R"({"difficulty": "custom", "bombPreviewSeconds": 1, "grid": [
    ["player", "coin", "exit"], ["wall", "hazard", "empty"], ["empty", "empty", "empty"]]})";

const club::Snapshot& corridorClub() {
    static const club::Snapshot snapshot{.levels = {club::levelStatusOf(*readStrictLevel(corridorJson))}};
    return snapshot;
}

FuzzResult checkRequestSize(const QByteArray& input) {
    const club::Limits limits;
    const std::optional<club::RequestSize> size = club::requestSizeOf(input, limits);
    if (!size || size->refused)
        return false;
    if (size->body < 0 || size->body > limits.bodyBytes || !input.left(size->head).endsWith("\r\n\r\n"))
        return Error{"A request's size is wrong"};
    return true;
}

/// What is stored must be readable when the club is resumed.
FuzzResult checkGuestWrite(const club::GuestWrite& write) {
    if (const auto* guest = std::get_if<ClubGuest>(&write))
        return guest->nickname == race::tidyName(guest->nickname) ? FuzzResult(true) : Error{"A nickname is not tidy"};
    if (const auto* run = std::get_if<NewClubRun>(&write))
        return readStrictReplay(run->replayJson) ? FuzzResult(true) : Error{"A run cannot be read again"};
    const auto& handIn = std::get<ClubHandIn>(write);
    const Result<Level> level = readStrictLevel(levelJson(handIn.level));
    const Result<Replay> proof = readStrictReplay(replayJson(handIn.proof));
    if (!level || !proof || revisionHash(*level) != revisionHash(handIn.level))
        return Error{"A level that was handed in does not come back the same"};
    if (!gameOf(*level).rules->play(*level, *proof).valueOr({}).won())
        return Error{"A level is taken without a win"};
    return true;
}

FuzzResult readGuestInput(const QByteArray& input) {
    const QJsonDocument document = QJsonDocument::fromJson(input);
    if (!document.isObject())
        return checkRequestSize(input);
    // Never destroyed, since its threads may outlive `main`.
    static auto* const replayer = new club::Replayer({.replayBurstMs = std::numeric_limits<int>::max()});
    const QJsonObject body = document.object();
    const club::Submission submission = body.contains("token")     ? club::readJoining(body)
                                        : body["level"].isObject() ? club::readHandIn(body, 1, {}, *replayer)
                                                                   : club::readRun(body, 1, corridorClub(), *replayer);
    if (const auto* refused = std::get_if<club::Response>(&submission)) {
        const bool isExplained = !QJsonDocument::fromJson(refused->body)["message"].toString().isEmpty();
        return isExplained ? FuzzResult(false) : Error{"A refusal has no message"};
    }
    return checkGuestWrite(std::get<club::GuestWrite>(submission));
}

QByteArrayList clubSeeds() {
    const QByteArray start =
        R"({"id": "a", "round": 1, "replay": {"mode": "puzzle", "inputs": [[20, "R"], [24, "R"]]}, )";
    return {R"({"token": "0123456789abcdef0123456789abcdef", "nickname": "Ada", "hero": "knight"})",
            start + R"("level": ")" + corridorClub().levels.first().id.toLatin1() + "\"}",
            start + R"("level": )" + corridorJson + '}',
            "POST /CODE23/join HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n{}"};
}

} // namespace

Target clubTarget() {
    return {"club", clubSeeds, readGuestInput};
}

} // namespace lc::fuzz
