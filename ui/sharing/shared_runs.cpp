#include "ui/sharing/shared_runs.h"

namespace lc {

Result<EnteredRun> enterSharedRun(LibraryStore& store, const ReadContents& contents, const QList<Level>& atHand) {
    const SharedRun shared = contents.sharedRun.value_or(SharedRun());
    std::optional<Level> level = contents.levels.isEmpty() ? std::nullopt : std::optional(contents.levels.first());
    const QString revision = level ? revisionHash(*level) : shared.revision;
    const auto isItsLevel = [&](const QString& hash) { return !revision.isEmpty() && hash.startsWith(revision); };
    QString levelId;
    for (const LevelEntry& entry : store.levels().list().valueOr({})) {
        if (const auto stored =
                levelId.isEmpty() && isItsLevel(entry.revision) ? store.levels().load(entry.id) : Error()) {
            levelId = entry.id;
            level = stored->level;
        }
    }
    for (const Level& open : atHand) {
        if (!level && isItsLevel(revisionHash(open)))
            level = open;
    }
    if (!level) {
        return Error{QCoreApplication::translate(
            "SharedRuns", "This run was made on a level that is not in your library, or that has "
                          "been changed since. Open the page that it was played in, and paste the result again.")};
    }
    const Replay replay = contents.replayOn(*level);
    const QString player = shared.player.isEmpty() ? QCoreApplication::translate("SharedRuns", "Guest") : shared.player;
    const Result<RecordedAttempt> recorded = store.runs().recordGuest(
        {.level = *level, .levelId = levelId, .replay = replay, .usedUndo = shared.usedUndo}, player);
    return recorded ? Result(EnteredRun{*level, replay, player, *recorded}) : recorded.error();
}

} // namespace lc
