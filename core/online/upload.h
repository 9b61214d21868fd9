#pragma once

#include "core/library/library_store.h"

/// Gathers from the library what is needed to send a level. Runs on the library's thread. Private to core/online.
namespace lc::online {

struct Upload {
    Level level;
    QJsonObject levelJson;
    /// For publishing: a replay that wins.
    QJsonObject proof;
    /// The link that the level will have, but for what the server answers.
    LevelLink link;
    /// The link that it has, if it was sent before.
    std::optional<LevelLink> earlier;
    /// Empty for an update of a published level, which creates nothing.
    QString requestId;
};

/// Says why the level cannot be published, if it cannot.
Status checkPublishable(LibraryStore& store, const QString& levelId);
/// `kind` is Published or Draft.
Result<Upload> uploadOf(LibraryStore& store, const AccountLink& owner, const QString& levelId, LinkKind kind);

} // namespace lc::online
