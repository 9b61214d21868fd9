#pragma once

#include "core/games/platformer/proof/proof_model.h"

/// How the model allows for what moves.
namespace lc::platformer {

/// Each may be anywhere on its way at any time. The floors that stand still must have been added.
void addMovingPlatforms(ProofModel& model, Budget& budget);
/// Walkers, flyers and shots never kill, and bounce the player wherever they can ever be.
void addBounces(ProofModel& model, Budget& budget);
/// Monsters and moving lava kill only where no timing gets the player past them.
void addMovingDangers(ProofModel& model);

} // namespace lc::platformer
