#pragma once

#include "core/games/platformer/proof/proof.h"
#include "core/games/platformer/proof/survey.h"

/// Proofs for a level in which each target is in reach, but no run gets them all.
namespace lc::platformer {

/// After some thing the goal is out of reach, or two things each are after the other.
std::optional<Proof> proveNoWayBack(const Survey& survey, Budget& budget);
/// However the keys of one colour are spent, a target stays out of reach.
std::optional<Proof> proveTooFewKeys(const Survey& survey, Budget& budget);
/// Even running through walls would take too long.
std::optional<Proof> proveTooFar(const ProofModel& model);
/// The same as `proveNoWayBack`, and for each target alone, but tick by tick. The level must have a time limit.
std::optional<Proof> proveTooLate(const Survey& survey, int bandHeight, Budget& budget);

} // namespace lc::platformer
