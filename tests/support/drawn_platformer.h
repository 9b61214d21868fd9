#pragma once

#include "core/engine/random.h"
#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules_adapter.h"

/// Platformer levels with the pieces of rules 2.
namespace lc::test {

/// A level from its rows, which wins by its coins. Beyond a plan's characters: S spring, - ledge, % crumble, r b g
/// keys, R B G doors, ! switch, U and u blocks up and down, < > belts, ~ ice, H ladder, ^ spikes, C checkpoint, { }
/// cannons, w walker, f flyer, O portal.
Level drawnPlatformer(const QStringList& rows, const QString& physics = "classic", QJsonObject keys = {});
/// `randomPlatformer` with every piece strewn over it.
Level jumbledPlatformer(Random& random);
platformer::Keys anyKeysWithClimbing(Random& random);

} // namespace lc::test
