#pragma once

#include "core/level/level.h"

#include <QCoreApplication>

#include <array>
#include <vector>

namespace lc::puzzle {

/// The numbers are stored in share codes and revision hashes.
enum Piece : Tile {
    Empty,
    Wall,
    Coin,
    Bomb,
    Vent,
    Start,
    Exit,
    EnemyHorizontal,
    EnemyVertical,
    SawHorizontal,
    SawVertical,
    FireHorizontal,
    FireVertical,
};

constexpr bool isDanger(Tile tile) {
    return tile >= EnemyHorizontal;
}
constexpr bool isHorizontal(Tile danger) {
    return (danger - EnemyHorizontal) % 2 == 0;
}

constexpr int ticksPerSecond = 20;
/// Dangers step on every multiple of this. A *phase* is the ticks from one step up to the next.
constexpr int ticksPerPhase = 9;
/// Ticks between inputs at a person's pace, five moves a second.
constexpr int humanPace = 4;
constexpr int lastPossibleTick = 2 * 60 * 60 * ticksPerSecond;
constexpr auto previewKey = "bombPreviewSeconds";

int previewSeconds(const Level& level);

struct PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(Puzzle)
};

/// A level laid out for the rules. Cells are numbered in reading order inside a ring of wall, so that a neighbour
/// is an addition and never out of range.
class Board {
public:
    explicit Board(const Level& level);

    int cellCount() const { return static_cast<int>(m_tiles.size()); }
    int cellOf(QPoint point) const { return (point.y() + 1) * m_stride + point.x() + 1; }
    QPoint pointOf(int cell) const { return {cell % m_stride - 1, cell / m_stride - 1}; }
    bool contains(QPoint point) const { return m_rect.contains(point); }
    /// What to add to a cell to go up, down, left and right.
    std::array<int, 4> sides() const { return {-m_stride, m_stride, -1, 1}; }

    Tile at(int cell) const { return m_tiles[cell]; }
    /// Neither wall nor bomb.
    bool isWalkable(int cell) const { return at(cell) != Wall && at(cell) != Bomb; }
    bool stopsDangers(int cell) const { return !isWalkable(cell) || at(cell) == Exit; }

    /// The first start in reading order, or -1.
    int start() const { return m_start; }
    const std::vector<int>& exits() const { return m_exits; }
    const std::vector<int>& coins() const { return m_coins; }
    const std::vector<int>& vents() const { return m_vents; }
    /// Where the dangers stand at tick 0.
    const std::vector<int>& dangers() const { return m_dangers; }
    int headingOf(int danger) const { return isHorizontal(at(danger)) ? 1 : m_stride; }

    Difficulty difficulty() const { return m_difficulty; }
    int preview() const { return m_preview; }
    int firstInputTick() const { return m_preview * ticksPerSecond; }

private:
    QRect m_rect;
    int m_stride;
    std::vector<Tile> m_tiles;
    int m_start = -1;
    std::vector<int> m_exits;
    std::vector<int> m_coins;
    std::vector<int> m_vents;
    std::vector<int> m_dangers;
    Difficulty m_difficulty;
    int m_preview;
};

} // namespace lc::puzzle
