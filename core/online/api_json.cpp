#include "core/online/api_json.h"

#include "core/formats/parsing/json_text.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/strict_reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "core/level/limits.h"
#include "core/library/profiles.h"
#include "core/online/config/server_config.h"
#include "core/online/server_messages.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace lc::online::wire {
namespace {

constexpr int supportedApi = 1;
constexpr qsizetype maxLevelBytes = 1024 * 1024;
constexpr int maxStars = 5;
constexpr std::array visibilityNames{"public", "unlisted", "private"};

int toCount(const QJsonValue& value) {
    return std::max(value.toInt(), 0);
}

QString toAvatar(const QJsonValue& value) {
    static const QRegularExpression known(QRegularExpression::anchoredPattern("[a-z-]{0,32}|px:[A-Za-z0-9+/]{683}="));
    return known.match(value.toString()).hasMatch() ? value.toString() : QString();
}

Result<QByteArray> toBoundedJson(const QJsonValue& value) {
    if (!value.isObject())
        return notUnderstood();
    const QByteArray json = formats::compactJson(value);
    if (json.size() > maxLevelBytes)
        return Error{OnlineStrings::tr("It is larger than a server may send.")};
    return json;
}

Result<Level> toLevel(const QJsonValue& value) {
    const Result<QByteArray> json = value["grid"].isArray() ? toBoundedJson(value) : notUnderstood();
    Result<Level> level = json ? readStrictLevel(*json) : json.error();
    if (!level)
        return Error{OnlineStrings::tr("This level cannot be read. %1").arg(level.message())};
    return level;
}

/// What cards and drafts share. The level itself is believed before what is said about it.
template <typename Card>
Status describe(Card& card, const QJsonValue& value) {
    card.id = value["id"].toString();
    card.name = plainLine(value["name"].toString(), limits::maxNameLength);
    QString mode = value["mode"].toString();
    card.difficulty = difficultyFromId(value["difficulty"].toString()).value_or(Difficulty::Custom);
    card.updatedAt = toTime(value["updatedAt"]);
    if (!isOnlineId(card.id))
        return notUnderstood();
    if (!value["level"].isNull()) {
        const Result<Level> level = toLevel(value["level"]);
        if (!level)
            return level.error();
        card.preview = *level;
        card.name = plainLine(level->name, limits::maxNameLength);
        mode = level->mode;
        card.difficulty = level->difficulty;
    }
    return findLevelGame(mode) ? Status() : formats::missingGame(mode);
}

std::optional<RankingPlace> toPlace(const QJsonValue& value) {
    const RankingPlace place{toCount(value["rank"]), value["score"].toInteger()};
    return place.rank > 0 ? std::optional(place) : std::nullopt;
}

QString toReason(const QJsonValue& check) {
    constexpr int maxLength = 300;
    if (check["code"] == "not_a_win" || check["code"] == "illegal_replay")
        return OnlineStrings::tr("The server replayed the run, and it does not win.");
    if (check["code"] == "too_costly")
        return OnlineStrings::tr("Replaying the run takes more work than the server allows.");
    return translatedRefusal(plainLine(check["message"].toString(), maxLength));
}

/// Null stands for one that is accepted. A state that is not known is not taken for a verdict.
Check toCheck(const QJsonValue& value) {
    if (!value.isObject() || value["state"] == "accepted")
        return {};
    const bool isRefused = value["state"] == "refused";
    return {isRefused ? Check::Refused : Check::Pending, isRefused ? toReason(value) : QString(),
            value["needsNewerFunction"].toBool(), toCount(value["revision"])};
}

Result<LeaderboardEntry> toLeaderboardEntry(const QJsonValue& value) {
    const Result<Player> player = toPlayer(value["player"]);
    const LeaderboardEntry entry{.rank = toCount(value["rank"]),
                                 .player = player.valueOr({}),
                                 .score = value["score"].toInteger(-1),
                                 .ticks = std::max<qint64>(value["ticks"].toInteger(), 0),
                                 .isBlocked = value["blocked"].toBool(),
                                 .runId = isOnlineId(value["runId"].toString()) ? value["runId"].toString() : QString(),
                                 .levels = toCount(value["levels"])};
    if (!player || entry.rank < 1 || entry.score < 0)
        return notUnderstood();
    return entry;
}

} // namespace

QJsonObject fromLevel(const Level& level) {
    return QJsonDocument::fromJson(levelJson(level)).object();
}

QJsonObject fromReplay(const QByteArray& json) {
    return QJsonDocument::fromJson(json).object();
}

QString fromVisibility(Visibility visibility) {
    return visibilityNames.at(static_cast<size_t>(visibility));
}

QJsonObject withPaging(const Paging& paging, QJsonObject arguments) {
    arguments.insert("p_limit", std::clamp(paging.size, 1, maxPageSize));
    if (!paging.cursor.isEmpty())
        arguments.insert("p_cursor", paging.cursor);
    return arguments;
}

QDateTime toTime(const QJsonValue& value) {
    return QDateTime::fromString(value.toString(), Qt::ISODateWithMs).toUTC();
}

QString toLines(const QJsonValue& value, int maxLength) {
    QStringList lines = leftCharacters(value.toString(), maxLength).split('\n');
    for (QString& line : lines)
        line = plainLine(line, maxLength);
    return lines.join('\n').trimmed();
}

Error lacksMigration() {
    return {OnlineStrings::tr("This server is out of date: its operator must push the new migrations.")};
}

Status checkServerInfo(const QJsonValue& value) {
    if (value["product"] != "levelcrafter")
        return Error{OnlineStrings::tr("What answered is not a LevelCrafter server. Check the address.")};
    if (value["api"] != supportedApi)
        return Error{
            OnlineStrings::tr("This server is for another version of LevelCrafter. One of the two needs an update.")};
    return {};
}

Result<Player> toPlayer(const QJsonValue& value) {
    const Player player{value["id"].toString(), plainLine(value["username"].toString(), Profiles::maxUsernameLength),
                        toAvatar(value["avatar"])};
    if (!isOnlineId(player.id) || player.username.isEmpty())
        return notUnderstood();
    return player;
}

Result<MyProfile> toMyProfile(const QJsonValue& value) {
    const Result<Player> player = toPlayer(value);
    if (!player)
        return player.error();
    return MyProfile{*player, value["banned"].toBool(), toPlace(value["global"]), toPlace(value["featured"])};
}

Result<Rating> toRating(const QJsonValue& value) {
    if (!value["ratings"].isDouble())
        return notUnderstood();
    return Rating{std::clamp<double>(value["rating"].toDouble(), 0, maxStars), toCount(value["ratings"]),
                  std::min(toCount(value["myRating"]), maxStars)};
}

Result<LevelCard> toLevelCard(const QJsonValue& value) {
    const Result<Player> author = value["builtIn"].toBool() ? Player() : toPlayer(value["author"]);
    LevelCard card{.revision = toCount(value["revision"]),
                   .description = toLines(value["description"], limits::maxDescriptionLength),
                   .author = author.valueOr({}),
                   .isBuiltIn = value["builtIn"].toBool(),
                   .isFeatured = value["featured"].toBool(),
                   .isHidden = value["hidden"].toBool(),
                   .plays = toCount(value["plays"]),
                   .clears = toCount(value["clears"]),
                   .rating = toRating(value).valueOr({}),
                   .check = toCheck(value["check"])};
    for (const Visibility visibility : {Visibility::Unlisted, Visibility::Private}) {
        if (value["visibility"] == fromVisibility(visibility))
            card.visibility = visibility;
    }
    if (const Status described = describe(card, value); !described)
        return described.error();
    if (!author || card.revision < 1)
        return notUnderstood();
    return card;
}

Result<OnlineLevel> toOnlineLevel(const QJsonValue& value) {
    const Result<LevelCard> card = toLevelCard(value);
    if (!card)
        return card.error();
    const std::optional<Level>& level = card->preview;
    if (!level)
        return notUnderstood();
    return OnlineLevel{*card, *level, value["mine"].toBool()};
}

Result<DraftCard> toDraftCard(const QJsonValue& value) {
    DraftCard card{.version = toCount(value["version"])};
    if (const Status described = describe(card, value); !described)
        return described.error();
    return card;
}

Result<Comment> toComment(const QJsonValue& value) {
    const Result<Player> author = toPlayer(value["author"]);
    const Comment comment{value["id"].toInteger(), author.valueOr({}), toLines(value["body"], maxCommentLength),
                          toTime(value["createdAt"]), value["canDelete"].toBool()};
    if (!author || comment.id < 1 || comment.body.isEmpty())
        return notUnderstood();
    return comment;
}

Result<RecentPlay> toRecentPlay(const QJsonValue& value) {
    const QJsonValue outcome = value["outcome"];
    const RecentPlay play{.runId = value["runId"].toString(),
                          .levelName = plainLine(value["name"].toString(), limits::maxNameLength),
                          .outcome = outcome == "won"    ? Outcome::Won
                                     : outcome == "died" ? Outcome::Died
                                                         : Outcome::Playing,
                          .score = toCount(value["score"]),
                          .playedAt = toTime(value["at"]),
                          .check = toCheck(value["check"])};
    if (!isOnlineId(play.runId) || !isOnlineId(value["levelId"].toString()) || !findLevelGame(value["mode"].toString()))
        return notUnderstood();
    return play;
}

Result<LevelStats> toLevelStats(const QJsonValue& value) {
    if (!value["plays"].isDouble())
        return notUnderstood();
    LevelStats stats{toCount(value["plays"]), toCount(value["clears"]), toCount(value["deaths"]),
                     toCount(value["abandoned"]), toCount(value["players"])};
    const QRect largestBoard(0, 0, limits::maxBoardSide, limits::maxBoardSide);
    for (const QJsonArray cells = value["deathCells"].toArray(); const QJsonValue cell : cells) {
        const DeathCount deaths{{cell["x"].toInt(-1), cell["y"].toInt(-1)}, toCount(cell["count"])};
        if (largestBoard.contains(deaths.cell) && deaths.count > 0)
            stats.deathCells.append(deaths);
    }
    return stats;
}

Result<QHash<QString, Check>> toChecks(const QJsonValue& value) {
    if (!value["checks"].isObject())
        return notUnderstood();
    QHash<QString, Check> checks;
    const QJsonObject given = value["checks"].toObject();
    for (auto check = given.begin(); check != given.end(); ++check) {
        if (!check->isObject())
            return notUnderstood();
        checks.insert(check.key(), toCheck(*check));
    }
    return checks;
}

Result<Leaderboard> toLeaderboard(const QJsonValue& value) {
    // Its scores are whatever their senders claimed.
    if (!value["verified"].toBool(true))
        return lacksMigration();
    const Result<Page<LeaderboardEntry>> page = toPage<LeaderboardEntry, toLeaderboardEntry>(value);
    if (!page)
        return page.error();
    const Result<LeaderboardEntry> me = toLeaderboardEntry(value["me"]);
    return Leaderboard{.rows = page->rows,
                       .leftOut = page->leftOut,
                       .total = toCount(value["total"]),
                       .me = me ? std::optional(*me) : std::nullopt,
                       .canWatch = value["canWatch"].toBool()};
}

Result<OnlineRun> toOnlineRun(const QJsonValue& value) {
    const Result<Player> player = toPlayer(value["player"]);
    const Result<Level> level = toLevel(value["level"]);
    if (!player || !level)
        return level ? player.error() : level.error();
    const Result<QByteArray> json = toBoundedJson(value["replay"]);
    const Result<Replay> replay = json ? readStrictReplay(*json) : json.error();
    if (!replay)
        return Error{OnlineStrings::tr("This replay cannot be read. %1").arg(replay.message())};

    const Result<RunResult> result = gameOf(*level).rules->play(*level, *replay);
    if (!result || !result->won() || value["score"] != result->score)
        return Error{OnlineStrings::tr("This replay does not win the score that it claims, so it is not shown.")};
    return OnlineRun{*player, {value["levelId"].toString(), toCount(value["revision"])}, *level, *replay, *result};
}

} // namespace lc::online::wire
