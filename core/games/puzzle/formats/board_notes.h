#pragma once

#include "core/games/puzzle/formats/board_finder.h"
#include "core/games/puzzle/formats/sokoban_collection.h"

namespace lc::puzzle {

struct FoundNotes {
    SokobanNotes collection;
    /// One for each board.
    QList<SokobanNotes> boards;
};

/// Gives each board the words that belong to it. Some collections put them above a board and some below, so the words
/// between two boards are shared out by what the whole text does.
FoundNotes notesOfBoards(SokobanLines lines, const QList<LineRange>& boards);

} // namespace lc::puzzle
