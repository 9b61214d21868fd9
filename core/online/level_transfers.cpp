#include "core/online/level_transfers.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"
#include "core/online/checks.h"
#include "core/online/upload.h"

namespace lc::online {
namespace {

LevelLink linkOf(const QString& server, LinkKind kind, const LevelCard& card) {
    return {{}, kind, server, card.author.id, card.author.username, card.id, card.revision, card.visibility};
}

RpcCall levelCall(const QString& onlineId, RpcCall::Caller caller = RpcCall::Anyone) {
    return {"get_level", {{"p_level_id", onlineId}}, caller};
}

Result<QString> keepDownload(LibraryStore& store, const AccountLink& owner, const OnlineLevel& level) {
    const Result<LinkIndex> index = store.links().index();
    if (!index)
        return index.error();
    // A built-in level, or the author's own, needs no second copy while it has the same board.
    const LevelEntry here = store.levels().entry(index->localId(owner, level.card.id)).valueOr({});
    if (here.origin != Origin::Downloaded && here.revision == revisionHash(level.level) &&
        index->board(owner.server, here.revision, here.id) == OnlineRevisionId{level.card.id, level.card.revision})
        return here.id;
    const Result<SavedLevel> saved =
        store.links().receive(linkOf(owner.server, LinkKind::Download, level.card), level.level);
    return saved ? Result(saved->id) : saved.error();
}

/// Whether the download has changed. One that is gone or cannot be read must not hold up the rest, nor one that was
/// deleted meanwhile come back.
Result<bool> updateDownload(LibraryStore& store, const LevelLink& old, const QJsonValue& response) {
    const Result<OnlineLevel> found = wire::toOnlineLevel(response);
    const LevelEntry before = store.levels().entry(old.levelId).valueOr({.isDeleted = true});
    if (!found || found->card.id != old.onlineId || before.isDeleted)
        return false;
    const Result<SavedLevel> saved =
        store.links().receive(linkOf(old.server, LinkKind::Download, found->card), found->level);
    return saved ? Result(saved->version != before.version) : saved.error();
}

} // namespace

AccountLink LevelTransfers::owner() const {
    return m_connection.account().value_or(AccountLink{.server = m_connection.serverUrl()});
}

std::optional<LevelLink> LevelTransfers::link(const QString& levelId, LinkKind kind) const {
    return m_connection.library().linkIndex().link(owner(), levelId, kind);
}

QString LevelTransfers::localId(const QString& onlineId) const {
    return m_connection.server() ? m_connection.library().linkIndex().localId(owner(), onlineId) : QString();
}

std::optional<OnlineRevisionId> LevelTransfers::boardOfHash(const QString& hash, const QString& levelId) const {
    if (!m_connection.server())
        return std::nullopt;
    return m_connection.library().linkIndex().board(m_connection.serverUrl(), hash, levelId);
}

void LevelTransfers::canPublish(const QString& levelId, QObject* context, Done done) {
    m_connection.library().read(
        this, [levelId](LibraryStore& store) { return checkPublishable(store, levelId); },
        guarded(this, context, std::move(done)));
}

void LevelTransfers::prepareUpload(const QString& levelId, LinkKind kind,
                                   const std::function<void(const Result<Upload>&)>& then) {
    const AccountLink asker = owner();
    m_connection.library().write(
        this, [asker, levelId, kind](LibraryStore& store) { return uploadOf(store, asker, levelId, kind); },
        [this, asker, then](const Result<Upload>& upload) {
            then(asker.isSameAccount(owner()) ? upload : Transport::cancelled().error());
        });
}

void LevelTransfers::publish(const QString& levelId, Visibility visibility, QObject* context,
                             Reply<OnlineRevisionId> reply) {
    reply = guarded(this, context, std::move(reply));
    prepareUpload(levelId, LinkKind::Published, [=, this](const Result<Upload>& upload) {
        if (!upload)
            return reply(upload.error());
        QJsonObject arguments{{"p_level", upload->levelJson}, {"p_replay", upload->proof}};
        if (const std::optional<LevelLink>& earlier = upload->earlier)
            arguments.insert("p_level_id", earlier->onlineId);
        if (visibility != Visibility::Public)
            arguments.insert("p_visibility", wire::fromVisibility(visibility));
        const OnResponse store = [=, this](const Response& response) {
            storePublished(*upload, visibility, response, reply);
        };
        m_connection.call({"publish_level", arguments, RpcCall::MemberNoResend, upload->requestId},
                          [this, store](const Response& response) {
                              response.code == "level_not_found" ? store(response)
                                                                 : m_checks.reviewRefusal(response, store);
                          });
    });
}

void LevelTransfers::storePublished(const Upload& upload, Visibility visibility, const Response& response,
                                    const Reply<OnlineRevisionId>& reply) {
    Library& library = m_connection.library();
    if (upload.earlier && response.code == "level_not_found") {
        const Error gone{tr("The level is no longer on the server. Publish it again to make a new one.")};
        return library.write(
            this,
            [old = *upload.earlier](LibraryStore& store) { return store.links().forget(old.server, old.onlineId); },
            [=](const Status& forgotten) { reply(forgotten ? gone : response.error()); });
    }
    LevelLink fresh = upload.link;
    fresh.onlineId = response.value["id"].toString();
    fresh.revision = response.value["revision"].toInt();
    fresh.visibility = visibility;
    if (!response || !isOnlineId(fresh.onlineId) || fresh.revision < 1)
        return reply(response ? notUnderstood() : response.error());
    library.write(
        this, [fresh, level = upload.level](LibraryStore& store) { return store.links().set(fresh, level); },
        [this, fresh, reply, isPending = response.value["pending"].toBool()](const Status& noted) {
            if (isPending && owner().userId == fresh.authorId)
                m_checks.follow(fresh.onlineId);
            if (noted)
                reply(OnlineRevisionId{fresh.onlineId, fresh.revision});
            else
                reply(Error{tr("The level is published, but the library could not note it. %1").arg(noted.message())});
        });
}

void LevelTransfers::unpublish(const QString& levelId, QObject* context, Done done) {
    if (const std::optional<LevelLink> published = link(levelId, LinkKind::Published))
        setVisibility(published->onlineId, Visibility::Private, context, std::move(done));
    else
        guarded(this, context, std::move(done))(Error{tr("Your account has not published this level.")});
}

void LevelTransfers::setVisibility(const QString& onlineId, Visibility visibility, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    const QJsonObject arguments{{"p_level_id", onlineId}, {"p_visibility", wire::fromVisibility(visibility)}};
    m_connection.perform({"set_level_visibility", arguments, RpcCall::Member}, [=, this](const Status& changed) {
        if (!changed)
            return done(changed);
        m_connection.library().write(
            this,
            [=, server = m_connection.serverUrl()](LibraryStore& store) {
                return store.links().setVisibility(server, onlineId, visibility);
            },
            done);
    });
}

void LevelTransfers::saveToAccount(const QString& levelId, QObject* context, Reply<SavedDraft> reply) {
    reply = guarded(this, context, std::move(reply));
    prepareUpload(levelId, LinkKind::Draft, [=, this](const Result<Upload>& upload) {
        if (!upload)
            return reply(upload.error());
        QJsonObject arguments{{"p_level", upload->levelJson}};
        if (const std::optional<LevelLink>& earlier = upload->earlier) {
            arguments.insert("p_draft_id", earlier->onlineId);
            arguments.insert("p_base_version", earlier->revision);
        }
        m_connection.call({"save_draft", arguments, RpcCall::MemberNoResend, upload->requestId},
                          [=, this](const Response& response) { storeDraft(*upload, response, reply); });
    });
}

void LevelTransfers::storeDraft(const Upload& upload, const Response& response, const Reply<SavedDraft>& reply) {
    LevelLink fresh = upload.link;
    fresh.onlineId = response.value["id"].toString();
    fresh.revision = response.value["version"].toInt();
    fresh.visibility = Visibility::Private;
    if (!response || !isOnlineId(fresh.onlineId))
        return reply(response ? notUnderstood() : response.error());
    const QString note = response.value["conflict"].toBool()
                             ? tr("“%1” had been changed on another computer. Your account now has both versions.")
                                   .arg(upload.level.name)
                             : QString();
    m_connection.library().write(
        this, [fresh, level = upload.level](LibraryStore& store) { return store.links().set(fresh, level); },
        [fresh, note, reply](const Status& noted) {
            if (noted)
                reply(SavedDraft{fresh.onlineId, note});
            else
                reply(Error{tr("The draft is saved, but the library could not note it. %1").arg(noted.message())});
        });
}

void LevelTransfers::deleteDraft(const QString& onlineId, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    m_connection.perform({"delete_draft", {{"p_draft_id", onlineId}}, RpcCall::Member},
                         [=, this](const Status& deleted) {
                             if (!deleted)
                                 return done(deleted);
                             m_connection.library().write(
                                 this,
                                 [=, server = m_connection.serverUrl()](LibraryStore& store) {
                                     return store.links().forget(server, onlineId);
                                 },
                                 done);
                         });
}

void LevelTransfers::receive(const LevelLink& link, const Level& level, const Reply<SavedLevel>& reply) {
    m_connection.library().write(
        this, [link, level](LibraryStore& store) { return store.links().receive(link, level); }, reply);
}

void LevelTransfers::openMine(const QString& onlineId, QObject* context, Reply<SavedLevel> reply) {
    reply = guarded(this, context, std::move(reply));
    const AccountLink asker = owner();
    m_connection.call({"get_draft", {{"p_draft_id", onlineId}}, RpcCall::Member}, [=, this](const Response& response) {
        if (response.code == "draft_not_found")
            return openPublished(onlineId, reply);
        const Result<DraftCard> draft = response ? wire::toDraftCard(response.value) : response.error();
        const std::optional<Level> level = draft.valueOr({}).preview;
        if (!level)
            return reply(draft ? notUnderstood() : draft.error());
        receive({{},
                 LinkKind::Draft,
                 asker.server,
                 asker.userId,
                 asker.username,
                 onlineId,
                 draft->version,
                 Visibility::Private},
                *level, reply);
    });
}

void LevelTransfers::openPublished(const QString& onlineId, const Reply<SavedLevel>& reply) {
    m_connection.fetch<OnlineLevel>(
        levelCall(onlineId, RpcCall::Member), wire::toOnlineLevel, [this, reply](const Result<OnlineLevel>& found) {
            if (!found || !found->isMine)
                return reply(found ? Error{tr("“%1” is not a level of your own.").arg(found->card.name)}
                                   : found.error());
            // The copy here is then newer than what the server lists, and must not be put back to that.
            const std::optional<LevelLink> here = link(localId(found->card.id), LinkKind::Published);
            if (here && here->revision == found->card.check.revision)
                return reply(SavedLevel{.id = here->levelId});
            receive(linkOf(m_connection.serverUrl(), LinkKind::Published, found->card), found->level, reply);
        });
}

void LevelTransfers::download(const QString& onlineId, QObject* context, Reply<QString> reply) {
    reply = guarded(this, context, std::move(reply));
    m_connection.fetch<OnlineLevel>(
        levelCall(onlineId), wire::toOnlineLevel,
        [this, reply](const Result<OnlineLevel>& found) { found ? keep(*found, this, reply) : reply(found.error()); });
}

void LevelTransfers::keep(const OnlineLevel& level, QObject* context, Reply<QString> reply) {
    reply = guarded(this, context, std::move(reply));
    if (!m_connection.server())
        return reply(Transport::cancelled().error());
    m_connection.library().write(
        this, [asker = owner(), level](LibraryStore& store) { return keepDownload(store, asker, level); }, reply);
}

void LevelTransfers::refreshDownloads(QObject* context, Reply<int> reply) {
    reply = guarded(this, context, std::move(reply));
    // Not from the cached state, which is empty while the library opens.
    m_connection.library().read(
        this, [](LibraryStore& store) { return store.links().index(); },
        [this, reply](const Result<LinkIndex>& index) {
            if (!index)
                return reply(index.error());
            QList<LevelLink> downloads = index->links;
            downloads.removeIf([this](const LevelLink& found) {
                return found.kind != LinkKind::Download || found.server != m_connection.serverUrl();
            });
            refreshNext(downloads, 0, reply);
        });
}

void LevelTransfers::refreshNext(QList<LevelLink> rest, int changed, const Reply<int>& reply) {
    if (rest.isEmpty())
        return reply(changed);
    const LevelLink old = rest.takeFirst();
    if (old.server != m_connection.serverUrl())
        return reply(Transport::cancelled().error());
    m_connection.call(levelCall(old.onlineId), [=, this](const Response& response) {
        if (!response && response.kind != ResponseKind::Refused)
            return reply(response.error());
        m_connection.library().write(
            this, [old, value = response.value](LibraryStore& store) { return updateDownload(store, old, value); },
            [=, this](const Result<bool>& hasChanged) {
                hasChanged ? refreshNext(rest, changed + (*hasChanged ? 1 : 0), reply) : reply(hasChanged.error());
            });
    });
}

} // namespace lc::online
