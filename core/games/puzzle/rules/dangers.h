#pragma once

#include "core/games/puzzle/rules/board.h"

namespace lc::puzzle {

struct Danger {
    int cell = 0;
    /// What its next step adds to its cell; 0 for a chaser.
    int heading = 0;
    /// Where it stood before the last step.
    int previous = 0;
    Tile tile = Empty;

    /// Compares only what decides future movement: the cell and the heading.
    bool operator==(const Danger& other) const { return cell == other.cell && heading == other.heading; }
};

/// The patrols and chasers of a run.
class Dangers {
public:
    explicit Dangers(const Board& board) : Dangers(board, board.dangers()) {}
    /// Only the dangers that start on the given cells.
    Dangers(const Board& board, const std::vector<int>& starts);

    /// Steps each in reading order. `isBlocked` is asked anew for every single step, and need not know of dangers.
    /// `prey` is the hero's cell once the chasers are awake.
    template <typename IsBlocked>
    void step(const Board& board, std::optional<int> prey, IsBlocked isBlocked) {
        const auto isFree = [&](int cell) { return !isOn(cell) && !isBlocked(cell); };
        for (Danger& danger : m_dangers) {
            danger.previous = danger.cell;
            const std::array<int, 2> choices = choicesOf(board, danger, prey);
            const bool takesFirst = isFree(danger.cell + choices[0]);
            if (!takesFirst)
                danger.heading = -danger.heading;
            if (takesFirst || isFree(danger.cell + choices[1]))
                move(board, danger, choices[takesFirst ? 0 : 1]);
        }
        sortIntoReadingOrder();
    }
    /// For a board of rules 1, on which patrols depend on nothing but each other.
    void step(const Board& board);

    /// Puts these, which are in reading order, in place of all.
    void restore(const Board& board, const std::vector<Danger>& dangers);

    bool isOn(int cell) const { return m_occupied[cell] != 0; }
    bool isAnyOnPlate() const { return m_onPlates > 0; }
    /// In reading order.
    const std::vector<Danger>& all() const { return m_dangers; }
    /// What one step costs a search budget.
    std::int64_t stepCost() const;

private:
    /// The step that it tries first and the one that it tries next. 0 is its own cell, which is never free.
    static std::array<int, 2> choicesOf(const Board& board, const Danger& danger, std::optional<int> prey);
    void move(const Board& board, Danger& danger, int step);
    void sortIntoReadingOrder();

    std::vector<Danger> m_dangers;
    std::vector<std::uint8_t> m_occupied;
    int m_onPlates = 0;
};

/// Patrols whose lanes meet, on a board of rules 1. No group can affect another.
struct PatrolGroup {
    std::vector<int> starts;
    /// Every cell that one of them could stand on.
    std::vector<int> lanes;
};

/// The first and last cell of the straight run that a patrol could walk if it were alone and every door open.
std::pair<int, int> laneOf(const Board& board, int danger);
std::vector<PatrolGroup> groupDangers(const Board& board);

} // namespace lc::puzzle
