#pragma once

#include "core/games/dungeon/generator.h"

namespace lc::dungeon {

constexpr auto vaultKind = "vault";

/// A dungeon whose parts open one after another, each by a key, a switch or a portal that lies in the part before.
/// A custom difficulty gets the contents of medium.
Result<GeneratedDungeon> generateVault(const GeneratorRequest& request, const Cancellation& cancellation = {});

} // namespace lc::dungeon
