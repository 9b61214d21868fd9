#include "core/library/play_result_json.h"

#include "core/formats/strict_reading.h"
#include "core/formats/writing.h"

#include <QJsonDocument>

namespace lc {
namespace {

constexpr int playResultVersion = 1;

/// In the order of `PlayResult::Kind`.
QStringList playResultKinds() {
    return {"attempt", "savedGame", "endlessTime"};
}

} // namespace

QByteArray playResultJson(const PlayResult& result) {
    QJsonObject object{{"version", playResultVersion},
                       {"kind", playResultKinds().at(static_cast<int>(result.kind))},
                       {"id", result.stamp.id},
                       {"playedAt", result.stamp.playedAtMs},
                       {"profile", result.stamp.player.id},
                       {"username", result.stamp.player.username}};
    if (result.kind == PlayResult::Kind::EndlessTime) {
        object["endlessLevel"] = result.endlessTime.level;
        object["milliseconds"] = result.endlessTime.milliseconds;
    } else {
        object["levelId"] = result.attempt.levelId;
        object["isPlayTest"] = result.attempt.isPlayTest;
        object["usedHint"] = result.attempt.usedHint;
        object["level"] = QString::fromUtf8(levelJson(result.attempt.level));
        object["replay"] = QString::fromUtf8(replayJson(result.attempt.replay));
    }
    return QJsonDocument(object).toJson();
}

std::optional<PlayResult> playResultFromJson(const QByteArray& json) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const qsizetype kind = playResultKinds().indexOf(object["kind"].toString());
    if (object["version"].toInt() != playResultVersion || kind < 0 || object["id"].toString().isEmpty())
        return std::nullopt;

    PlayResult result{.kind = static_cast<PlayResult::Kind>(kind),
                      .stamp = {.player = {object["profile"].toInteger(), object["username"].toString()},
                                .playedAtMs = object["playedAt"].toInteger(),
                                .id = object["id"].toString()}};
    if (result.kind == PlayResult::Kind::EndlessTime) {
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
                      .usedHint = object["usedHint"].toBool()};
    result.revision = revisionHash(result.attempt.level);
    return result;
}

} // namespace lc
