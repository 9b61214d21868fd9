#pragma once

#include "core/games/platformer/solver/search_map.h"

namespace lc::platformer {

/// Of what moves nearby, summed so that the order does not matter.
struct Phases {
    /// Tells states apart, so that waiting leads somewhere.
    quint64 fine = 0;
    /// Makes a spot fresh again when a platform or something to bounce on comes by, and while the player waits for one.
    quint64 coarse = 0;
};

/// Which states a search takes for one.
class Similarity {
public:
    /// The longer keys are held, the more is merged.
    Similarity(const CompiledLevel& compiled, const SearchMap& map, int holdTicks, bool mayDie)
        : m_compiled(compiled), m_map(map), m_holdTicks(holdTicks), m_mayDie(mayDie) {}

    Phases phasesAround(const State& state) const;
    /// The same for states of a group that are not worth telling apart, but for their phases.
    quint64 keyOf(const State& state, int group) const;

private:
    void addPiecePhases(const State& state, Phases& phases) const;
    quint64 withPieces(quint64 key, const State& state) const;

    const CompiledLevel& m_compiled;
    const SearchMap& m_map;
    int m_holdTicks;
    bool m_mayDie;
};

/// Calls `visit` with the box and the direction of each shot, walker and flyer that overlaps the area.
template <typename Visit>
void forEachBouncerIn(const CompiledLevel& compiled, const State& state, const Box& area, Visit visit) {
    for (const Shot& shot : state.pieces->shots) {
        if (shot.box().overlaps(area))
            visit(shot.box(), shot.direction);
    }
    for (const WalkerState& walker : state.pieces->walkers) {
        if (walker.isAlive && walker.box().overlaps(area))
            visit(walker.box(), walker.facing);
    }
    compiled.pieces().flyerTree().forEachIn(area, [&](int index) {
        const FlyerPath& flyer = compiled.pieces().flyers()[index];
        if (const Box box = flyer.boxAt(state.tick); !state.pieces->defeatedFlyers.test(index) && box.overlaps(area))
            visit(box, flyer.boxAt(state.tick + 1).left > box.left ? 1 : -1);
    });
}

} // namespace lc::platformer
