#pragma once

#include "core/level/grid.h"
#include "core/level/result.h"

#include <QStringList>

#include <optional>

/// One Sokoban board, between its characters and the puzzle's tiles.
namespace lc::puzzle {

std::optional<Tile> tileOfSokobanCharacter(QChar character);
/// Nothing for a tile that Sokoban does not have.
std::optional<char> sokobanCharacterOf(Tile tile);

/// Expands the boards of one input. It counts their cells, since a few characters can stand for many.
class SokobanBoardReader {
public:
    /// `indent` columns are dropped from the start of each line.
    explicit SokobanBoardReader(qsizetype indent = 0) : m_indent(indent) {}

    /// A line is a row, or several with “|” between them, and may have run lengths.
    Result<QStringList> rowsOfLines(const QList<QStringView>& lines);
    /// Whether the lines are a board with no fault.
    bool isWholeBoard(const QList<QStringView>& lines);
    /// Once it is, nothing more should be read.
    bool isOverLimit() const;

private:
    qsizetype m_indent;
    qint64 m_cells = 0;
};

/// Short rows are padded. A board that is not Sokoban's is an error.
Result<Grid> sokobanGrid(const QStringList& rows);
QSize sizeOfRows(const QStringList& rows);
/// An error unless it has one start, and crates and as many targets.
Status checkSokobanPieces(const Grid& grid);
/// A cell at the edge that no wall parts from the start, if there is one. The grid has a start.
std::optional<QPoint> findOpenEdge(const Grid& grid);
/// The column that follows a character in that column. Tabs stop at every eighth.
qsizetype columnAfter(QChar character, qsizetype column);

} // namespace lc::puzzle
