#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

// Marks a text for lupdate. This is Qt's own definition, so either may come first.
#ifndef QT_TRANSLATE_NOOP
#define QT_TRANSLATE_NOOP(scope, x) x
#endif

namespace lc {

/// An index into a game's tile table. In every game, 0 is the empty tile.
using Tile = std::uint8_t;
constexpr Tile emptyTile = 0;

/// What shared code knows about a tile of any game.
struct TileTraits {
    enum Trait {
        /// A level has one: placing it moves the old one.
        Unique = 1,
        /// Counts against the limit on moving things.
        Moving = 2,
        /// Left out of the pictures that players see before they play.
        Secret = 4,
        /// Drawn joined to its neighbours, as walls are.
        Joining = 8,
    };

    enum class Layer {
        /// Fills its cell.
        Terrain,
        /// Ground that something can stand on.
        Floor,
        /// Stands on the ground, and can move or be taken.
        Thing,
    };
};

/// One row of a game's tile table. Texts are in English, marked for translation in the game's context.
template <typename Behaviour>
struct TileRow {
    /// The row's own place in the table. It is stored in share codes and revision hashes: add to the end only.
    Tile tile = emptyTile;
    /// The name in files. The sprite is called GAME-NAME, or else NAME.
    const char* name = "";
    /// The rules version that brought it.
    int since = 1;
    TileTraits::Layer layer = TileTraits::Layer::Terrain;
    int traits = 0;
    /// What the editor's flips and a quarter turn clockwise make of it, where that is another tile.
    std::optional<Tile> flippedHorizontally;
    std::optional<Tile> flippedVertically;
    std::optional<Tile> turned;
    /// What the game's rules ask about it.
    Behaviour behaviour{};
    /// The key that picks it in the editor.
    char key = 0;
    const char* group = "";
    const char* title = "";
    const char* tip = "";
    /// Set only in a row that `withStackedTiles` has added: the thing, and the floor that it stands on.
    Tile thing = emptyTile;
    Tile floor = emptyTile;
};

/// The thing in a cell, or the empty tile.
template <typename Table>
constexpr Tile thingIn(const Table& table, Tile tile) {
    return table[tile].thing != emptyTile                  ? table[tile].thing
           : table[tile].layer == TileTraits::Layer::Thing ? tile
                                                           : emptyTile;
}

/// What is left of a cell without its thing.
template <typename Table>
constexpr Tile groundIn(const Table& table, Tile tile) {
    return table[tile].layer == TileTraits::Layer::Thing ? table[tile].floor : tile;
}

/// The tile for a thing on a floor, if the game has one. Either may be the empty tile.
template <typename Table>
constexpr std::optional<Tile> findStackedTile(const Table& table, Tile thing, Tile floor) {
    if (thing == emptyTile)
        return floor;
    if (floor == emptyTile)
        return thing;
    for (int tile = 0; tile < static_cast<int>(std::size(table)); ++tile) {
        if (table[tile].thing == thing && table[tile].floor == floor)
            return static_cast<Tile>(tile);
    }
    return std::nullopt;
}

/// What a cell becomes when a tile is painted on it: a thing keeps the floor under it, and a floor the thing on it.
template <typename Table>
constexpr Tile paintedOver(const Table& table, Tile old, Tile tile) {
    if (tile == emptyTile || old == emptyTile)
        return tile;
    const bool isThing = thingIn(table, tile) == tile;
    return (isThing ? findStackedTile(table, tile, groundIn(table, old))
                    : findStackedTile(table, thingIn(table, old), tile))
        .value_or(tile);
}

/// Whether a solver's model, which knows these tiles, covers the whole grid. On any other grid it proves nothing.
template <typename Tiles>
bool holdsOnly(const Tiles& grid, std::initializer_list<Tile> known) {
    std::array<bool, 256> isKnown{};
    for (const Tile tile : known)
        isKnown[tile] = true;
    return std::all_of(grid.begin(), grid.end(), [&](Tile tile) { return isKnown[tile]; });
}

template <typename Table>
constexpr bool isInTileOrder(const Table& table) {
    int place = 0;
    return std::all_of(std::begin(table), std::end(table), [&](const auto& row) { return row.tile == place++; });
}

/// The highest rules version that a game can play.
template <typename Table>
constexpr int newestRulesOf(const Table& table) {
    int newest = 1;
    for (const auto& row : table)
        newest = std::max(newest, row.since);
    return newest;
}

/// A level's rules version: the highest that its tiles need.
template <typename Table, typename Tiles>
int rulesNeededBy(const Table& table, const Tiles& tiles) {
    int needed = 1;
    for (const Tile tile : tiles)
        needed = std::max(needed, table[tile].since);
    return needed;
}

/// A thing alone may also be written THING+empty.
template <typename Table>
constexpr std::optional<Tile> findTile(const Table& table, std::string_view name) {
    constexpr std::string_view onEmpty = "+empty";
    const bool mustBeThing = name.ends_with(onEmpty);
    name.remove_suffix(mustBeThing ? onEmpty.size() : 0);
    for (const auto& row : table) {
        if (row.name == name && (!mustBeThing || (row.layer == TileTraits::Layer::Thing && row.thing == emptyTile)))
            return row.tile;
    }
    return std::nullopt;
}

} // namespace lc
