#pragma once

namespace lc {

/// Whether the person has asked for no shaking, gliding, fading or flying particles. What a game needs still moves.
bool isMotionReduced();
void setMotionReduced(bool reduced);

} // namespace lc
