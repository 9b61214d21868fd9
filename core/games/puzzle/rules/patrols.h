#pragma once

#include "core/games/puzzle/rules/board.h"

namespace lc::puzzle {

struct Danger {
    int cell = 0;
    int heading = 0;
    /// Where it stood before the last step.
    int previous = 0;
    Tile tile = Empty;

    /// Compares only what decides future movement: the cell and the heading.
    bool operator==(const Danger& other) const { return cell == other.cell && heading == other.heading; }
};

/// Moving dangers. They ignore the player, so their motion depends on the board alone.
class Patrols {
public:
    explicit Patrols(const Board& board) : Patrols(board, board.dangers()) {}
    /// Only the dangers that start on the given cells.
    Patrols(const Board& board, const std::vector<int>& starts);

    /// Over the tiles as they are now.
    void step(const PaddedGrid& tiles);

    bool isOn(int cell) const { return m_occupied[cell] != 0; }
    /// In reading order.
    const std::vector<Danger>& dangers() const { return m_dangers; }
    /// What one step costs a search budget.
    std::int64_t stepCost() const;

private:
    void sortIntoReadingOrder();

    std::vector<Danger> m_dangers;
    std::vector<std::uint8_t> m_occupied;
};

/// Dangers whose lanes meet. No group can affect another.
struct PatrolGroup {
    std::vector<int> starts;
    /// Every cell that one of them could stand on.
    std::vector<int> lanes;
};

/// The first and last cell of the straight run that a danger could patrol if it were alone.
std::pair<int, int> laneOf(const Board& board, int danger);
std::vector<PatrolGroup> groupDangers(const Board& board);

} // namespace lc::puzzle
