#pragma once

#include "core/online/records.h"
#include "core/online/response.h"

#include <QJsonArray>

/// Between values and the JSON of docs/server-api.md. Nothing that is read is trusted. Safe to call from any thread.
/// Private to core/online.
namespace lc::online::wire {

QJsonObject fromLevel(const Level& level);
/// `json` is a replay file.
QJsonObject fromReplay(const QByteArray& json);
QString fromVisibility(Visibility visibility);
/// Adds a list's arguments to the others.
QJsonObject withPaging(const Paging& paging, QJsonObject arguments = {});

/// For a server whose database is from before it replayed every game.
Error lacksMigration();

QDateTime toTime(const QJsonValue& value);
/// Text of bounded length, with no control characters but line ends.
QString toLines(const QJsonValue& value, int maxLength);

Status checkServerInfo(const QJsonValue& value);
Result<Player> toPlayer(const QJsonValue& value);
Result<MyProfile> toMyProfile(const QJsonValue& value);
Result<Rating> toRating(const QJsonValue& value);
Result<LevelCard> toLevelCard(const QJsonValue& value);
Result<OnlineLevel> toOnlineLevel(const QJsonValue& value);
Result<DraftCard> toDraftCard(const QJsonValue& value);
Result<Comment> toComment(const QJsonValue& value);
Result<RecentPlay> toRecentPlay(const QJsonValue& value);
Result<LevelStats> toLevelStats(const QJsonValue& value);
Result<QHash<QString, Check>> toChecks(const QJsonValue& value);
Result<Leaderboard> toLeaderboard(const QJsonValue& value);
Result<OnlineRun> toOnlineRun(const QJsonValue& value);

/// Keeps the rows that can be read, and counts the others. Reads no more rows than a page can have.
template <typename T>
Page<T> toRows(const QJsonArray& rows, Result<T> (*toRow)(const QJsonValue&)) {
    Page<T> page;
    for (qsizetype at = 0; at < std::min<qsizetype>(rows.size(), maxPageSize); ++at) {
        if (const Result<T> row = toRow(rows[at]))
            page.rows.append(*row);
    }
    page.leftOut = static_cast<int>(rows.size() - page.rows.size());
    return page;
}

template <typename T, Result<T> (*ToRow)(const QJsonValue&)>
Result<Page<T>> toPage(const QJsonValue& value) {
    if (!value["rows"].isArray())
        return notUnderstood();
    Page<T> page = toRows(value["rows"].toArray(), ToRow);
    page.next = value["next"].toString();
    return page;
}

} // namespace lc::online::wire
