#include "core/formats/text/sheet_layout.h"

#include "core/formats/parsing/messages.h"
#include "core/games/games.h"
#include "core/level/limits.h"

#include <QRegularExpression>

namespace lc::formats {
namespace {

/// Whether the labels count up, as in "A, B, C", "0, 1, 2" or "Column 1, Column 2".
bool countsUp(const QList<QStringView>& labels) {
    static const QRegularExpression numbered(R"(\A(\D{0,20})(\d{1,4})\z)");
    constexpr qsizetype alphabet = 26;
    if (labels.size() < 3)
        return false;
    const QRegularExpressionMatch first = numbered.match(labels.first());
    const bool isLettered = labels.first().compare(u"a", Qt::CaseInsensitive) == 0;
    if (!first.hasMatch() && !isLettered)
        return false;
    for (int index = 1; index < std::min(labels.size(), alphabet); ++index) {
        const QString expected = isLettered ? QString(QChar('a' + index))
                                            : first.captured(1) + QString::number(first.captured(2).toInt() + index);
        if (labels[index].compare(expected, Qt::CaseInsensitive) != 0)
            return false;
    }
    return true;
}

bool isColumnHeadings(const SheetRow& row, CellClassifier& cells) {
    QList<QStringView> labels;
    for (const CsvCell& cell : row.cells)
        labels.append(cell.text);
    const bool isUnbroken = row.cells.last().column - row.cells.first().column + 1 == labels.size();
    // The corner above the numbers of the rows may hold anything.
    return isUnbroken && cells.kindOf(labels.first()) == CellClassifier::Other &&
           (countsUp(labels) || countsUp(labels.mid(1)));
}

/// Where every empty tile is spelled out, a row that leaves cells out may be words.
bool spellsOutFloor(const QList<SheetRow>& rows, CellClassifier& cells) {
    return std::any_of(rows.begin(), rows.end(), [&](const SheetRow& row) {
        return std::any_of(row.cells.begin(), row.cells.end(),
                           [&](const CsvCell& cell) { return cells.kindOf(cell.text) == CellClassifier::Floor; });
    });
}

bool isUnbrokenWall(const SheetRow& row, CellClassifier& cells) {
    return row.cells.last().column - row.cells.first().column + 1 == row.cells.size() &&
           std::all_of(row.cells.begin(), row.cells.end(),
                       [&](const CsvCell& cell) { return cells.kindOf(cell.text) == CellClassifier::Wall; });
}

/// A single cell over the left end of the next row, where a title stands.
bool isAtTitlesPlace(const QList<SheetRow>& rows, qsizetype at) {
    return rows[at].cells.size() == 1 && at + 1 < rows.size() && rows[at + 1].cells.size() > 1 &&
           rows[at].cells.first().column == rows[at + 1].cells.first().column;
}

/// Whether tiles lie left or right of a row, further down in its grid. Then it tops a block and not a room.
bool hasTilesBeside(const QList<SheetRow>& rows, qsizetype top, CellClassifier& cells) {
    const auto isBeside = [&](const CsvCell& cell) {
        return (cell.column < rows[top].cells.first().column || cell.column > rows[top].cells.last().column) &&
               cells.kindOf(cell.text) != CellClassifier::Other;
    };
    for (qsizetype at = top + 1; at < rows.size() && rows[at].cells.size() > 1; ++at) {
        if (std::ranges::any_of(rows[at].cells, isBeside))
            return true;
    }
    return false;
}

/// Outside the top wall of a room, even “Coins”, “Boss” or “1” is a title.
bool isTitleAboveWall(const QList<SheetRow>& rows, qsizetype at, CellClassifier& cells) {
    const QStringView text = rows[at].cells.first().text;
    const CellClassifier::Kind kind = cells.kindOf(text);
    const bool isLabel = text.size() > 2 || (text.front().isDigit() && kind == CellClassifier::Other);
    if (!isLabel || kind == CellClassifier::Wall || !isAtTitlesPlace(rows, at) ||
        at + limits::minBoardSide >= rows.size())
        return false;
    const SheetRow& top = rows[at + 1];
    const auto isWallAt = [&](const CsvCell& cell, int column) {
        return cell.column == column && cells.kindOf(cell.text) == CellClassifier::Wall;
    };
    return isUnbrokenWall(top, cells) && isWallAt(rows[at + 2].cells.first(), top.cells.first().column) &&
           isWallAt(rows[at + 2].cells.last(), top.cells.last().column) &&
           (kind == CellClassifier::Other || !hasTilesBeside(rows, at + 1, cells));
}

/// A few cells of words, as opposed to a row of tiles with names that are not ours.
bool isWordsRow(const QList<SheetRow>& rows, qsizetype at, bool isFloorSpelled, CellClassifier& cells) {
    const SheetRow& row = rows[at];
    if (characterCount(row.cells.first().text.left(4).toString()) == 1)
        return false;
    if (isFloorSpelled && isAtTitlesPlace(rows, at))
        return true;
    constexpr qsizetype mostCells = 4;
    if (row.cells.size() > mostCells)
        return false;
    QSet<QStringView> distinct;
    for (const CsvCell& cell : row.cells) {
        if (cells.kindOf(cell.text) != CellClassifier::Other || cells.isNearTileName(cell.text))
            return false;
        distinct.insert(cell.text);
    }
    return distinct.size() == row.cells.size();
}

QString wordsOf(const SheetRow& row) {
    static const QRegularExpression label(R"(\A(?:#+ *|(?:title|name):? +))",
                                          QRegularExpression::CaseInsensitiveOption);
    QStringList words;
    for (const CsvCell& cell : row.cells)
        words.append(cell.text.toString().replace("\"\"", "\""));
    return words.join(' ').simplified().remove(label);
}

void dropRowNumbers(SheetGrid& grid, CellClassifier& cells) {
    const int column = grid.rows.first().cells.first().column;
    QList<QStringView> labels;
    for (const SheetRow& row : std::as_const(grid.rows)) {
        if (row.cells.first().column != column)
            return;
        labels.append(row.cells.first().text);
    }
    if (cells.kindOf(labels.first()) != CellClassifier::Other || !countsUp(labels))
        return;
    for (SheetRow& row : grid.rows)
        row.cells.removeFirst();
    grid.rows.removeIf([](const SheetRow& row) { return row.cells.isEmpty(); });
    grid.area.setLeft(column + 1);
}

/// Takes the remarks that stand right of all the tiles. The same word all the way down is a tile that is not ours.
QStringList takeRemarks(SheetGrid& grid, CellClassifier& cells) {
    int lastColumn = -1;
    for (const SheetRow& row : std::as_const(grid.rows)) {
        for (const CsvCell& cell : row.cells) {
            if (cell.column > lastColumn && (cells.kindOf(cell.text) != CellClassifier::Other || cell.text.size() <= 2))
                lastColumn = cell.column;
        }
    }
    QStringList remarks;
    bool areWords = false;
    for (const SheetRow& row : std::as_const(grid.rows)) {
        for (auto cell = row.cells.crbegin(); cell != row.cells.crend() && cell->column > lastColumn; ++cell) {
            if (row.cells.first().column > lastColumn || remarks.size() > limits::maxBoardSide ||
                cells.isNearTileName(cell->text))
                return {};
            remarks.append(cell->text.toString());
            areWords = areWords || remarks.last() != remarks.first() || cell->text.contains(u' ') ||
                       cell->column > lastColumn + 1;
        }
    }
    if (!areWords)
        return {};
    for (SheetRow& row : grid.rows)
        row.cells.removeIf([&](const CsvCell& cell) { return cell.column > lastColumn; });
    grid.area.setRight(lastColumn);
    return remarks;
}

/// The smallest rectangle around what the cells hold.
QRect filledArea(const QList<SheetRow>& rows) {
    QRect area;
    for (const SheetRow& row : rows)
        area |= QRect(QPoint(row.cells.first().column, row.number), QPoint(row.cells.last().column, row.number));
    return area;
}

bool isAsWideAsBoard(const SheetGrid& grid) {
    return filledArea(grid.rows).width() >= limits::minBoardSide;
}

/// The first row of a grid that stands under words or another grid, which end in row `above`. One empty row or line
/// only sets it off.
int topAfter(int above, const SheetRow& first) {
    return std::min(first.number, above + (first.followsBlankLine ? 1 : 2));
}

SheetLayout splitAtWords(const CsvTable& sheet, CellClassifier& cells) {
    const bool isFloorSpelled = spellsOutFloor(sheet.rows, cells);
    const QRect whole(0, 0, sheet.columnCount, sheet.rowCount);
    SheetLayout layout{.grids = {{.area = whole}}};
    bool followsWords = false;
    for (qsizetype at = 0; at < sheet.rows.size(); ++at) {
        const SheetRow& row = sheet.rows[at];
        const bool isAbove = layout.grids.last().rows.isEmpty();
        if (std::exchange(followsWords, false))
            layout.grids.last().area.setTop(topAfter(sheet.rows[at - 1].number, row));
        if (isAbove && isColumnHeadings(row, cells)) {
            layout.grids.last().area.setTop(row.number + 1);
            continue;
        }
        // Right under a row of tiles, a single word is taken for a tile that is not ours.
        const bool isSetOff = isAbove || row.followsGap;
        const CsvCell& first = row.cells.first();
        const bool mayBeWords =
            isSetOff || (first.text.contains(u' ') && first.column <= sheet.rows[at - 1].cells.first().column);
        const bool isWords =
            (mayBeWords && isWordsRow(sheet.rows, at, isFloorSpelled, cells)) ||
            (isTitleAboveWall(sheet.rows, at, cells) && (isSetOff || isUnbrokenWall(sheet.rows[at - 1], cells)));
        if (!isWords || layout.grids.size() > maxDrawnLevels) {
            layout.grids.last().rows.append(row);
            continue;
        }
        if (!isAbove) {
            SheetGrid& above = layout.grids.last();
            above.area.setBottom(std::max(above.rows.last().number, row.number - (row.followsBlankLine ? 1 : 2)));
            layout.grids.append({.area = whole});
        }
        followsWords = true;
        if (layout.grids.last().title.isEmpty())
            layout.grids.last().title = wordsOf(row);
        else
            layout.otherLines.append(wordsOf(row));
    }
    if (layout.grids.last().rows.isEmpty())
        layout.otherLines.append(layout.grids.takeLast().title);
    return layout;
}

/// Whether a tile of which a level has only one is in each of the grids.
bool eachHasItsStart(const QList<SheetGrid>& grids, CellClassifier& cells) {
    std::optional<QSet<QString>> inEach;
    for (const SheetGrid& grid : grids) {
        QSet<QString> tiles;
        for (const SheetRow& row : grid.rows) {
            for (const CsvCell& cell : row.cells) {
                if (const QString tile = cells.uniqueTileOf(cell.text); !tile.isEmpty())
                    tiles.insert(tile);
            }
        }
        inEach = inEach.value_or(tiles) & tiles;
    }
    return inEach && !inEach->isEmpty();
}

/// Empty rows part levels if each part has its own start. Otherwise they belong to the one level.
QList<SheetGrid> splitAtGaps(const SheetGrid& grid, CellClassifier& cells) {
    QList<SheetGrid> parts{{.title = grid.title, .area = grid.area}};
    for (const SheetRow& row : grid.rows) {
        if (row.followsGap && !parts.last().rows.isEmpty()) {
            const int bottom = parts.last().rows.last().number;
            parts.last().area.setBottom(bottom);
            parts.append({.area = grid.area});
            parts.last().area.setTop(topAfter(bottom, row));
        }
        parts.last().rows.append(row);
    }
    return parts.size() > 1 && eachHasItsStart(parts, cells) ? parts : QList{grid};
}

} // namespace

const CellClassifier::Entry& CellClassifier::entryOf(QStringView cell) {
    if (const auto seen = m_seen.constFind(cell); seen != m_seen.cend())
        return *seen;
    for (const Game* game : levelGames()) {
        if (const std::optional<Tile> tile = tileOfCell(*game, cell, m_meanings)) {
            const TileKind& kind = game->schema->tiles()[*tile];
            if (kind.since > 1 && m_names == OfFirstRules && cell.size() > 2)
                continue;
            const Kind filled = kind.is(TileTraits::Joining) ? Wall : OtherTile;
            const QString& name = kind.isStacked() ? game->schema->tiles()[kind.thing].id : kind.id;
            return *m_seen.insert(
                cell, {*tile == emptyTile ? Floor : filled, kind.is(TileTraits::Unique) ? name : QString()});
        }
    }
    return *m_seen.insert(cell, {});
}

CellClassifier::Kind CellClassifier::kindOf(QStringView cell) {
    return entryOf(cell).kind;
}

QString CellClassifier::uniqueTileOf(QStringView cell) {
    return entryOf(cell).uniqueTile;
}

bool CellClassifier::isNearTileName(QStringView cell) const {
    // “Game” and “Date” are one letter from a tile.
    constexpr qsizetype shortestOfLaterRules = 5;
    const QStringView name = m_names == OfAllRules ? cell.left(cell.indexOf(u'+')).trimmed() : cell;
    const auto isNear = [&](const TileKind& kind) {
        const bool counts = kind.since == 1 || (m_names == OfAllRules && kind.id.size() >= shortestOfLaterRules);
        return counts && !kind.isStacked() && std::abs(name.size() - kind.id.size()) <= 1 &&
               typingDistance(name, kind.id) <= 1;
    };
    return std::ranges::any_of(levelGames(),
                               [&](const Game* game) { return std::ranges::any_of(game->schema->tiles(), isNear); });
}

SheetLayout layoutOf(const CsvTable& sheet, CellClassifier& cells) {
    const SheetLayout titled = splitAtWords(sheet, cells);
    const bool hasBoard = std::any_of(titled.grids.begin(), titled.grids.end(), isAsWideAsBoard);
    SheetLayout layout{.otherLines = titled.otherLines};
    for (SheetGrid grid : titled.grids) {
        // A key to the tiles has two columns.
        if (hasBoard && !isAsWideAsBoard(grid)) {
            layout.otherLines += grid.title.isEmpty() ? QStringList() : QStringList(grid.title);
            for (const SheetRow& row : std::as_const(grid.rows))
                layout.otherLines.append(wordsOf(row));
            continue;
        }
        grid.area |= filledArea(grid.rows);
        dropRowNumbers(grid, cells);
        layout.otherLines += takeRemarks(grid, cells);
        if (!grid.rows.isEmpty())
            layout.grids += splitAtGaps(grid, cells);
    }
    for (qsizetype index = 1; index < layout.grids.size(); ++index) {
        if (const QString& title = layout.grids.at(index).title;
            !title.isEmpty() && !eachHasItsStart(layout.grids.mid(index - 1, 2), cells))
            layout.doubtfulTitles.append(title);
    }
    return layout;
}

std::optional<DrawnLevel> cellsOf(const SheetGrid& grid, CellClassifier& cells) {
    const QRect filled = filledArea(grid.rows);
    const auto isWallAt = [&](const CsvCell& cell, int column) {
        return cell.column == column && cells.kindOf(cell.text) == CellClassifier::Wall;
    };
    const auto isWallRow = [&](const SheetRow& row) {
        return row.cells.size() == filled.width() && isUnbrokenWall(row, cells);
    };
    const auto allRows = [&](const auto& holds) { return std::all_of(grid.rows.begin(), grid.rows.end(), holds); };
    const bool isLeftClosed = allRows([&](const SheetRow& row) { return isWallAt(row.cells.first(), filled.left()); });
    const bool isRightClosed = allRows([&](const SheetRow& row) { return isWallAt(row.cells.last(), filled.right()); });
    const bool isFloorSpelled = spellsOutFloor(grid.rows, cells);

    // Empty cells around the tiles are padding if floor is spelled out, or if a wall shuts them off.
    const QRect area(QPoint((isFloorSpelled || isLeftClosed ? filled : grid.area).left(),
                            (isFloorSpelled || isWallRow(grid.rows.first()) ? filled : grid.area).top()),
                     QPoint((isFloorSpelled || isRightClosed ? filled : grid.area).right(),
                            (isFloorSpelled || isWallRow(grid.rows.last()) ? filled : grid.area).bottom()));
    // Likewise an empty row between two others, which would cut through the walls on both sides.
    const bool dropsEmptyRows =
        (isLeftClosed && isRightClosed) ||
        (isFloorSpelled && allRows([&](const SheetRow& row) { return row.cells.size() == filled.width(); }));
    const qsizetype height = area.height() - (dropsEmptyRows ? filled.height() - grid.rows.size() : 0);
    if (area.width() > limits::maxBoardSide || height > limits::maxBoardSide)
        return std::nullopt;

    DrawnLevel drawn{.rows = QList<QList<QStringView>>(height, QList<QStringView>(area.width()))};
    for (qsizetype index = 0; index < grid.rows.size(); ++index) {
        const SheetRow& row = grid.rows[index];
        QList<QStringView>& target = drawn.rows[(dropsEmptyRows ? filled.top() + index : row.number) - area.top()];
        for (const CsvCell& cell : row.cells)
            target[cell.column - area.left()] = cell.text;
    }
    if (!grid.title.isEmpty())
        drawn.keys.insert("name", leftCharacters(grid.title, limits::maxNameLength));
    return drawn;
}

} // namespace lc::formats
