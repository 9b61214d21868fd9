#pragma once

#include "core/engine/plain_level.h"
#include "core/engine/rules_error.h"
#include "core/games/dungeon/rules/tiles.h"

namespace lc::dungeon {

enum class Direction { Up, Down, Left, Right };
inline constexpr std::array allDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr Point offsetOf(Direction direction) {
    return std::array{Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0)}.at(static_cast<size_t>(direction));
}

/// The pace at which a replay shows turns, and at which a held key or a click walks.
constexpr int turnsPerSecond = 12;
constexpr auto modeId = "dungeon";
constexpr auto seedKey = "seed";

/// Refuses a level that no reader has checked, unless a run of it can start.
std::optional<RulesError> checkPlainLevel(const PlainLevel& level);

/// A level laid out for the rules, inside a ring of wall. The start is plain floor here.
class Board : public PaddedGrid {
public:
    /// A run needs the grid to have a start.
    Board(const PlainGrid& grid, std::uint32_t seed);
    explicit Board(const PlainLevel& level)
        : Board(level.grid, static_cast<std::uint32_t>(level.keys[seedKey].integerOr(0))) {}

    int beside(int cell, Direction direction) const { return cell + sides()[static_cast<std::size_t>(direction)]; }
    int rulesVersion() const { return rulesNeededBy(tileTable, tiles()); }
    int start() const { return m_start; }
    std::uint32_t seed() const { return m_seed; }
    /// The cells of the enemies and items, in reading order.
    const std::vector<int>& things() const { return m_things; }
    /// The place in `things` of what a cell holds.
    int thingAt(int cell) const { return m_thingAt[cell]; }

private:
    int m_start = 0;
    std::uint32_t m_seed;
    std::vector<int> m_things;
    std::vector<int> m_thingAt;
};

} // namespace lc::dungeon
