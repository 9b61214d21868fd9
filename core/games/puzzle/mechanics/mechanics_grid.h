#pragma once

#include "core/engine/plain_level.h"
#include "core/games/puzzle/mechanics/mechanic.h"

#include <functional>

/// Version 1 of the generator `mechanics`. Tests pin what each seed gives, so a change needs a new generator.
namespace lc::puzzle {

constexpr int minMechanicsSide = 5;
constexpr int maxMechanicsSide = 24;

struct MechanicsRequest {
    int width = 0;
    int height = 0;
    /// How long and deep the solution should be. Custom goes by the size of the board.
    Difficulty difficulty = Difficulty::Medium;
    /// At most `mostMechanicsOn` the board. With none, the seed chooses.
    MechanicSet mechanics = 0;
    std::uint32_t seed = 0;
};

int mostMechanicsOn(int width, int height);
/// Those of the request, or else those that its seed chooses.
MechanicSet mechanicsOf(const MechanicsRequest& request);

/// A board that can be won at a slow pace, and by no run that avoids one of the mechanics. Nothing if cancelled, or if
/// no try succeeds.
std::optional<PlainGrid> mechanicsGrid(const MechanicsRequest& request, const std::function<bool()>& isCancelled);

} // namespace lc::puzzle
