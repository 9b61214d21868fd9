#pragma once

#include "core/games/dungeon/rules/known_map.h"

#include <QString>

/// Which sprite is shown where, apart from how it is painted.
namespace lc::dungeon {

/// Of a tile as the palette shows it, but for a weapon, which is the next after that many.
QString spriteOfEntity(Tile tile, int weapons);
QString weaponSprite(int weapons);

/// What the hero knows to lie under whatever stands in a cell.
Tile knownGroundAt(const Run& run, const KnownMap& known, QPoint cell);
/// A locked door, a mechanism, or what is left of a chest or a shrine. Empty for a cell with none that is known.
QString fixtureSpriteAt(const Run& run, const KnownMap& known, QPoint cell);
/// Of a cell in which a thing is known to be.
QString thingSpriteAt(const Run& run, const KnownMap& known, QPoint cell);

/// Stays where it is, and is neither plain floor nor wall.
constexpr bool isFixture(Tile tile) {
    return isLock(tile) || isBlock(tile) || roles[tile] == Role::Switch || roles[tile] == Role::Trap ||
           roles[tile] == Role::Portal;
}
/// Worth going to: it has a mark on the minimap, and the choosing key goes through it.
constexpr bool isLandmark(Tile tile) {
    return isThing(tile) || (isFixture(tile) && !isBlock(tile) && roles[tile] != Role::Trap);
}

} // namespace lc::dungeon
