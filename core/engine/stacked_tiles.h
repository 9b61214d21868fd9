#pragma once

#include "core/engine/tile_table.h"

#include <array>

/// A thing on a floor is a tile of its own, named THING+FLOOR, so a cell stays one byte in grids, codes and hashes.
namespace lc {

using StackedTileName = std::array<char, 40>;

/// For each thing in turn, its name on each of the floors.
template <typename Table, std::size_t Things, std::size_t Floors>
constexpr auto stackedTileNames(const Table& table, const std::array<Tile, Things>& things,
                                const std::array<Tile, Floors>& floors) {
    std::array<StackedTileName, Things * Floors> names{};
    for (std::size_t pair = 0; pair < names.size(); ++pair) {
        const std::string_view thing = table[things[pair / Floors]].name;
        const std::string_view floor = table[floors[pair % Floors]].name;
        const auto plus = std::copy(thing.begin(), thing.end(), names[pair].begin());
        *plus = '+';
        std::copy(floor.begin(), floor.end(), plus + 1);
    }
    return names;
}

/// The table, and after it a row for each of those names. Such a row has the traits of its thing, and no texts.
template <typename Row, std::size_t Rows, std::size_t Things, std::size_t Floors>
constexpr auto withStackedTiles(const Row (&table)[Rows], const std::array<Tile, Things>& things,
                                const std::array<Tile, Floors>& floors,
                                const std::array<StackedTileName, Things * Floors>& names) {
    static_assert(Rows + Things * Floors <= 256);
    std::array<Row, Rows + Things * Floors> rows{};
    std::copy(std::begin(table), std::end(table), rows.begin());
    for (std::size_t pair = 0; pair < names.size(); ++pair) {
        const Row& thing = table[things[pair / Floors]];
        const Row& floor = table[floors[pair % Floors]];
        const auto transformed = [&](std::optional<Tile> Row::*transform) {
            const auto newThing = std::find(things.begin(), things.end(), (thing.*transform).value_or(thing.tile));
            const auto newFloor = std::find(floors.begin(), floors.end(), (floor.*transform).value_or(floor.tile));
            return static_cast<Tile>(Rows + (newThing - things.begin()) * Floors + (newFloor - floors.begin()));
        };
        rows[Rows + pair] = {.tile = static_cast<Tile>(Rows + pair),
                             .name = names[pair].data(),
                             .since = std::max(thing.since, floor.since),
                             .layer = TileTraits::Layer::Thing,
                             .traits = thing.traits,
                             .flippedHorizontally = transformed(&Row::flippedHorizontally),
                             .flippedVertically = transformed(&Row::flippedVertically),
                             .turned = transformed(&Row::turned),
                             .thing = thing.tile,
                             .floor = floor.tile};
    }
    return rows;
}

} // namespace lc
