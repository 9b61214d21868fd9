#pragma once

#include "core/games/puzzle/solver/route.h"

namespace lc::puzzle {

/// What a person meets along a route taken at a person's pace. docs/solver.md gives the method.
struct RouteDemands {
    /// A window this wide feels like none.
    static constexpr int roomyTicks = 3 * ticksPerSecond;

    int inputs = 0;
    int waits = 0;
    /// Stretches that lie on the dangers' lanes; under rules 2, beside a danger.
    int crossings = 0;
    /// Of the tightest crossing: over how many ticks each input may be spread.
    std::optional<int> narrowestWindow;
    int bombsBeside = 0;
    int previewSeconds = 0;
    /// These three are counted only on boards of rules 2. A line is one crate pushed one way, however far.
    int pushLines = 0;
    /// Slides, and each use of a door, gate, switch, pit or cracked floor.
    int mechanisms = 0;
    /// Inputs that end where the hero has been before.
    int returns = 0;

    int points() const;
};

/// Has a small budget of its own; on a huge board, later crossings go unmeasured.
RouteDemands demandsOf(const Board& board, const Route& route);

} // namespace lc::puzzle
