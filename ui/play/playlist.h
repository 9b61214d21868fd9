#pragma once

#include "core/level/level.h"
#include "core/level/replay.h"

namespace lc {

/// Someone else's run, to race as the ghost.
struct Rival {
    QString name;
    Replay replay;
};

/// A level to play: one in the library, which is read when its turn comes, or one that is given.
struct Playable {
    QString levelId;
    std::optional<Level> level;
    std::optional<Rival> rival;
};

struct Playlist {
    QList<Playable> levels;
    /// Empty unless the levels are a pack.
    QString packName;
    bool isPlayTest = false;
    /// Where in `levels` to begin.
    int first = 0;

    static Playlist ofIds(const QStringList& levelIds, const QString& packName = {});
};

} // namespace lc
