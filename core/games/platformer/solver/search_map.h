#pragma once

#include "core/games/platformer/rules_adapter.h"

namespace lc::platformer {

/// A spot, and the effort of the move between it and another place.
struct SpotEffort {
    int spot = 0;
    int effort = 0;
};

/// A level as a graph of spots, from which a search guesses how far a state is from what it wants.
class SearchMap {
public:
    static constexpr int highestEffort = 255;
    /// What lies ahead of a spot: a bit for the goal's area, and one for each collectible, which many may share.
    using Prospects = quint64;
    static constexpr Prospects goalProspect = 1;
    static constexpr Prospects prospectOf(int collectible) { return Prospects{2} << (collectible % 63); }

    virtual ~SearchMap() = default;

    virtual int spotCount() const = 0;
    /// Fills `moves` with the spots from which one move leads there.
    virtual void movesInto(int spot, std::vector<SpotEffort>& moves) const = 0;
    /// Fills `spots` with those that may stand for the state, if any. Gives a number that states in one place share.
    virtual qint64 locate(const State& state, std::vector<SpotEffort>& spots) const = 0;
    /// The spots from which the player's box might touch a thing.
    virtual std::vector<int> spotsTouching(const Box& thing) const = 0;
    /// The same for having the player's centre in an area.
    virtual std::vector<int> spotsInside(const Box& area) const = 0;
    virtual Prospects prospectsFrom(int /*spot*/) const { return ~Prospects{0}; }
    /// Whether shots or walkers change the blocks over without the player.
    virtual bool switchesByItself(const State& /*state*/) const { return false; }
};

} // namespace lc::platformer
