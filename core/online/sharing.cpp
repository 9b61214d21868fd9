#include "core/online/sharing.h"

#include "core/formats/writing.h"
#include "core/games/games.h"
#include "core/online/api_json.h"
#include "core/online/connection.h"

namespace lc::online {
namespace {

/// A level with what shows that it can be won.
struct Publication {
    Level level;
    QJsonObject proof;
};

Result<Level> ownLevel(Library& library, const QString& levelId) {
    const Result<StoredLevel> stored = library.levels().load(levelId);
    if (!stored)
        return stored.error();
    if (stored->entry.origin != Origin::Own || stored->entry.authorId != library.profiles().current().valueOr({}).id)
        return Error{Sharing::tr("“%1” is not a level of your own.").arg(stored->entry.name)};
    return stored->level;
}

Result<Publication> publicationOf(Library& library, const QString& levelId) {
    const Result<Level> level = ownLevel(library, levelId);
    if (!level)
        return level.error();
    const Game& game = gameOf(*level);
    if (const QList<Problem> problems = game.schema->check(*level); !problems.isEmpty())
        return Error{Sharing::tr("“%1” cannot be published yet. %2").arg(level->name, problems.first().message)};

    const QString hash = revisionHash(*level);
    const Result<std::optional<StoredRun>> best = library.runs().myBest(hash);
    const Result<Revision> known = library.revisions().find(hash);
    if (!best || !known)
        return best ? known.error() : best.error();
    // The shorter of the two is the likelier to be within the server's limit.
    std::optional<Replay> proof = known->proof;
    if (const std::optional<StoredRun>& run = *best; run && (!proof || run->replay.lastTick() <= proof->lastTick()))
        proof = run->replay;
    const RunResult result = proof ? game.rules->play(*level, *proof).valueOr({}) : RunResult();
    if (!proof || !result.won())
        return Error{Sharing::tr("Win “%1” once, in a play-test if you like, before publishing it.").arg(level->name)};
    return Publication{*level, wire::fromReplay(replayJson(*proof), result)};
}

Link linkOf(const AccountLink& owner, LinkKind kind, const QString& levelId) {
    return {.levelId = levelId,
            .kind = kind,
            .server = owner.server,
            .authorId = owner.userId,
            .authorName = owner.username};
}

Link linkOf(const QString& server, LinkKind kind, const LevelCard& card) {
    return {{}, kind, server, card.author.id, card.author.username, card.id, card.revision, card.visibility};
}

Call levelCall(const QString& onlineId, Call::Caller caller = Call::Anyone) {
    return {"get_level", {{"p_level_id", onlineId}}, caller};
}

} // namespace

std::optional<Link> Sharing::link(const QString& levelId, LinkKind kind) const {
    const QString me = m_connection.account().value_or(AccountLink()).userId;
    for (const Link& found : m_connection.library().links().ofLevel(m_connection.serverUrl(), levelId).valueOr({})) {
        if (found.kind == kind && (kind == LinkKind::Download || found.authorId == me))
            return found;
    }
    return std::nullopt;
}

QString Sharing::localId(const QString& onlineId) const {
    if (!m_connection.server())
        return {};
    if (m_connection.library().levels().entry(onlineId).valueOr({}).origin == Origin::BuiltIn)
        return onlineId;
    QString download;
    for (const Link& found : m_connection.library().links().list(m_connection.serverUrl()).valueOr({})) {
        if (found.onlineId == onlineId && found.kind == LinkKind::Download)
            download = found.levelId;
        else if (found.onlineId == onlineId && found.authorId == m_connection.account().value_or(AccountLink()).userId)
            return found.levelId;
    }
    return download;
}

std::optional<OnlineBoard> Sharing::boardOfLevel(const QString& levelId) const {
    return boardOfHash(m_connection.library().levels().entry(levelId).valueOr({}).revision, levelId);
}

std::optional<OnlineBoard> Sharing::boardOfHash(const QString& hash, const QString& levelId) const {
    if (!m_connection.server())
        return std::nullopt;
    return m_connection.library().links().board(m_connection.serverUrl(), hash, levelId).valueOr({});
}

Status Sharing::canPublish(const QString& levelId) const {
    return publicationOf(m_connection.library(), levelId).status();
}

void Sharing::publish(const QString& levelId, Visibility visibility, QObject* context, Reply<OnlineBoard> reply) {
    reply = guarded(this, context, std::move(reply));
    const Result<Publication> publication = publicationOf(m_connection.library(), levelId);
    if (!publication)
        return reply(publication.error());
    const std::optional<Link> old = link(levelId, LinkKind::Published);
    QJsonObject arguments{{"p_level", wire::fromLevel(publication->level)}, {"p_replay", publication->proof}};
    if (old)
        arguments.insert("p_level_id", old->onlineId);
    if (visibility != Visibility::Public)
        arguments.insert("p_visibility", wire::fromVisibility(visibility));

    const AccountLink owner = m_connection.account().value_or(AccountLink());
    m_connection.call({"publish_level", arguments, Call::MemberOnce}, [=, this](const Answer& answer) {
        auto links = m_connection.library().links();
        if (old && answer.code == "level_not_found" && links.forget(owner.server, old->onlineId))
            return reply(Error{tr("The level is no longer on the server. Publish it again to make a new one.")});
        Link fresh = linkOf(owner, LinkKind::Published, levelId);
        fresh.onlineId = answer.value["id"].toString();
        fresh.revision = answer.value["revision"].toInt();
        fresh.visibility = visibility;
        if (!answer || !isOnlineId(fresh.onlineId) || fresh.revision < 1)
            return reply(answer ? notUnderstood() : answer.error());
        if (const Status noted = links.set(fresh, publication->level); !noted)
            return reply(
                Error{tr("The level is published, but the library could not note it. %1").arg(noted.message())});
        reply(OnlineBoard{fresh.onlineId, fresh.revision});
    });
}

void Sharing::unpublish(const QString& levelId, QObject* context, Done done) {
    if (const std::optional<Link> published = link(levelId, LinkKind::Published))
        setVisibility(published->onlineId, Visibility::Private, context, std::move(done));
    else
        guarded(this, context, std::move(done))(Error{tr("Your account has not published this level.")});
}

void Sharing::setVisibility(const QString& onlineId, Visibility visibility, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    const QJsonObject arguments{{"p_level_id", onlineId}, {"p_visibility", wire::fromVisibility(visibility)}};
    m_connection.perform({"set_level_visibility", arguments, Call::Member}, [=, this](const Status& changed) {
        done(changed ? m_connection.library().links().setVisibility(m_connection.serverUrl(), onlineId, visibility)
                     : changed);
    });
}

void Sharing::saveToAccount(const QString& levelId, QObject* context, Reply<SavedDraft> reply) {
    reply = guarded(this, context, std::move(reply));
    const Result<Level> level = ownLevel(m_connection.library(), levelId);
    if (!level)
        return reply(level.error());
    QJsonObject arguments{{"p_level", wire::fromLevel(*level)}};
    if (const std::optional<Link> old = link(levelId, LinkKind::Draft)) {
        arguments.insert("p_draft_id", old->onlineId);
        arguments.insert("p_base_version", old->revision);
    }

    const AccountLink owner = m_connection.account().value_or(AccountLink());
    m_connection.call({"save_draft", arguments, Call::MemberOnce}, [=, this](const Answer& answer) {
        Link fresh = linkOf(owner, LinkKind::Draft, levelId);
        fresh.onlineId = answer.value["id"].toString();
        fresh.revision = answer.value["version"].toInt();
        fresh.visibility = Visibility::Private;
        if (!answer || !isOnlineId(fresh.onlineId))
            return reply(answer ? notUnderstood() : answer.error());
        if (const Status noted = m_connection.library().links().set(fresh, *level); !noted)
            return reply(Error{tr("The draft is saved, but the library could not note it. %1").arg(noted.message())});
        const QString note =
            tr("“%1” had been changed on another computer. Your account now has both versions.").arg(level->name);
        reply(SavedDraft{fresh.onlineId, fresh.revision, answer.value["conflict"].toBool() ? note : QString()});
    });
}

void Sharing::deleteDraft(const QString& onlineId, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    m_connection.perform({"delete_draft", {{"p_draft_id", onlineId}}, Call::Member}, [=, this](const Status& deleted) {
        done(deleted ? m_connection.library().links().forget(m_connection.serverUrl(), onlineId) : deleted);
    });
}

void Sharing::openMine(const QString& onlineId, QObject* context, Reply<SavedLevel> reply) {
    reply = guarded(this, context, std::move(reply));
    const AccountLink owner = m_connection.account().value_or(AccountLink());
    m_connection.call({"get_draft", {{"p_draft_id", onlineId}}, Call::Member}, [=, this](const Answer& answer) {
        if (answer.code == "draft_not_found")
            return openPublished(onlineId, reply);
        const Result<DraftCard> draft = answer ? wire::toDraftCard(answer.value) : answer.error();
        const std::optional<Level> level = draft.valueOr({}).preview;
        if (!level)
            return reply(draft ? notUnderstood() : draft.error());
        Link fresh = linkOf(owner, LinkKind::Draft, {});
        fresh.onlineId = onlineId;
        fresh.revision = draft->version;
        fresh.visibility = Visibility::Private;
        reply(m_connection.library().links().receive(fresh, *level));
    });
}

void Sharing::openPublished(const QString& onlineId, const Reply<SavedLevel>& reply) {
    m_connection.fetch<OnlineLevel>(
        levelCall(onlineId, Call::Member), wire::toOnlineLevel, [this, reply](const Result<OnlineLevel>& found) {
            if (!found || !found->isMine)
                return reply(found ? Error{tr("“%1” is not a level of your own.").arg(found->card.name)}
                                   : found.error());
            reply(m_connection.library().links().receive(
                linkOf(m_connection.serverUrl(), LinkKind::Published, found->card), found->level));
        });
}

void Sharing::download(const QString& onlineId, QObject* context, Reply<QString> reply) {
    reply = guarded(this, context, std::move(reply));
    m_connection.fetch<OnlineLevel>(
        levelCall(onlineId), wire::toOnlineLevel,
        [this, reply](const Result<OnlineLevel>& found) { reply(found ? keep(*found) : found.error()); });
}

Result<QString> Sharing::keep(const OnlineLevel& level) {
    if (!m_connection.server())
        return Transport::cancelled().error();
    // A built-in level, or the author's own, needs no second copy while it has the same board.
    const LevelEntry here = m_connection.library().levels().entry(localId(level.card.id)).valueOr({});
    if (here.origin != Origin::Downloaded && here.revision == revisionHash(level.level) &&
        boardOfHash(here.revision, here.id) == OnlineBoard{level.card.id, level.card.revision})
        return here.id;
    const Result<SavedLevel> saved = m_connection.library().links().receive(
        linkOf(m_connection.serverUrl(), LinkKind::Download, level.card), level.level);
    return saved ? Result(saved->id) : saved.error();
}

void Sharing::refreshDownloads(QObject* context, Reply<int> reply) {
    reply = guarded(this, context, std::move(reply));
    Result<QList<Link>> links = m_connection.library().links().list(m_connection.serverUrl());
    if (!links)
        return reply(links.error());
    links->removeIf([](const Link& found) { return found.kind != LinkKind::Download; });
    refreshNext(*links, 0, reply);
}

void Sharing::refreshNext(QList<Link> rest, int changed, const Reply<int>& reply) {
    if (rest.isEmpty())
        return reply(changed);
    const Link old = rest.takeFirst();
    m_connection.call(levelCall(old.onlineId), [=, this](const Answer& answer) {
        if (!answer && answer.verdict != Verdict::Refused)
            return reply(answer.error());
        // One that is gone or cannot be read must not hold up the rest, nor one that was deleted meanwhile come back.
        Library& library = m_connection.library();
        const Result<OnlineLevel> found = wire::toOnlineLevel(answer.value);
        const LevelEntry before = library.levels().entry(old.levelId).valueOr({.isDeleted = true});
        if (!found || found->card.id != old.onlineId || before.isDeleted)
            return refreshNext(rest, changed, reply);
        const Result<SavedLevel> saved =
            library.links().receive(linkOf(old.server, LinkKind::Download, found->card), found->level);
        if (!saved)
            return reply(saved.error());
        refreshNext(rest, changed + (saved->version != before.version ? 1 : 0), reply);
    });
}

} // namespace lc::online
