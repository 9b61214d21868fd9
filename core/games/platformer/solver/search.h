#pragma once

#include "core/engine/budget.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/solver/search_map.h"

namespace lc::platformer {

/// The parameters of one search.
struct SearchStrategy {
    /// How long keys are held before the next choice.
    int holdTicks = 6;
    /// Heuristic weight: ticks per spot of distance. Less gives a quicker run and a longer search.
    int distanceWeight = 60;
    /// The percentage of the ground gained in the air that does not count until the player lands.
    int airDiscount = 0;
    /// What each earlier visit to a spot adds to its distance, in hundredths.
    int revisitPenalty = 50;
    /// How many states may be tried without getting further, before the search gives up.
    qint64 maxIdleStates = 0;
    /// For each collectible: 0 to ignore it. Those with the highest number are gone for first.
    std::vector<int> urgency;
    /// No run is followed past it.
    int lastTick = 0;
    /// Whether a run may die and go on from a checkpoint.
    bool mayDie = false;
};

/// A state, and the inputs that led to it.
struct SearchStart {
    State state;
    Replay replay;
};

struct Win {
    Replay replay;
    int merit = 0;
    int tick = 0;
    int deaths = 0;

    bool beats(const Win& other) const {
        return std::tuple(deaths, -merit, tick) < std::tuple(other.deaths, -other.merit, other.tick);
    }
};

struct SearchResult {
    std::optional<Win> win;
    /// Whether the win has everything that was wanted.
    bool isComplete = false;
    /// What the run that got furthest had collected.
    BitSet furthest;
    /// What any run collected.
    BitSet touched;
};

/// Best-first search on the real rules: first by what is left to collect, then by distance, time and how often visited
/// a spot is. It merges states that are nearly the same, so finding nothing proves nothing.
SearchResult search(const CompiledLevel& compiled, const SearchStart& start, const SearchMap& map,
                    const SearchStrategy& strategy, Budget& budget);

} // namespace lc::platformer
