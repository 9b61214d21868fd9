#pragma once

#include "core/library/level_links.h"

namespace lc {

/// A copy of what `LevelLinks` knows, small enough to keep in memory.
struct LinkIndex {
    /// A board that has a leaderboard on a server.
    struct Board {
        /// Empty for a built-in level, which every server has.
        QString server;
        QString hash;
        QString levelId;
        OnlineRevisionId online;
    };

    /// Those of levels that are not deleted.
    QList<LevelLink> links;
    /// Where several have the same hash, the one to prefer comes first.
    QList<Board> boards;

    /// A published level or a draft counts only if it is that account's.
    std::optional<LevelLink> link(const AccountLink& account, const QString& levelId, LinkKind kind) const;
    /// The local level for an online one: a built-in level, the account's own or a download. Empty if there is none.
    QString localId(const AccountLink& account, const QString& onlineId) const;
    /// Finds a board by its `revisionHash`, at earlier online revisions too. Where several online levels have it,
    /// `levelId` decides.
    std::optional<OnlineRevisionId> board(const QString& server, const QString& hash,
                                          const QString& levelId = {}) const;
};

} // namespace lc
