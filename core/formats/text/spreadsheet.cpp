#include "core/formats/text/spreadsheet.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/read_budget.h"
#include "core/formats/text/sheet_layout.h"
#include "core/games/games.h"

#include <QRegularExpression>

namespace lc::formats {
namespace {

struct SeparatedText {
    QStringView text;
    QChar separator;
};

/// How many of the first cells are tiles, or 0 if they are too few among the others for a grid.
int tilesAtStart(const SeparatedText& source, CellClassifier& cells) {
    constexpr int sampleCells = 2000;
    const CsvTable sheet = parseSheet(source.text, source.separator, sampleCells);
    if (sheet.columnCount < 2)
        return 0;
    int tiles = 0;
    const SheetLayout layout = layoutOf(sheet, cells);
    qsizetype others = layout.otherLines.size();
    bool hasSeparatedTiles = false;
    bool hasNames = false;
    // Lists of all kinds are ticked with “x” and “o”.
    bool hasMoreThanLetters = false;
    for (const SheetGrid& grid : layout.grids) {
        for (const SheetRow& row : grid.rows) {
            for (const CsvCell& cell : row.cells) {
                const bool isTile = cells.kindOf(cell.text) != CellClassifier::Other;
                tiles += isTile ? 1 : 0;
                others += isTile ? 0 : 1;
                hasNames = hasNames || (isTile && cell.text.size() > 2);
                hasMoreThanLetters = hasMoreThanLetters || (isTile && !cell.text.front().isLetter());
                hasSeparatedTiles = hasSeparatedTiles || (isTile && cell.column > 0);
            }
        }
    }
    if (!hasNames && !hasMoreThanLetters && !cells.hasMeanings())
        return 0;
    return hasSeparatedTiles && (tiles >= 3 || (tiles == 2 && hasNames)) && tiles > others ? tiles : 0;
}

/// What a Markdown fence holds, if the text has one.
QStringView withoutFence(QStringView text) {
    const qsizetype open = text.indexOf(u"```");
    const qsizetype body = open < 0 ? open : text.indexOf(u'\n', open);
    const qsizetype close = body < 0 ? body : text.indexOf(u"```", body);
    return close < 0 || text.indexOf(u"```", close + 3) >= 0 ? text : text.first(close).sliced(body + 1);
}

std::optional<SeparatedText> separatedText(QStringView whole, CellClassifier& cells) {
    const QStringView text = withoutFence(whole);
    // Excel's way to name the separator.
    static const QRegularExpression named(R"re(\A[\r\n ]*"?sep=([^\r\n])"?[,;\t ]*(?:\r\n|\r|\n))re",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestLine = 1000;
    const QRegularExpressionMatch line = named.match(text.left(longestLine));
    std::optional<SeparatedText> best;
    int mostTiles = 0;
    for (const QChar separator : line.captured(1) + "\t;,") {
        const SeparatedText source{text.sliced(line.capturedLength()), separator};
        if (const int tiles = text.contains(separator) ? tilesAtStart(source, cells) : 0; tiles > mostTiles) {
            best = source;
            mostTiles = tiles;
        }
    }
    return best;
}

/// Whether a name of later rules stands among the tiles, and is not only a title or a remark.
bool usesLaterTiles(const CsvTable& sheet, const SheetLayout& byFirst, CellClassifier& first, CellClassifier& all) {
    const auto isTile = [&](const CsvCell& cell) { return all.kindOf(cell.text) != CellClassifier::Other; };
    const auto isLater = [&](const CsvCell& cell) {
        return first.kindOf(cell.text) == CellClassifier::Other && isTile(cell);
    };
    const auto holdsLater = [&](const SheetRow& row) { return std::ranges::any_of(row.cells, isLater); };
    if (std::ranges::any_of(byFirst.grids,
                            [&](const SheetGrid& grid) { return std::ranges::any_of(grid.rows, holdsLater); }))
        return true;
    // Otherwise it was taken for a title or a remark. A remark stands apart from the tiles, or outside a wall.
    const auto goesOn = [&](const CsvCell& left, const CsvCell& right) {
        return isLater(right) && isTile(left) &&
               (isLater(left) || (right.column == left.column + 1 && all.kindOf(left.text) != CellClassifier::Wall));
    };
    const auto isPair = [&](const CsvCell& cell) { return cell.text.contains(u'+') && isLater(cell); };
    return std::ranges::any_of(sheet.rows, [&](const SheetRow& row) {
        return std::adjacent_find(row.cells.begin(), row.cells.end(), goesOn) != row.cells.end() ||
               std::ranges::any_of(row.cells, isPair);
    });
}

/// The tile that a plan's character stands for, in a game that has no plans but a tile of that name.
std::optional<Tile> borrowedTile(const Game& game, QStringView cell, const TileMeanings& meanings) {
    if (cell.size() != 1 || tileOfCell(game, cell, meanings))
        return std::nullopt;
    for (const Game* other : levelGames()) {
        if (const std::optional<Tile> tile = tileOfCell(*other, cell, meanings))
            return game.schema->tileNamed(other->schema->tiles()[*tile].id);
    }
    return std::nullopt;
}

/// With the names of the tiles in the place of borrowed characters.
DrawnLevel spelledFor(const Game& game, DrawnLevel drawn, const TileMeanings& meanings) {
    QHash<QStringView, QStringView> spellings;
    for (QList<QStringView>& row : drawn.rows) {
        for (QStringView& cell : row) {
            if (cell.size() != 1)
                continue;
            if (!spellings.contains(cell)) {
                const std::optional<Tile> tile = borrowedTile(game, cell, meanings);
                spellings.insert(cell, tile ? QStringView(game.schema->tiles()[*tile].id) : cell);
            }
            cell = spellings.value(cell);
        }
    }
    return drawn;
}

/// Whether the game got that name with later rules, while a game before it has the name too.
bool isSharedLaterName(const Game& game, QStringView cell, const TileMeanings& meanings) {
    const std::optional<Tile> tile = tileOfCell(game, cell, meanings);
    const auto knows = [&](const Game* other) { return tileOfCell(*other, cell, meanings).has_value(); };
    return tile && game.schema->tiles()[*tile].since > 1 && *std::ranges::find_if(levelGames(), knows) != &game;
}

/// The game that knows most of the cells, shares fewest later names and borrows fewest. Among equals, the first in
/// which the grid breaks no rule, or else the first. So a game's new tiles take no stored sheet from an earlier game.
const Game& gameOfCells(const DrawnLevel& drawn, const TileMeanings& meanings) {
    QHash<QStringView, int> counts;
    for (const QList<QStringView>& row : drawn.rows) {
        for (const QStringView cell : row)
            ++counts[cell];
    }
    QMap<std::array<int, 3>, QList<const Game*>> byMisfits;
    for (const Game* game : levelGames()) {
        int unknown = 0;
        int shared = 0;
        int borrowed = 0;
        for (auto cell = counts.cbegin(); cell != counts.cend(); ++cell) {
            if (!tileOfCell(*game, cell.key(), meanings))
                (borrowedTile(*game, cell.key(), meanings) ? borrowed : unknown) += cell.value();
            else if (isSharedLaterName(*game, cell.key(), meanings))
                shared += cell.value();
        }
        byMisfits[{unknown, shared, borrowed}].append(game);
    }
    const QList<const Game*>& candidates = std::as_const(byMisfits).first();
    if (candidates.size() == 1 || byMisfits.firstKey().front() > 0)
        return *candidates.first();
    const auto valid = std::find_if(candidates.begin(), candidates.end(), [&](const Game* game) {
        DrawnLevelReader trial(1, meanings, {}, {});
        trial.add(*game, spelledFor(*game, drawn, meanings));
        const QList<Level>& levels = trial.reading().levels;
        return !levels.isEmpty() && game->schema->check(levels.first()).isEmpty();
    });
    return valid == candidates.end() ? *candidates.first() : **valid;
}

/// Such a row or column may as well be padding that the spreadsheet added.
bool hasEmptyEdge(const DrawnLevel& drawn) {
    const auto allEmpty = [](const QList<QStringView>& cells) {
        return std::all_of(cells.begin(), cells.end(), [](QStringView cell) { return cell.isEmpty(); });
    };
    QList<QStringView> left;
    QList<QStringView> right;
    for (const QList<QStringView>& row : drawn.rows) {
        left.append(row.first());
        right.append(row.last());
    }
    return allEmpty(drawn.rows.first()) || allEmpty(drawn.rows.last()) || allEmpty(left) || allEmpty(right);
}

} // namespace

bool isSpreadsheet(QStringView text, const TileMeanings& meanings) {
    CellClassifier first(meanings, CellClassifier::OfFirstRules);
    CellClassifier all(meanings, CellClassifier::OfAllRules);
    return separatedText(text, first) || separatedText(text, all);
}

Result<ReadContents> readSpreadsheet(QStringView text, const TileMeanings& meanings) {
    CellClassifier first(meanings, CellClassifier::OfFirstRules);
    CellClassifier all(meanings, CellClassifier::OfAllRules);
    const std::optional<SeparatedText> byFirst = separatedText(text, first);
    const SeparatedText source = byFirst ? *byFirst : separatedText(text, all).value_or(SeparatedText{text, ','});
    const CsvTable sheet = parseSheet(source.text, source.separator, ReadBudget::maxSmallValues);
    if (!sheet.isComplete)
        return Error{FormatStrings::tr("The input is over the limit of %1 cells.").arg(ReadBudget::maxSmallValues)};
    SheetLayout layout = layoutOf(sheet, first);
    CellClassifier& cells = !byFirst || usesLaterTiles(sheet, layout, first, all) ? all : first;
    if (&cells == &all)
        layout = layoutOf(sheet, all);
    if (layout.grids.isEmpty())
        return fileHoldsNoLevel(FormatStrings::tr("It is a table of words."));

    // Not translated, so that a file converts to the same bytes everywhere.
    DrawnLevelReader reader(layout.grids.size(), meanings, "Imported Levels", "Level");
    for (qsizetype index = 0; index < layout.grids.size() && reader.status(); ++index) {
        const std::optional<DrawnLevel> drawn = cellsOf(layout.grids[index], cells);
        if (!drawn) {
            reader.addFault(boardTooLarge().message);
            continue;
        }
        const Game& game = gameOfCells(*drawn, meanings);
        reader.add(game, spelledFor(game, *drawn, meanings));
        if (hasEmptyEdge(*drawn)) {
            const QString note =
                FormatStrings::tr("The empty cells at the edge count as part of the board, which is %1 × %2.")
                    .arg(drawn->rows.first().size())
                    .arg(drawn->rows.size());
            reader.reading().warnings.append(aboutLevel(index, layout.grids.size(), note));
        }
    }
    if (!reader.status())
        return reader.status().error();
    if (const QString& title = layout.grids.first().title; layout.grids.size() == 1 && !title.isEmpty())
        reader.reading().warnings.append(
            FormatStrings::tr("“%1” stands above the grid, and was taken as its name.").arg(excerpt(title)));
    for (const QString& title : layout.doubtfulTitles) {
        reader.reading().warnings.append(
            FormatStrings::tr("“%1” stands between rows, and was taken as the name of a new level.")
                .arg(excerpt(title)));
    }
    if (!layout.otherLines.isEmpty())
        reader.reading().warnings.append(linesLeftOut(layout.otherLines));
    return reader.reading();
}

} // namespace lc::formats
