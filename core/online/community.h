#pragma once

#include "core/online/checks.h"
#include "core/online/reply.h"

namespace lc::online {

class ApiClient;

/// Other people's levels, comments and scores, and the account's own lists. Every id here is the server's. Reading
/// works signed out too, except where the name says "my".
class Community : public QObject {
    Q_OBJECT

public:
    /// What it finds pending among the account's levels and runs, it has `checks` follow.
    Community(ApiClient& connection, Checks& checks) : m_connection(connection), m_checks(checks) {}

    /// Public levels, without the built-in ones and those of blocked players.
    void browse(const LevelQuery& search, const Paging& paging, QObject* context, Reply<Page<LevelCard>> reply);
    void level(const QString& id, QObject* context, Reply<OnlineLevel> reply);
    /// 1 to 5 stars; 0 takes the rating back.
    void rate(const QString& id, int stars, QObject* context, Reply<Rating> reply);

    /// Newest first.
    void comments(const QString& id, const Paging& paging, QObject* context, Reply<Page<Comment>> reply);
    /// After a failure, the same text can be sent again without being posted twice.
    void addComment(const QString& id, const QString& body, QObject* context, Reply<Comment> reply);
    void deleteComment(qint64 commentId, QObject* context, Done done);

    void reportLevel(const QString& id, const QString& reason, QObject* context, Done done);
    void reportComment(qint64 commentId, const QString& reason, QObject* context, Done done);
    void block(const QString& playerId, QObject* context, Done done);
    void unblock(const QString& playerId, QObject* context, Done done);
    void myBlocks(const Paging& paging, QObject* context, Reply<Page<Player>> reply);

    /// Unpublished and hidden ones too. `LevelTransfers` changes them, and opens them here.
    void myLevels(const Paging& paging, QObject* context, Reply<Page<LevelCard>> reply);
    void myDrafts(const Paging& paging, QObject* context, Reply<Page<DraftCard>> reply);
    void myPlays(const Paging& paging, QObject* context, Reply<Page<RecentPlay>> reply);
    void myLevelStats(const QString& id, QObject* context, Reply<LevelStats> reply);

    /// A revision of 0 is the level's present one.
    void levelBoard(const OnlineRevisionId& board, int offset, int size, QObject* context, Reply<Leaderboard> reply);
    void globalBoard(int offset, int size, QObject* context, Reply<Leaderboard> reply);
    void featuredBoard(int offset, int size, QObject* context, Reply<Leaderboard> reply);
    /// An entry's run, to watch or race. An error if it does not win with the score that the server gives for it.
    void replay(const QString& runId, QObject* context, Reply<OnlineRun> reply);

private:
    ApiClient& m_connection;
    Checks& m_checks;
    /// The request ids of comments that the server may have, by server, account, level and text.
    QHash<QStringList, QString> m_unansweredComments;
};

} // namespace lc::online
