#pragma once

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/rules/tiles.h"

namespace lc::bench {

/// One of each kind of the dungeon's pieces.
inline constexpr std::array<Tile, 9> dungeonPieces{dungeon::KeyRed,  dungeon::DoorRed, dungeon::Switch,
                                                   dungeon::BlockUp, dungeon::Trap,    dungeon::Portal,
                                                   dungeon::Chest,   dungeon::Shrine,  dungeon::Stalker};

/// Up to 10,000 of a piece, packed on both sides of an open row for the hero to walk along.
inline Level dungeonFullOf(Tile piece, QSize size) {
    constexpr int most = 10'000;
    Level level = dungeon::game().blankLevel(Difficulty::Custom, size);
    const int middle = size.height() / 2;
    // A stalker that woke would end the walk.
    const int gap = piece == dungeon::Stalker ? dungeon::balance::wakingDistance : 0;
    for (int count = 0; count < most; ++count) {
        const int row = count / size.width();
        const QPoint cell(count % size.width(), middle + (row % 2 == 0 ? 1 : -1) * (gap + 1 + row / 2));
        if (level.grid.contains(cell))
            level.grid.set(cell, piece);
    }
    level.grid.set({0, middle}, dungeon::Start);
    level.rules = dungeon::game().schema->rulesNeeded(level.grid);
    return level;
}

} // namespace lc::bench
