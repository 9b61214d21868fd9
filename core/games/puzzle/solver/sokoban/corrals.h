#pragma once

#include "core/games/puzzle/solver/sokoban/layout.h"

namespace lc::puzzle::sokoban {

/// A *corral* is floor that crates keep the hero out of. Each question here is about a layout that has been walked.
class Corrals {
public:
    Corrals(const FloorPlan& plan, const PushDistances& distances);

    /// If a corral must be opened some time, and its crates can only be pushed into it, all from where the hero can
    /// walk now (a PI-corral), then some win begins with one of those pushes. Gives the fewest such; none is a
    /// deadlock. Null if there is no such corral. That win need not have the fewest moves.
    const std::vector<Push>* forcedPushes(const Layout& layout, Budget& budget);

    /// Whether the crates round a corral beside `pushed` could not be cleared up even with all others gone. A small
    /// search finds that out, and its answer is kept for each pattern of crates.
    bool isDeadlocked(const Layout& layout, int pushed, int hero, Budget& budget);
    std::int64_t bytes() const { return m_patterns.bytes(); }

private:
    void beginCorral();
    void add(const Layout& layout, int square);
    /// Adds all floor that touches what was added, and the crates round it.
    void addEnclosed(const Layout& layout);
    bool isInside(int square) const { return m_corralOf[square] == m_corral; }
    /// Grows the corral until nothing outside it matters to its pushes. False if a crate can be pushed out of it.
    bool collectPushes(const Layout& layout);
    bool needsWork() const;
    bool isKnownDeadlock(int hero, Budget& budget);
    bool canBeCleared(int hero, Budget& budget);
    /// Takes away each crate that can be pushed out of the corral, and walks what is left.
    void removeLeavers(int hero, Budget& budget);

    const FloorPlan& m_plan;
    const PushDistances& m_distances;
    /// Corrals are numbered as they are looked at, so nothing needs clearing between them.
    std::int64_t m_corral = 0;
    std::vector<std::int64_t> m_corralOf;
    std::vector<std::int64_t> m_seededIn;
    std::vector<int> m_floor;
    size_t m_floorDone = 0;
    std::vector<int> m_crates;
    std::vector<Push> m_pushes;
    std::vector<Push> m_fewest;

    Layout m_pattern;
    std::vector<std::uint32_t> m_key;
    KeyTable m_patterns;
};

} // namespace lc::puzzle::sokoban
