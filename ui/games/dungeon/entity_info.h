#pragma once

#include "ui/games/dungeon/run_text.h"

namespace lc::dungeon {

/// What the player is told about an enemy, an item or a piece.
struct EntityInfo {
    QPoint cell;
    QString sprite;
    QString title;
    QList<LogMessage> lines;
    /// The same in one line, for the prompt and so for screen readers.
    QString summary;
};

/// Nothing unless one has been seen there.
std::optional<EntityInfo> entityInfoOf(const Run& run, const KnownMap& known, QPoint cell);

} // namespace lc::dungeon
