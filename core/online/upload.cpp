#include "core/online/upload.h"

#include "core/formats/writing.h"
#include "core/games/games.h"
#include "core/online/api_json.h"
#include "core/online/level_transfers.h"

namespace lc::online {
namespace {

Result<Level> ownLevel(LibraryStore& store, const QString& levelId) {
    const Result<StoredLevel> stored = store.levels().load(levelId);
    if (!stored)
        return stored.error();
    if (stored->entry.origin != Origin::Own || stored->entry.authorId != store.profiles().current().valueOr({}).id)
        return Error{LevelTransfers::tr("“%1” is not a level of your own.").arg(stored->entry.name)};
    return stored->level;
}

Result<QJsonObject> proofOf(LibraryStore& store, const Level& level) {
    const Game& game = gameOf(level);
    if (const QList<Problem> problems = game.schema->check(level); !problems.isEmpty())
        return Error{LevelTransfers::tr("“%1” cannot be published yet. %2").arg(level.name, problems.first().message)};

    const QString hash = revisionHash(level);
    const Result<std::optional<StoredRun>> best = store.runs().myBest(hash);
    const Result<RevisionAnalysis> known = store.revisions().find(hash);
    if (!best || !known)
        return best ? known.error() : best.error();
    // The shorter of the two is the likelier to be within the server's limit.
    std::optional<Replay> proof = known->proof;
    if (const std::optional<StoredRun>& run = *best; run && (!proof || run->replay.lastTick() <= proof->lastTick()))
        proof = run->replay;
    const RunResult result = proof ? game.rules->play(level, *proof).valueOr({}) : RunResult();
    if (!proof || !result.won())
        return Error{
            LevelTransfers::tr("Win “%1” once, in a play-test if you like, before publishing it.").arg(level.name)};
    return wire::fromReplay(replayJson(*proof));
}

} // namespace

Status checkPublishable(LibraryStore& store, const QString& levelId) {
    const Result<Level> level = ownLevel(store, levelId);
    return level ? proofOf(store, *level).status() : level.error();
}

Result<Upload> uploadOf(LibraryStore& store, const AccountLink& owner, const QString& levelId, LinkKind kind) {
    const Result<Level> level = ownLevel(store, levelId);
    if (!level)
        return level.error();
    const Result<QJsonObject> proof = kind == LinkKind::Published ? proofOf(store, *level) : QJsonObject();
    const Result<std::optional<LevelLink>> earlier = proof ? store.links().find(owner, levelId, kind) : proof.error();
    if (!earlier)
        return earlier.error();
    const bool mayCreate = !owner.userId.isEmpty() && (kind == LinkKind::Draft || !*earlier);
    const Result<QString> requestId = mayCreate ? store.links().requestId(owner, levelId, kind) : QString();
    if (!requestId)
        return requestId.error();
    return Upload{.level = *level,
                  .levelJson = wire::fromLevel(*level),
                  .proof = *proof,
                  .link = {levelId, kind, owner.server, owner.userId, owner.username},
                  .earlier = *earlier,
                  .requestId = *requestId};
}

} // namespace lc::online
