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
    for (const SheetCell& cell : row.cells)
        labels.append(cell.text);
    const bool isUnbroken = row.cells.last().column - row.cells.first().column + 1 == labels.size();
    // The corner above the numbers of the rows may hold anything.
    return isUnbroken && cells.kindOf(labels.first()) == CellClassifier::Other &&
           (countsUp(labels) || countsUp(labels.mid(1)));
}

bool isNearTileName(QStringView text) {
    return std::any_of(levelGames().begin(), levelGames().end(), [&](const Game* game) {
        const QList<TileKind>& kinds = game->schema->tiles();
        return std::any_of(kinds.begin(), kinds.end(), [&](const TileKind& kind) {
            return std::abs(text.size() - kind.id.size()) <= 1 && typingDistance(text, kind.id) <= 1;
        });
    });
}

/// Where every empty tile is spelled out, a row with a single cell can only be words.
bool spellsOutFloor(const QList<SheetRow>& rows, CellClassifier& cells) {
    return std::any_of(rows.begin(), rows.end(), [&](const SheetRow& row) {
        return std::any_of(row.cells.begin(), row.cells.end(),
                           [&](const SheetCell& cell) { return cells.kindOf(cell.text) == CellClassifier::Floor; });
    });
}

/// A few cells of words, as opposed to a row of tiles with names that are not ours.
bool isWordsRow(const SheetRow& row, bool isFloorSpelled, CellClassifier& cells) {
    const QStringView first = row.cells.first().text;
    if (characterCount(first.left(4).toString()) == 1)
        return false;
    if (isFloorSpelled && row.cells.size() == 1)
        return true;
    constexpr qsizetype mostCells = 4;
    if (row.cells.size() > mostCells)
        return false;
    QSet<QStringView> distinct;
    for (const SheetCell& cell : row.cells) {
        if (cells.kindOf(cell.text) != CellClassifier::Other || isNearTileName(cell.text))
            return false;
        distinct.insert(cell.text);
    }
    return distinct.size() == row.cells.size();
}

QString wordsOf(const SheetRow& row) {
    static const QRegularExpression label(R"(\A(?:#+ *|(?:title|name):? +))",
                                          QRegularExpression::CaseInsensitiveOption);
    QStringList words;
    for (const SheetCell& cell : row.cells)
        words.append(cell.text.toString().replace("\"\"", "\""));
    return words.join(' ').simplified().remove(label);
}

void dropRowNumbers(SheetGrid& grid) {
    const int column = grid.rows.first().cells.first().column;
    QList<QStringView> labels;
    for (const SheetRow& row : std::as_const(grid.rows)) {
        if (row.cells.first().column != column)
            return;
        labels.append(row.cells.first().text);
    }
    if (!countsUp(labels))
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
        for (const SheetCell& cell : row.cells) {
            if (cell.column > lastColumn && (cells.kindOf(cell.text) != CellClassifier::Other || cell.text.size() <= 2))
                lastColumn = cell.column;
        }
    }
    QStringList remarks;
    bool areWords = false;
    for (const SheetRow& row : std::as_const(grid.rows)) {
        for (auto cell = row.cells.crbegin(); cell != row.cells.crend() && cell->column > lastColumn; ++cell) {
            if (row.cells.first().column > lastColumn || remarks.size() > limits::maxBoardSide ||
                isNearTileName(cell->text))
                return {};
            remarks.append(cell->text.toString());
            areWords = areWords || remarks.last() != remarks.first() || cell->text.contains(u' ') ||
                       cell->column > lastColumn + 1;
        }
    }
    if (!areWords)
        return {};
    for (SheetRow& row : grid.rows)
        row.cells.removeIf([&](const SheetCell& cell) { return cell.column > lastColumn; });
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

} // namespace

CellClassifier::Kind CellClassifier::kindOf(QStringView cell) {
    if (const auto seen = m_seen.constFind(cell); seen != m_seen.cend())
        return *seen;
    Kind kind = Other;
    for (const Game* game : levelGames()) {
        if (const std::optional<Tile> tile = kind == Other ? tileOfCell(*game, cell, m_meanings) : std::nullopt)
            kind = *tile == emptyTile ? Floor : game->schema->tiles()[*tile].is(TileKind::Joining) ? Wall : OtherTile;
    }
    return *m_seen.insert(cell, kind);
}

SheetLayout layoutOf(const Sheet& sheet, CellClassifier& cells) {
    const bool isFloorSpelled = spellsOutFloor(sheet.rows, cells);
    const QRect whole(0, 0, sheet.columnCount, sheet.rowCount);
    SheetLayout layout{.grids = {{.area = whole}}};
    for (const SheetRow& row : sheet.rows) {
        const bool isAbove = layout.grids.last().rows.isEmpty();
        if (isAbove && isColumnHeadings(row, cells)) {
            layout.grids.last().area.setTop(row.number + 1);
            continue;
        }
        // Right under a row of tiles, a single word is taken for a tile that is not ours.
        const bool mayBeWords = isAbove || row.followsGap || row.cells.first().text.contains(u' ');
        if (!mayBeWords || !isWordsRow(row, isFloorSpelled, cells) || layout.grids.size() > maxDrawnLevels) {
            layout.grids.last().rows.append(row);
            continue;
        }
        // One empty row on either side of words only sets them off.
        if (!isAbove) {
            QRect& above = layout.grids.last().area;
            above.setBottom(std::max(layout.grids.last().rows.last().number, row.number - 2));
            layout.grids.append({.area = whole});
        }
        SheetGrid& grid = layout.grids.last();
        grid.area.setTop(row.number + 2);
        if (grid.title.isEmpty())
            grid.title = wordsOf(row);
        else
            layout.otherLines.append(wordsOf(row));
    }
    if (layout.grids.last().rows.isEmpty())
        layout.otherLines.append(layout.grids.takeLast().title);
    for (SheetGrid& grid : layout.grids) {
        grid.area |= filledArea(grid.rows);
        dropRowNumbers(grid);
        layout.otherLines += takeRemarks(grid, cells);
    }
    layout.grids.removeIf([](const SheetGrid& grid) { return grid.rows.isEmpty(); });
    return layout;
}

std::optional<DrawnLevel> cellsOf(const SheetGrid& grid, CellClassifier& cells) {
    const QRect filled = filledArea(grid.rows);
    const auto isWallAt = [&](const SheetCell& cell, int column) {
        return cell.column == column && cells.kindOf(cell.text) == CellClassifier::Wall;
    };
    const auto isWallRow = [&](const SheetRow& row) {
        return row.cells.size() == filled.width() &&
               std::all_of(row.cells.begin(), row.cells.end(),
                           [&](const SheetCell& cell) { return isWallAt(cell, cell.column); });
    };
    const auto allRows = [&](const auto& holds) { return std::all_of(grid.rows.begin(), grid.rows.end(), holds); };
    const bool isLeftClosed = allRows([&](const SheetRow& row) { return isWallAt(row.cells.first(), filled.left()); });
    const bool isRightClosed = allRows([&](const SheetRow& row) { return isWallAt(row.cells.last(), filled.right()); });
    const bool isFloorSpelled = spellsOutFloor(grid.rows, cells);

    // Empty cells around the tiles are padding if floor is spelled out, or if a wall shuts them off. Else they are
    // floor.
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
        for (const SheetCell& cell : row.cells)
            target[cell.column - area.left()] = cell.text;
    }
    if (!grid.title.isEmpty())
        drawn.keys.insert("name", leftCharacters(grid.title, limits::maxNameLength));
    return drawn;
}

} // namespace lc::formats
