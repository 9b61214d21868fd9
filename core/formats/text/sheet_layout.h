#pragma once

#include "core/formats/parsing/drawn_levels.h"
#include "core/formats/text/delimited_text.h"

/// Telling the grids of a sheet from the titles, headings and empty space around them.
namespace lc::formats {

/// What a cell's text is, in any game.
class CellClassifier {
public:
    enum Kind { Other, Floor, Wall, OtherTile };

    /// Later rules brought everyday words, such as “ice” and “gate”. A sheet without such tiles may use them as titles.
    enum Names { OfFirstRules, OfAllRules };

    CellClassifier(const TileMeanings& meanings, Names names) : m_meanings(meanings), m_names(names) {}

    bool hasMeanings() const { return !m_meanings.isEmpty(); }
    Kind kindOf(QStringView cell);
    /// The name of the cell's tile if a level has only one of it, as of the start; otherwise empty.
    QString uniqueTileOf(QStringView cell);
    /// Whether a cell that is no tile was probably meant as one.
    bool isNearTileName(QStringView cell) const;

private:
    struct Entry {
        Kind kind = Other;
        QString uniqueTile;
    };

    const Entry& entryOf(QStringView cell);

    const TileMeanings& m_meanings;
    Names m_names;
    QHash<QStringView, Entry> m_seen;
};

struct SheetGrid {
    QString title;
    QList<SheetRow> rows;
    /// The rows and columns of the sheet that it may take up.
    QRect area;
};

struct SheetLayout {
    QList<SheetGrid> grids;
    /// Words that are no title.
    QStringList otherLines;
    /// Words that part two grids which do not both have a start, and so may be one.
    QStringList doubtfulTitles;
};

SheetLayout layoutOf(const CsvTable& sheet, CellClassifier& cells);
/// The grid without its padding. Nothing if it is larger than a board may be.
std::optional<DrawnLevel> cellsOf(const SheetGrid& grid, CellClassifier& cells);

} // namespace lc::formats
