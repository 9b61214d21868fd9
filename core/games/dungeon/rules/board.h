#pragma once

#include "core/games/dungeon/rules/balance.h"
#include "core/level/level.h"

#include <QCoreApplication>

#include <array>
#include <vector>

namespace lc::dungeon {

/// The numbers are stored in share codes and revision hashes.
enum Piece : Tile {
    Empty,
    Wall,
    Door,
    Start,
    Monster1,
    Monster2,
    Monster3,
    Boss,
    Potion,
    Weapon,
    Armour,
    /// In no level: what a Sight has not revealed.
    Unseen = 255,
};

constexpr bool isEnemy(Tile tile) {
    return tile >= Monster1 && tile <= Boss;
}
constexpr bool isGear(Tile tile) {
    return tile == Weapon || tile == Armour;
}
/// An enemy or an item.
constexpr bool isThing(Tile tile) {
    return tile >= Monster1 && tile <= Armour;
}
constexpr const EnemyStats& breedOf(Tile enemy) {
    return balance::breeds.at(enemy - Monster1);
}

enum class Direction { Up, Down, Left, Right };
inline constexpr std::array allWays{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr QPoint offsetOf(Direction way) {
    return std::array{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}.at(static_cast<size_t>(way));
}

/// The pace at which a replay shows turns, and at which a held key or a click walks.
constexpr int turnsPerSecond = 12;
constexpr auto modeId = "dungeon";
constexpr auto seedKey = "seed";

quint32 seedOf(const Level& level);

struct DungeonText {
    Q_DECLARE_TR_FUNCTIONS(Dungeon)
};

/// A level laid out for the rules. Cells are numbered in reading order inside a ring of wall, so that a neighbour
/// is an addition and never out of range. The start is plain floor here.
class Board {
public:
    /// A run needs the grid to have a start.
    Board(const Grid& grid, quint32 seed);
    explicit Board(const Level& level) : Board(level.grid, seedOf(level)) {}

    QRect rect() const { return m_rect; }
    int cellCount() const { return static_cast<int>(m_tiles.size()); }
    int cellOf(QPoint point) const { return (point.y() + 1) * m_stride + point.x() + 1; }
    QPoint pointOf(int cell) const { return {cell % m_stride - 1, cell / m_stride - 1}; }
    /// What to add to a cell, in the order of Way.
    std::array<int, 4> strides() const { return {-m_stride, m_stride, -1, 1}; }
    int beside(int cell, Direction way) const { return cell + strides().at(static_cast<size_t>(way)); }

    Tile tileAt(int cell) const { return m_tiles[cell]; }
    int start() const { return m_start; }
    quint32 seed() const { return m_seed; }
    /// The cells of the enemies and items, in reading order.
    const std::vector<int>& things() const { return m_things; }
    /// The place in `things` of what a cell holds.
    int thingAt(int cell) const { return m_thingAt[cell]; }

private:
    QRect m_rect;
    int m_stride;
    int m_start = 0;
    quint32 m_seed;
    std::vector<Tile> m_tiles;
    std::vector<int> m_things;
    std::vector<int> m_thingAt;
};

} // namespace lc::dungeon
