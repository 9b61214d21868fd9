#include "core/club/submissions.h"

#include "core/club/club_pack.h"
#include "core/club/names.h"
#include "core/formats/strict_reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lc::club {
namespace {

Response malformed(const QString& message) {
    return refusal(400, "malformed", message);
}

/// What a run and a level both need.
std::optional<Response> faultOfForm(const QJsonObject& body) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern("[A-Za-z0-9_-]{1,64}"));
    if (!body["id"].toString().contains(form))
        return malformed("“id” must be 1 to 64 letters, digits, hyphens and underscores.");
    if (!body["replay"].isObject())
        return malformed("“replay” must be replay JSON.");
    return std::nullopt;
}

Result<Replay> replayIn(const QJsonObject& body, const LevelStatus& level) {
    QJsonObject replay = body["replay"].toObject();
    if (!replay.contains("rules") && level.maze.isEmpty())
        replay.insert("rules", level.level.rules);
    return readStrictReplay(QJsonDocument(replay).toJson(QJsonDocument::Compact));
}

/// Without the characters that could steer a terminal or turn round the text that follows it.
QString plainText(const QString& text, int longest) {
    static const QRegularExpression unwanted(R"([^\P{Cc}\n]|[\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    // Characters may be joined into one without end, so the limit on those is not enough.
    QString kept = text.left(longest);
    if (!kept.isEmpty() && kept.back().isHighSurrogate())
        kept.chop(1);
    return kept.remove(unwanted).trimmed();
}

Result<Level> levelIn(const QJsonObject& body, const Limits& limits) {
    Result<Level> level = readStrictLevel(QJsonDocument(body["level"].toObject()).toJson(QJsonDocument::Compact));
    if (!level)
        return level;
    if (std::max(level->grid.width(), level->grid.height()) > limits.handInSide)
        return Error{QString("A level may have %1 cells on a side.").arg(limits.handInSide)};
    if (const QList<Problem> problems = gameOf(*level).schema->check(*level); !problems.isEmpty())
        return Error{problems.first().message};
    level->name = plainText(level->name.simplified(), 480);
    level->description = plainText(level->description, 4000);
    level->extras = {};
    return level;
}

} // namespace

QByteArray hashOfToken(const QByteArray& token) {
    const bool isWellFormed = token.size() == 32 && QByteArray::fromHex(token).toHex() == token;
    return isWellFormed ? QCryptographicHash::hash(token, QCryptographicHash::Sha256) : QByteArray();
}

Submission readJoining(const QJsonObject& body) {
    const QByteArray tokenHash = hashOfToken(body["token"].toString().toUtf8());
    if (tokenHash.isEmpty())
        return malformed("“token” must be 32 lower-case hex digits.");
    return GuestWrite(ClubGuest{.tokenHash = tokenHash,
                                .nickname = tidyNickname(body["nickname"].toString()),
                                .hero = race::tidyAvatar(body["hero"].toString())});
}

Submission readRun(const QJsonObject& body, qint64 guestId, const Snapshot& club, Replayer& replayer) {
    const QDateTime arrivedAt = QDateTime::currentDateTimeUtc();
    if (const std::optional<Response> fault = faultOfForm(body))
        return *fault;
    if (!body["level"].isString())
        return malformed("“level” must be the id of a level.");
    const LevelStatus* level = club.findLevel(body["level"].toString());
    if (level == nullptr)
        return refusal(404, "unknown-level", "The pack has no such level.");
    const Result<Replay> replay = replayIn(body, *level);
    if (!replay)
        return refusal(422, "bad-replay", replay.message());
    const auto played = replayer.play(guestId, *level, *replay, false);
    if (const auto* refused = std::get_if<Response>(&played))
        return *refused;

    const auto& result = std::get<RunResult>(played);
    return GuestWrite(NewClubRun{.run = {.guestId = guestId,
                                         .levelId = level->id,
                                         .roundId = body["round"].toInteger(),
                                         .playedAt = arrivedAt,
                                         .outcome = result.outcome,
                                         .isRanked = !body["replay"]["usedUndo"].toBool(),
                                         .score = result.score,
                                         .elapsedTicks = result.elapsedTicks,
                                         .cell = result.cell},
                                 .requestId = body["id"].toString(),
                                 .replayJson = replayJson(*replay)});
}

Submission readHandIn(const QJsonObject& body, qint64 guestId, const Limits& limits, Replayer& replayer) {
    if (const std::optional<Response> fault = faultOfForm(body))
        return *fault;
    if (!body["level"].isObject())
        return malformed("“level” must be level JSON.");
    const Result<Level> level = levelIn(body, limits);
    if (!level)
        return refusal(422, "bad-level", level.message());
    const LevelStatus status = levelStatusOf(*level);
    const Result<Replay> proof = replayIn(body, status);
    if (!proof)
        return refusal(422, "bad-replay", proof.message());
    if (proof->inputs.size() > limits.handInInputs)
        return refusal(422, "bad-replay", QString("A level’s win may have %1 inputs.").arg(limits.handInInputs));
    const auto played = replayer.play(guestId, status, *proof, true);
    if (const auto* refused = std::get_if<Response>(&played))
        return *refused;
    if (!std::get<RunResult>(played).won())
        return refusal(422, "not-won", "The replay does not win this level.");
    return GuestWrite(
        ClubHandIn{.guestId = guestId, .requestId = body["id"].toString(), .level = *level, .proof = *proof});
}

} // namespace lc::club
