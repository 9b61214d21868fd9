#pragma once

#include "core/games/platformer/proof/spans.h"
#include "core/games/platformer/rules/physics.h"

#include <cstdint>

namespace lc::platformer {

/// A set of the player's states, without their x.
///
/// Either it has one speed, or it is a bundle: all the flights whose tops lie in one band and whose speeds are within
/// one tick's gravity. A tick takes a bundle to the next one exactly, so rounding adds up only where a flight begins.
struct VerticalState {
    Span ys;
    int leastSpeed = 0;
    int mostSpeed = 0;
    /// Under classic physics, all are used in the air.
    std::int8_t jumpsUsed = 0;
    std::int8_t graceTicks = 0;
    bool isGrounded = false;
    bool canCutJump = false;
    /// In the middle of a tick, with only the move up or down to come.
    bool hasRun = false;

    static VerticalState standing(Span ys) { return {.ys = ys, .graceTicks = coyoteTicks, .isGrounded = true}; }
    static VerticalState flying(Span ys, int speed, int jumpsUsed) {
        return {ys, speed, speed, static_cast<std::int8_t>(jumpsUsed)};
    }

    /// After a tick in which nothing stops it.
    VerticalState fallen(int pull, int speedLimit) const {
        VerticalState next = *this;
        next.leastSpeed = std::min(leastSpeed + pull, speedLimit);
        next.mostSpeed = std::min(mostSpeed + pull, speedLimit);
        // The flights of a bundle draw together on the way up.
        const bool isRising = next.leastSpeed <= 0;
        next.ys = {ys.begin + (isRising ? next.mostSpeed : next.leastSpeed),
                   ys.end + (isRising ? next.leastSpeed : next.mostSpeed)};
        next.canCutJump = canCutJump && next.leastSpeed < 0;
        next.isGrounded = next.hasRun = false;
        return next;
    }

    std::uint64_t hash() const {
        std::uint64_t mix = 0;
        for (const int part :
             {ys.begin, ys.end, leastSpeed, jumpsUsed * 64 + graceTicks * 4 + (canCutJump ? 2 : 0) + (hasRun ? 1 : 0)})
            mix = (mix + static_cast<std::uint32_t>(part)) * 0x9E37'79B9'7F4A'7C15;
        return mix >> 32;
    }

    bool operator==(const VerticalState&) const = default;
};

constexpr int dividedDown(int number, int by) {
    return (number >= 0 ? number : number - by + 1) / by;
}

/// Calls `visit` with each band that holds some of the ys. Bands begin at the multiples of their height.
template <typename Visit>
void forEachBand(Span ys, int height, Visit visit) {
    for (int top = dividedDown(ys.begin, height) * height; top < ys.end; top += height)
        visit(Span{top, top + height});
}

/// Calls `visit` with bundles that together hold each of the state's speeds at each of its ys.
template <typename Visit>
void forEachBundle(const VerticalState& state, int pull, int bandHeight, Visit visit) {
    for (int phase = dividedDown(state.leastSpeed, pull); phase * pull <= state.mostSpeed; ++phase) {
        // A flight at the speed `phase * pull + extra` is `below + phase * extra` under its top.
        const int below = phase * (phase + 1) / 2 * pull;
        const int least = phase * std::max(0, state.leastSpeed - phase * pull);
        const int most = phase * std::min(pull - 1, state.mostSpeed - phase * pull);
        const int spread = phase * (pull - 1);
        VerticalState bundle = state;
        bundle.leastSpeed = phase * pull;
        bundle.mostSpeed = bundle.leastSpeed + pull - 1;
        const Span tops{state.ys.begin - below - std::max(least, most), state.ys.end - below - std::min(least, most)};
        forEachBand(tops, bandHeight, [&](Span band) {
            bundle.ys = {band.begin + below + std::min(0, spread), band.end + below + std::max(0, spread)};
            visit(bundle);
        });
    }
}

} // namespace lc::platformer
