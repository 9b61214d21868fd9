#pragma once

#include "core/engine/plain_value.h"
#include "ui/games/platformer/sprites/piece_animations.h"

namespace lc::wasm {

/// What a page draws of a platformer's run. It costs by what is in view, not by the level.
class PlatformerView {
public:
    /// Plays a tick. Once there has been a view, it gives only the events that are the player's or happen near it.
    std::vector<platformer::Event> advance(platformer::Run& run, platformer::Keys keys);
    /// The request has the `area` in cells, the `lag` behind the last tick, the `step` of what flutters, and `still`
    /// for reduced motion.
    void write(const platformer::Run& run, const PlainValue& request, StateWriter& writer);

private:
    std::optional<platformer::Box> m_nearby;
    bool m_isStill = false;
    bool m_isSteered = false;
    platformer::PieceAnimations m_animations;
};

} // namespace lc::wasm
