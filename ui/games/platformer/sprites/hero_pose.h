#pragma once

#include "core/games/platformer/rules/state.h"

namespace lc::platformer {

enum class Pose { Standing, Running, Rising, Falling, Dying, Cheering, Climbing };
/// The frames after which every pose repeats.
constexpr int heroFrames = 6;

inline Pose poseOf(const State& state, bool isSteered) {
    if (state.outcome != Outcome::Playing)
        return state.outcome == Outcome::Won ? Pose::Cheering : Pose::Dying;
    if (state.isRespawning())
        return Pose::Standing;
    if (state.isClimbing)
        return Pose::Climbing;
    if (state.isGrounded)
        return isSteered ? Pose::Running : Pose::Standing;
    return state.fallSpeed < 0 ? Pose::Rising : Pose::Falling;
}

} // namespace lc::platformer
