#pragma once

#include "core/level/level.h"

namespace lc {

/// A playlist's level that stands for the board of a game with its own screens, such as a maze.
struct BoardToPlay {
    QJsonObject board;
    /// Has its name and its theme.
    Level level;
    QString subtitle;
    /// A pack's texts, before the run and after the win.
    QString story;
    QString ending;
    /// Of the button that goes on after the win.
    QString nextText;
};

} // namespace lc
