#pragma once

#include "core/engine/plain_level.h"
#include "core/engine/rules_limits.h"
#include "core/engine/unchecked_replay.h"

/// Strict readers of level and replay JSON as LevelCrafter writes it. What people type goes through core/formats.
namespace lc::wasm {

/// A file that names no game is a puzzle. `malformed` is the error for a key of the wrong type.
Checked<RulesId> readRulesId(const PlainValue& file, RulesError::Code malformed);
/// The parts of `[action]` or `[action, x, y]`, from `first` on.
std::optional<UncheckedInput> readAction(const PlainValue& parts, std::size_t first);
Checked<UncheckedReplay> readReplay(const PlainValue& file, int ticksPerSecond);
/// All but the grid.
Checked<PlainLevel> readLevelKeys(const PlainValue& file);

template <typename Table>
Checked<PlainLevel> readLevel(const PlainValue& file, const Table& tileTable) {
    const RulesError badGrid{.code = RulesError::BadLevel, .key = "grid"};
    const auto isLine = [](const PlainValue& list) {
        return list.kind == PlainValue::List && !list.items.empty() && list.items.size() <= limits::maxBoardSide;
    };
    if (!isLine(file["grid"]))
        return badGrid;
    const std::vector<PlainValue>& rows = file["grid"].items;
    std::vector<Tile> tiles;
    int moving = 0;
    for (const PlainValue& row : rows) {
        if (!isLine(row) || row.items.size() != rows.front().items.size())
            return badGrid;
        for (const PlainValue& cell : row.items) {
            const std::optional<Tile> tile = findTile(tileTable, cell.text);
            if (!tile || ((tileTable[*tile].traits & TileTraits::Moving) != 0 && ++moving > limits::maxMovingThings))
                return badGrid;
            tiles.push_back(*tile);
        }
    }
    Checked<PlainLevel> level = readLevelKeys(file);
    if (level)
        (*level).grid = {static_cast<int>(rows.front().items.size()), static_cast<int>(rows.size()), std::move(tiles)};
    return level;
}

} // namespace lc::wasm
