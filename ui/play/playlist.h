#pragma once

#include "core/level/pack.h"
#include "core/level/replay.h"

namespace lc {

/// Someone else's run, to race as the ghost.
struct Rival {
    QString name;
    Replay replay;
};

/// A level to play: one that is given, or one that is read from the library when its turn comes.
struct PlaylistEntry {
    QString levelId;
    std::optional<Level> level;
    std::optional<Rival> rival;
    /// In place of the id: the board of a saved game, whose level need not be in the library.
    QString savedRevision;
};

struct Playlist {
    QList<PlaylistEntry> levels;
    /// Empty unless the levels are a pack.
    QString packName;
    bool isPlayTest = false;
    /// Where in `levels` to begin.
    int first = 0;
    /// A pack's theme, texts and ending.
    PackDetails details;

    static Playlist ofIds(const QStringList& levelIds, const QString& packName = {}, const PackDetails& details = {});
};

} // namespace lc
