#pragma once

#include "core/engine/plain_grid.h"
#include "core/engine/plain_value.h"

namespace lc {

/// The numbers are stored in share codes.
enum class Difficulty { Easy = 0, Medium = 1, Hard = 2, Custom = 3 };
constexpr std::array<Difficulty, 4> allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                                    Difficulty::Custom};
/// The names in files, in the order of Difficulty.
constexpr std::array<const char*, 4> difficultyIds{"easy", "medium", "hard", "custom"};

/// All that a game's rules read of a level.
struct PlainLevel {
    PlainGrid grid;
    Difficulty difficulty = Difficulty::Custom;
    /// An object that holds the game's own keys of the level file.
    PlainValue keys;
};

} // namespace lc
