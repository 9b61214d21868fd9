#include "core/library/pending_result_json.h"

#include "core/formats/strict_reading.h"
#include "core/formats/writing.h"

#include <QJsonDocument>

namespace lc {
namespace {

constexpr int pendingResultVersion = 1;

/// In the order of `PendingResult::Kind`.
QStringList pendingResultKinds() {
    return {"attempt", "savedGame", "endlessTime"};
}

} // namespace

QByteArray pendingResultJson(const PendingResult& result) {
    QJsonObject object{{"version", pendingResultVersion},
                       {"kind", pendingResultKinds().at(static_cast<int>(result.kind))},
                       {"id", result.stamp.id},
                       {"playedAt", result.stamp.playedAtMs},
                       {"profile", result.stamp.player.id},
                       {"profileUuid", result.stamp.playerUuid},
                       {"username", result.stamp.player.username}};
    if (result.kind == PendingResult::Kind::EndlessTime) {
        object["endlessLevel"] = result.endlessTime.level;
        object["milliseconds"] = result.endlessTime.milliseconds;
    } else {
        object["levelId"] = result.attempt.levelId;
        object["isPlayTest"] = result.attempt.isPlayTest;
        object["usedHint"] = result.attempt.usedHint;
        object["usedUndo"] = result.attempt.usedUndo;
        object["level"] = QString::fromUtf8(levelJson(result.attempt.level));
        object["replay"] = QString::fromUtf8(replayJson(result.attempt.replay));
    }
    return QJsonDocument(object).toJson();
}

std::optional<PendingResult> pendingResultFromJson(const QByteArray& json) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const qsizetype kind = pendingResultKinds().indexOf(object["kind"].toString());
    if (object["version"].toInt() != pendingResultVersion || kind < 0 || object["id"].toString().isEmpty())
        return std::nullopt;

    PendingResult result{.kind = static_cast<PendingResult::Kind>(kind),
                         .stamp = {.player = {object["profile"].toInteger(), object["username"].toString()},
                                   .playerUuid = object["profileUuid"].toString(),
                                   .playedAtMs = object["playedAt"].toInteger(),
                                   .id = object["id"].toString()}};
    if (result.kind == PendingResult::Kind::EndlessTime) {
        result.endlessTime = {object["endlessLevel"].toInt(), object["milliseconds"].toInt()};
        return result.endlessTime.level > 0 ? std::optional(result) : std::nullopt;
    }
    const Result<Level> level = readStrictLevel(object["level"].toString().toUtf8());
    const Result<Replay> replay = readStrictReplay(object["replay"].toString().toUtf8());
    if (!level || !replay)
        return std::nullopt;
    result.attempt = {.level = *level,
                      .levelId = object["levelId"].toString(),
                      .replay = *replay,
                      .isPlayTest = object["isPlayTest"].toBool(),
                      .usedHint = object["usedHint"].toBool(),
                      .usedUndo = object["usedUndo"].toBool()};
    result.revision = revisionHash(result.attempt.level);
    return result;
}

} // namespace lc
