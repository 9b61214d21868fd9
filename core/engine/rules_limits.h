#pragma once

/// What the rules accept. docs/formats.md lists the same numbers.
namespace lc::limits {

constexpr int minBoardSide = 3;
constexpr int maxBoardSide = 512;
constexpr int maxNesting = 64;
constexpr int maxMovingThings = 10'000;
constexpr int maxReplaySeconds = 2 * 60 * 60;

} // namespace lc::limits
