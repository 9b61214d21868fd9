#pragma once

#include "core/engine/stacked_tiles.h"
#include "core/games/puzzle/rules/tile_rows.h"

namespace lc::puzzle {

/// The order of these two lists gives the things on floors their numbers, so they never change.
inline constexpr std::array<Tile, 13> stackedThings{
    Start,           Crate,         Coin,          KeyRed,      KeyBlue,        KeyGreen,    Chaser,
    EnemyHorizontal, EnemyVertical, SawHorizontal, SawVertical, FireHorizontal, FireVertical};
inline constexpr std::array<Tile, 9> stackedFloors{Target, Plate,    Switch,   Ice,      Cracked,
                                                   BeltUp, BeltDown, BeltLeft, BeltRight};
inline constexpr auto stackedNames = stackedTileNames(paletteTiles, stackedThings, stackedFloors);
inline constexpr auto tileTable = withStackedTiles(paletteTiles, stackedThings, stackedFloors, stackedNames);
static_assert(isInTileOrder(tileTable) && std::size(paletteTiles) == 39);

/// The thing in a cell, or Empty.
constexpr Tile thingOf(Tile tile) {
    return thingIn(tileTable, tile);
}
/// A cell without its thing.
constexpr Tile groundOf(Tile tile) {
    return groundIn(tileTable, tile);
}
/// A thing on a floor that it can stand on. Either may be Empty.
constexpr Tile stacked(Tile thing, Tile floor) {
    return findStackedTile(tileTable, thing, floor).value_or(thing);
}
/// Of one tile of the palette. Ask for a cell's thing and its ground apart.
constexpr const TileBehaviour& behaviourOf(Tile tile) {
    return tileTable[tile].behaviour;
}
/// Whether a patrol or a chaser starts on the cell.
constexpr bool isDanger(Tile tile) {
    return (tileTable[tile].traits & TileTraits::Moving) != 0;
}
/// Whether the hero takes it: a coin or a key.
constexpr bool isPickup(Tile thing) {
    return thing == Coin || (thingOf(thing) != Empty && behaviourOf(thing).keyColour >= 0);
}

} // namespace lc::puzzle
