#pragma once

/// The solver on levels whose answers are known. Each says whether its goals are met.
namespace lc::bench {

bool benchMechanics();
/// These two are other people's levels. Where ../shared lacks them, they say so and miss no goal.
bool benchMicroban();
bool benchBoxoban();

} // namespace lc::bench
