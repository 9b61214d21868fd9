#pragma once

#include "core/games/dungeon/rules_adapter.h"
#include "core/games/dungeon/solver/path_finder.h"

namespace lc::dungeon {

/// The tree of what a search has tried. A leg is a walk on which nothing happens, then some turns in one direction.
class SearchTree {
public:
    static constexpr int root = -1;

    /// Gives the new leg's number.
    int add(int after, const Approach& approach, int turns);
    /// Every step from the start to the end of a leg.
    QList<Direction> directionsTo(int leg, const std::shared_ptr<const Board>& board) const;

private:
    struct Leg {
        int after = root;
        int from = 0;
        Direction direction = Direction::Up;
        int turns = 0;
    };

    std::vector<Leg> m_legs;
};

/// Every side from which the hero can get at an enemy or an item with nothing happening on the way, nearest first.
std::vector<Approach> approachesOf(const Run& run, PathFinder& finder);

} // namespace lc::dungeon
