#include "core/online/community.h"

#include "core/level/limits.h"
#include "core/online/api_client.h"
#include "core/online/api_json.h"

#include <QUuid>

namespace lc::online {
namespace {

QJsonObject withRange(int offset, int size, const QJsonObject& arguments = {}) {
    QJsonObject all = wire::withPaging({.size = size}, arguments);
    all.insert("p_offset", std::max(offset, 0));
    return all;
}

void followIfPending(Checks& checks, const LevelCard& card) {
    if (card.check.state == Check::Pending)
        checks.follow(card.id);
}

void followIfPending(Checks& checks, const OnlineLevel& level) {
    followIfPending(checks, level.card);
}

void followIfPending(Checks& checks, const RecentPlay& play) {
    if (play.check.state == Check::Pending)
        checks.follow(play.runId);
}

template <typename T>
void followIfPending(Checks& checks, const Page<T>& page) {
    for (const T& row : page.rows)
        followIfPending(checks, row);
}

template <typename T>
Reply<T> followingPending(Checks& checks, Reply<T> reply) {
    return [&checks, reply = std::move(reply)](const Result<T>& result) {
        if (result)
            followIfPending(checks, *result);
        reply(result);
    };
}

} // namespace

void Community::browse(const LevelQuery& search, const Paging& paging, QObject* context, Reply<Page<LevelCard>> reply) {
    static constexpr std::array sortNames{"new", "popular", "rated"};
    QJsonObject filters{{"p_sort", sortNames.at(static_cast<size_t>(search.sort))}};
    if (const QString text = plainLine(search.text, limits::maxNameLength); !text.isEmpty())
        filters.insert("p_search", text);
    if (!search.mode.isEmpty())
        filters.insert("p_mode", search.mode);
    if (search.difficulty)
        filters.insert("p_difficulty", difficultyId(*search.difficulty));
    m_connection.fetch({"browse_levels", wire::withPaging(paging, filters)}, wire::toPage<LevelCard, wire::toLevelCard>,
                       guarded(this, context, std::move(reply)));
}

void Community::level(const QString& id, QObject* context, Reply<OnlineLevel> reply) {
    m_connection.fetch({"get_level", {{"p_level_id", id}}}, wire::toOnlineLevel,
                       guarded(this, context, followingPending(m_checks, std::move(reply))));
}

void Community::rate(const QString& id, int stars, QObject* context, Reply<Rating> reply) {
    m_connection.fetch(
        {"rate_level", {{"p_level_id", id}, {"p_stars", stars == 0 ? QJsonValue() : stars}}, RpcCall::Member},
        wire::toRating, guarded(this, context, std::move(reply)));
}

void Community::comments(const QString& id, const Paging& paging, QObject* context, Reply<Page<Comment>> reply) {
    m_connection.fetch({"list_comments", wire::withPaging(paging, {{"p_level_id", id}})},
                       wire::toPage<Comment, wire::toComment>, guarded(this, context, std::move(reply)));
}

void Community::addComment(const QString& id, const QString& body, QObject* context, Reply<Comment> reply) {
    reply = guarded(this, context, std::move(reply));
    const QStringList comment{m_connection.serverUrl(), m_connection.account().value_or(AccountLink()).userId, id,
                              body.trimmed()};
    if (!m_unansweredComments.contains(comment))
        m_unansweredComments.insert(comment, QUuid::createUuid().toString(QUuid::WithoutBraces));
    const RpcCall call{"add_comment",
                       {{"p_level_id", id}, {"p_body", body.trimmed()}},
                       RpcCall::MemberNoResend,
                       m_unansweredComments.value(comment)};
    m_connection.call(call, [this, comment, reply](const Response& response) {
        const Result<Comment> posted = response ? wire::toComment(response.value) : response.error();
        if (posted || response.code == "comment_not_found")
            m_unansweredComments.remove(comment);
        reply(posted);
    });
}

void Community::deleteComment(qint64 commentId, QObject* context, Done done) {
    m_connection.perform({"delete_comment", {{"p_comment_id", commentId}}, RpcCall::Member},
                         guarded(this, context, std::move(done)));
}

void Community::reportLevel(const QString& id, const QString& reason, QObject* context, Done done) {
    m_connection.perform({"report_level", {{"p_level_id", id}, {"p_reason", reason.trimmed()}}, RpcCall::Member},
                         guarded(this, context, std::move(done)));
}

void Community::reportComment(qint64 commentId, const QString& reason, QObject* context, Done done) {
    m_connection.perform(
        {"report_comment", {{"p_comment_id", commentId}, {"p_reason", reason.trimmed()}}, RpcCall::Member},
        guarded(this, context, std::move(done)));
}

void Community::block(const QString& playerId, QObject* context, Done done) {
    m_connection.perform({"block_player", {{"p_player_id", playerId}}, RpcCall::Member},
                         guarded(this, context, std::move(done)));
}

void Community::unblock(const QString& playerId, QObject* context, Done done) {
    m_connection.perform({"unblock_player", {{"p_player_id", playerId}}, RpcCall::Member},
                         guarded(this, context, std::move(done)));
}

void Community::myBlocks(const Paging& paging, QObject* context, Reply<Page<Player>> reply) {
    m_connection.fetch({"my_blocks", wire::withPaging(paging), RpcCall::Member}, wire::toPage<Player, wire::toPlayer>,
                       guarded(this, context, std::move(reply)));
}

void Community::myLevels(const Paging& paging, QObject* context, Reply<Page<LevelCard>> reply) {
    m_connection.fetch({"my_levels", wire::withPaging(paging), RpcCall::Member},
                       wire::toPage<LevelCard, wire::toLevelCard>,
                       guarded(this, context, followingPending(m_checks, std::move(reply))));
}

void Community::myDrafts(const Paging& paging, QObject* context, Reply<Page<DraftCard>> reply) {
    m_connection.fetch({"my_drafts", wire::withPaging(paging), RpcCall::Member},
                       wire::toPage<DraftCard, wire::toDraftCard>, guarded(this, context, std::move(reply)));
}

void Community::myPlays(const Paging& paging, QObject* context, Reply<Page<RecentPlay>> reply) {
    m_connection.fetch({"my_recent_plays", wire::withPaging(paging), RpcCall::Member},
                       wire::toPage<RecentPlay, wire::toRecentPlay>,
                       guarded(this, context, followingPending(m_checks, std::move(reply))));
}

void Community::myLevelStats(const QString& id, QObject* context, Reply<LevelStats> reply) {
    m_connection.fetch({"level_stats", {{"p_level_id", id}}, RpcCall::Member}, wire::toLevelStats,
                       guarded(this, context, std::move(reply)));
}

void Community::levelBoard(const OnlineRevisionId& board, int offset, int size, QObject* context,
                           Reply<Leaderboard> reply) {
    QJsonObject arguments{{"p_level_id", board.id}};
    if (board.revision > 0)
        arguments.insert("p_revision", board.revision);
    m_connection.fetch({"level_leaderboard", withRange(offset, size, arguments)}, wire::toLeaderboard,
                       guarded(this, context, std::move(reply)));
}

void Community::globalBoard(int offset, int size, QObject* context, Reply<Leaderboard> reply) {
    m_connection.fetch({"global_leaderboard", withRange(offset, size)}, wire::toLeaderboard,
                       guarded(this, context, std::move(reply)));
}

void Community::featuredBoard(int offset, int size, QObject* context, Reply<Leaderboard> reply) {
    m_connection.fetch({"featured_leaderboard", withRange(offset, size)}, wire::toLeaderboard,
                       guarded(this, context, std::move(reply)));
}

void Community::replay(const QString& runId, QObject* context, Reply<OnlineRun> reply) {
    m_connection.fetch({"get_replay", {{"p_run_id", runId}}}, wire::toOnlineRun,
                       guarded(this, context, std::move(reply)));
}

} // namespace lc::online
