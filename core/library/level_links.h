#pragma once

#include "core/library/account_links.h"
#include "core/library/levels.h"

namespace lc {

class Transaction;
struct LinkIndex;

/// What a local level is to an online one. The numbers are stored.
enum class LinkKind { Published = 0, Draft = 1, Download = 2 };

/// Who can reach an online level. The numbers are stored.
enum class Visibility { Public = 0, Unlisted = 1, Private = 2 };

/// A local level's counterpart on a server.
struct LevelLink {
    QString levelId;
    LinkKind kind = LinkKind::Published;
    QString server;
    /// The account that owns the online level.
    QString authorId;
    QString authorName;
    QString onlineId;
    /// The online revision, or a draft's version.
    int revision = 0;
    Visibility visibility = Visibility::Public;
    /// The local level is no longer what was sent or fetched. Worked out on reading.
    bool isEdited = false;

    bool operator==(const LevelLink&) const = default;
};

/// The server's level id and revision, which identify a leaderboard.
struct OnlineRevisionId {
    QString id;
    int revision = 0;

    bool operator==(const OnlineRevisionId&) const = default;
};

/// Which local levels are which online ones.
class LevelLinks {
    Q_DECLARE_TR_FUNCTIONS(LevelLinks)

public:
    /// Built-in levels have their own ids online, at this revision.
    static constexpr int builtInRevision = 1;

    LevelLinks(Database& database, const Profiles& profiles) : m_database(database), m_profiles(profiles) {}

    Result<LinkIndex> index() const;
    /// Of a deleted level too.
    Result<std::optional<LevelLink>> find(const AccountLink& account, const QString& levelId, LinkKind kind) const;

    /// The id by which the server knows a repeat of a call that sends this level. It stays the same until `set`.
    Result<QString> requestId(const AccountLink& account, const QString& levelId, LinkKind kind);
    /// Notes that the server now holds `sent` for the local level.
    Status set(const LevelLink& link, const Level& sent);
    /// Stores a level that came from the server, in the place of its local copy if it has one. A copy with edits of
    /// its own is never overwritten: if the server's has changed too, both are kept. `link.levelId` is not read.
    Result<SavedLevel> receive(const LevelLink& link, const Level& level);
    /// Runs on a private level are not queued.
    Status setVisibility(const QString& server, const QString& onlineId, Visibility visibility);
    /// For an online level that is gone. The local one stays.
    Status forget(const QString& server, const QString& onlineId);

    /// For the other parts of the library.
    /// Only the boards are filled in: those with that hash, or all.
    static LinkIndex selectBoards(Transaction& sql, const std::optional<QString>& hash = {});

private:
    Database& m_database;
    const Profiles& m_profiles;
};

} // namespace lc
