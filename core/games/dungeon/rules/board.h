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
    int rulesVersion() const { return m_rulesVersion; }
    int start() const { return m_start; }
    std::uint32_t seed() const { return m_seed; }
    /// The cells of the things, and the first cell of each locked door, in reading order.
    const std::vector<int>& things() const { return m_things; }
    /// The place in `things` of what a cell holds, or -1. The tiles of one door share theirs.
    int thingAt(int cell) const { return m_thingAt[cell]; }
    /// In reading order. The first two are a pair, and the next two, and so on.
    const std::vector<int>& portals() const { return m_portals; }
    /// Where a portal leads. An odd last one leads to itself.
    int partnerOf(int portal) const;
    /// The weapon or armour in a chest, which follows from the seed and the chest's place.
    Tile lootOf(int chest) const;

private:
    void addDoor(int first);

    int m_rulesVersion;
    int m_start = 0;
    std::uint32_t m_seed;
    std::vector<int> m_things;
    std::vector<int> m_thingAt;
    std::vector<int> m_portals;
};

} // namespace lc::dungeon
