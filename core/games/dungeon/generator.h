#pragma once

#include "core/level/game.h"

namespace lc::dungeon {

constexpr int usualSide = 100;
constexpr int smallestGeneratedSide = 24;

/// A dungeon with the replay that wins it.
struct GeneratedDungeon {
    Level level;
    Replay proof;
};

/// The size that a request asks for, if a dungeon can be made in it.
Result<QSize> generatedSizeOf(const GeneratorRequest& request);
/// How many times its usual monsters and potions a board of that size has.
int contentsScale(QSize size);

/// Generator 1. A custom difficulty gets the contents of medium.
Result<GeneratedDungeon> generateDungeon(const GeneratorRequest& request, const Cancellation& cancellation = {});

} // namespace lc::dungeon
