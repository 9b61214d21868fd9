#pragma once

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/rules_adapter.h"

#include <QStringList>

namespace lc::test {

/// A dungeon from rows of characters: `.` floor, `#` wall, `+` door, `P` start, `1` `2` `3` monsters, `B` boss,
/// `h` potion, `w` weapon and `a` armour. Of rules 2: `r` `u` `g` red, blue and green keys, `R` `U` `G` their doors,
/// `s` switch, `X` raised and `x` lowered block, `^` trap, `O` portal, `c` chest, `!` shrine and `S` stalker.
inline Level drawnDungeon(const QStringList& rows, quint32 seed = 1) {
    const QSize size(static_cast<int>(rows.first().size()), static_cast<int>(rows.size()));
    Level level = dungeon::game().blankLevel(Difficulty::Custom, size);
    level.name = "Drawn";
    for (int cell = 0; cell < level.grid.cellCount(); ++cell) {
        const QChar sign = rows[cell / size.width()].at(cell % size.width());
        level.grid.set(cell, static_cast<Tile>(QStringView(u".#+P123BhwarugRUGsXx^Oc!S").indexOf(sign)));
    }
    level.rules = dungeon::game().schema->rulesNeeded(level.grid);
    return dungeon::game().schema->withSetting(level, dungeon::seedKey, seed);
}

/// One of U, D, L and R a turn.
inline Replay dungeonReplay(const QString& moves, int rules = 1) {
    Replay replay{.mode = dungeon::modeId, .rules = rules};
    for (const QChar move : moves)
        replay.inputs.append({static_cast<int>(replay.inputs.size()) + 1, move});
    return replay;
}

} // namespace lc::test
