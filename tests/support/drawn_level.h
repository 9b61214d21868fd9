#pragma once

#include "core/level/level.h"

#include <QStringList>

namespace lc::test {

/// A puzzle from rows of characters: `.` floor, `#` wall, `c` coin, `*` bomb, `v` vent, `P` start, `E` exit, and the
/// dangers `-` `|` (monster), `s` `S` (saw) and `f` `F` (fire), horizontal first. The difficulty follows the size.
/// Of rules 2: `$` crate, `x` target, `O` pit, `%` cracked, `rbg` keys, `RBG` doors, `C` coin door, `_` plate, `H`
/// gate,
/// `!` switch, `U` and `u` raised and lowered block, `~` ice, `^V<>` belts, `8246` lasers as on a keypad, `X` chaser.
Level drawnLevel(const QStringList& rows, int previewSeconds = 1);
/// With a second drawing, of the floors under the things of the first.
Level drawnLevel(const QStringList& rows, const QStringList& floors);
/// The same characters, from a grid. A thing hides its floor.
QStringList rowsOf(const Grid& grid);

} // namespace lc::test
