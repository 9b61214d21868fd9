#pragma once

#include "core/formats/parsing/read_result.h"

/// The library and the play page hold only levels. So a board of a game without levels, such as a maze, passes through
/// them as the level that it opens as, with the board itself under the key `board`.
namespace lc::formats {

Level withBoard(Level level, const QJsonObject& board);
Level withoutBoard(Level level);
/// Empty unless the level has a board, and still plays as the level that the board opens as.
QJsonObject boardOf(const Level& level);
/// The name, description and theme that an author gave to the level of a board.
QJsonObject boardDetails(const QJsonObject& board, const Level& level);
/// The board with those details, as one line of JSON.
QByteArray boardText(const QJsonObject& board, const Level& level);

/// Whether the input is one board as JSON. That is how a board is opened as a level, to be edited.
bool isBoardFile(const ReadContents& reading);
/// Each with its board, if it has one.
QList<Level> levelsWithBoards(const Pack& pack);
/// What opens in the studio and goes into the library: the same, but for a board's own file.
QList<Level> levelsToOpen(const ReadContents& reading);
/// The reverse: the pack lists the boards of its levels.
Pack withBoardsListed(Pack pack);

} // namespace lc::formats
