#pragma once

#include "core/engine/plain_level.h"

namespace lc::puzzle {

/// A winning score and the parts that it is made of.
struct Score {
    static constexpr int base = 1000;
    static constexpr int perCoin = 100;
    static constexpr int perTarget = 500;
    static constexpr int perMove = 5;
    static constexpr int perSecond = 2;

    int coins = 0;
    int moves = 0;
    int seconds = 0;
    Difficulty difficulty = Difficulty::Custom;
    int previewSeconds = 10;
    int targets = 0;

    int difficultyPercent() const {
        constexpr std::array percents{100, 125, 150, 100};
        return percents.at(static_cast<size_t>(difficulty));
    }
    int previewPercent() const {
        constexpr std::array percents{200, 160, 140, 130, 125, 120, 115, 110, 105, 100};
        return percents.at(static_cast<size_t>(previewSeconds - 1));
    }
    /// May be negative.
    int merit() const { return base + perCoin * coins + perTarget * targets - perMove * moves - perSecond * seconds; }
    int total() const {
        return static_cast<int>(std::int64_t{std::max(0, merit())} * difficultyPercent() * previewPercent() / 10'000);
    }
};

} // namespace lc::puzzle
