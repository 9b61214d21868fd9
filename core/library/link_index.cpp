#include "core/library/link_index.h"

namespace lc {

std::optional<LevelLink> LinkIndex::link(const AccountLink& account, const QString& levelId, LinkKind kind) const {
    for (const LevelLink& found : links) {
        if (found.server == account.server && found.levelId == levelId && found.kind == kind &&
            (kind == LinkKind::Download || found.authorId == account.userId))
            return found;
    }
    return std::nullopt;
}

QString LinkIndex::localId(const AccountLink& account, const QString& onlineId) const {
    const auto isBuiltIn = [&](const Board& board) { return board.server.isEmpty() && board.levelId == onlineId; };
    if (std::ranges::any_of(boards, isBuiltIn))
        return onlineId;
    QString download;
    for (const LevelLink& found : links) {
        if (found.server != account.server || found.onlineId != onlineId)
            continue;
        if (found.kind == LinkKind::Download)
            download = found.levelId;
        else if (found.authorId == account.userId)
            return found.levelId;
    }
    return download;
}

std::optional<OnlineRevisionId> LinkIndex::board(const QString& server, const QString& hash,
                                                 const QString& levelId) const {
    std::optional<OnlineRevisionId> first;
    for (const Board& found : boards) {
        if (found.hash != hash || (!found.server.isEmpty() && found.server != server))
            continue;
        if (found.levelId == levelId)
            return found.online;
        if (!first)
            first = found.online;
    }
    return first;
}

} // namespace lc
