#pragma once

#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

/// The tree of what a search has tried. A leg is some steps after another leg.
class SearchTree {
public:
    static constexpr int root = -1;

    /// Gives the new leg's number.
    int add(int after, const QList<Direction>& directions);
    /// Every step from the search's start to the end of a leg.
    QList<Direction> directionsTo(int leg) const;

private:
    struct Leg {
        int after = root;
        /// In `m_steps`.
        size_t begin = 0;
        size_t end = 0;
    };

    std::vector<Leg> m_legs;
    std::vector<std::uint8_t> m_steps;
};

} // namespace lc::dungeon
