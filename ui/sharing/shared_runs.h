#pragma once

#include "core/formats/parsing/read_result.h"
#include "core/library/library.h"

namespace lc {

struct EnteredRun {
    Level level;
    Replay replay;
    QString player;
    RecordedAttempt recorded;
};

/// Replays a run that names its player, and puts it on its level's leaderboard. The level is the one that the input
/// holds, or else that of its revision among those `atHand` and in the library.
Result<EnteredRun> enterSharedRun(LibraryStore& store, const ReadContents& contents, const QList<Level>& atHand);

} // namespace lc
