#pragma once

#include "core/formats/parsing/game_formats.h"
#include "core/games/maze/rules_adapter.h"
#include "core/level/level.h"
#include "core/level/result.h"

namespace lc::maze {

/// A maze of N cells is a puzzle of 2N + 1 tiles.
constexpr int maxPuzzleSize = 255;

/// As a file holds it, a row a line. `details` are further keys, such as a name.
QByteArray toJsonText(const Maze& maze, const QJsonObject& details = {});
/// The walls are taken as written; without them, the maze is carved from its size and seed.
Result<Maze> fromJson(const QJsonObject& object);

/// The same maze drawn with wall tiles, with the start and the exit in its first and last cells.
Result<Level> toPuzzle(const Maze& maze);
/// As the reader gives its file, for a page.
Result<Pack> toPack(const Maze& maze);

/// Opens a maze's file as that puzzle.
const formats::JsonFormat& fileFormat();
const formats::BoardFileGenerator& fileGenerator();

} // namespace lc::maze
