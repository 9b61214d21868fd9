#pragma once

#include "core/games/puzzle/formats/sokoban_lines.h"

/// Finding the boards among the lines of a Sokoban text.
namespace lc::puzzle {

/// The lines from `first` to before `end`.
struct LineRange {
    qsizetype first = 0;
    qsizetype end = 0;

    bool isEmpty() const { return first >= end; }
};

/// Stops one board past the limit. Afterwards, the lines of the boards are rows or blank, and no other line is a row.
QList<LineRange> findBoards(SokobanLines& lines);
/// Without the blank ones.
QList<QStringView> rowsIn(const SokobanLines& lines, LineRange board);
/// The columns of blanks before every row of the text, if they are enough to be layout. Fewer belong to the board.
qsizetype sharedIndent(const SokobanLines& lines);
/// Whether a board that cannot be read was still meant for Sokoban, and is no text plan with characters of its own.
bool isMeantAsSokoban(const QList<QStringView>& rows);

} // namespace lc::puzzle
