#pragma once

#include "core/engine/plain_grid.h"
#include "core/games/puzzle/solver/flaw.h"

/// What can be said of a grid with no search.
namespace lc::puzzle {

std::optional<Flaw> wrongStarts(const PlainGrid& grid);
/// The rules of a valid level that it breaks, but for its size.
std::vector<Flaw> brokenRules(const PlainGrid& grid);
/// No run can begin without exactly one start, or end well without an exit or a crate for each target.
std::optional<Flaw> flawWithoutSearch(const PlainGrid& grid);
/// Doors, gates and blocks that nothing in the level works.
std::vector<Flaw> idleMechanisms(const PlainGrid& grid);

} // namespace lc::puzzle
