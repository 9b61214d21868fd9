#include "core/games/puzzle/formats/sokoban_board.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/scanner.h"
#include "core/games/puzzle/formats/run_lengths.h"
#include "core/games/puzzle/rules/tiles.h"
#include "core/level/limits.h"

namespace lc::puzzle {

using namespace formats;

namespace {

/// The first character of each tile is the one that is written.
constexpr std::array<std::pair<Tile, std::u16string_view>, 7> sokobanCharacters{{{Empty, u" -_\t\u00a0"},
                                                                                 {Wall, u"#"},
                                                                                 {Target, u"."},
                                                                                 {Crate, u"$b"},
                                                                                 {stacked(Crate, Target), u"*B"},
                                                                                 {Start, u"@p"},
                                                                                 {stacked(Start, Target), u"+P"}}};

/// With spaces for its tabs, and without the blanks at its end. It stops once it is too long for a board.
QString spacedRow(QStringView row, qsizetype indent) {
    while (!row.isEmpty() && isBlank(row.back().unicode()))
        row.chop(1);
    QString spaced;
    for (qsizetype at = 0; at < row.size() && spaced.size() <= limits::maxBoardSide + indent; ++at) {
        // What comes along unseen when text is copied takes no cell.
        if (row[at].unicode() < 0x80 || row[at].category() != QChar::Other_Format)
            spaced.resize(columnAfter(row[at], spaced.size()), row[at]);
    }
    return spaced.mid(indent);
}

} // namespace

std::optional<Tile> tileOfSokobanCharacter(QChar character) {
    static constexpr auto byCode = [] {
        std::array<std::optional<Tile>, 256> tiles{};
        for (const auto& entry : sokobanCharacters) {
            for (const char16_t code : entry.second)
                tiles.at(code) = std::optional(entry.first);
        }
        return tiles;
    }();
    return character.unicode() < byCode.size() ? byCode[character.unicode()] : std::nullopt;
}

std::optional<char> sokobanCharacterOf(Tile tile) {
    for (const auto& [known, characters] : sokobanCharacters) {
        if (known == tile)
            return static_cast<char>(characters.front());
    }
    return std::nullopt;
}

qsizetype columnAfter(QChar character, qsizetype column) {
    constexpr qsizetype tabWidth = 8;
    return character == '\t' ? (column / tabWidth + 1) * tabWidth : column + 1;
}

bool SokobanBoardReader::isOverLimit() const {
    return m_cells > limits::maxFileBytes;
}

Result<QStringList> SokobanBoardReader::rowsOfLines(const QList<QStringView>& lines) {
    constexpr qsizetype longestBoard = qsizetype{limits::maxBoardSide + 1} * limits::maxBoardSide;
    const qint64 cellsBefore = m_cells;
    QStringList rows;
    for (const QStringView line : lines) {
        const Result<qsizetype> length = expandedLength(line, longestBoard);
        if (!length)
            return Error{FormatStrings::tr("Row %1: %2").arg(QString::number(rows.size() + 1), length.message())};
        if (*length > longestBoard)
            return boardTooLarge();
        m_cells += std::max<qsizetype>(0, *length - line.size());
        QString expanded = expandRunLengths(line);
        expanded.chop(expanded.endsWith('|') ? 1 : 0);
        qsizetype indent = m_indent;
        for (const QStringView row : expanded.tokenize(u'|')) {
            rows.append(spacedRow(row, std::exchange(indent, 0)));
            if (std::max(rows.size(), rows.last().size()) > limits::maxBoardSide)
                return boardTooLarge();
        }
    }
    const QSize size = sizeOfRows(rows);
    m_cells = std::max(m_cells, cellsBefore + qint64{size.width()} * size.height());
    return rows;
}

bool SokobanBoardReader::isWholeBoard(const QList<QStringView>& lines) {
    if (isOverLimit())
        return false;
    const Result<QStringList> rows = rowsOfLines(lines);
    return rows && sokobanGrid(*rows);
}

QSize sizeOfRows(const QStringList& rows) {
    qsizetype width = 0;
    for (const QString& row : rows)
        width = std::max(width, row.size());
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

Result<Grid> sokobanGrid(const QStringList& rows) {
    Grid grid(sizeOfRows(rows));
    for (int y = 0; y < grid.height(); ++y) {
        const QString& row = rows[y];
        for (int x = 0; x < row.size(); ++x) {
            const std::optional<Tile> tile = tileOfSokobanCharacter(row[x]);
            if (!tile) {
                return atCell(x, y,
                              FormatStrings::tr("“%1” is not a character of Sokoban.")
                                  .arg(excerpt(row.mid(x, row[x].isHighSurrogate() ? 2 : 1))));
            }
            grid.set(QPoint(x, y), *tile);
        }
    }
    if (const Status pieces = checkSokobanPieces(grid); !pieces)
        return pieces.error();
    if (const std::optional<QPoint> gap = findOpenEdge(grid))
        return atCell(gap->x(), gap->y(), FormatStrings::tr("The walls do not close the board."));
    return grid;
}

Status checkSokobanPieces(const Grid& grid) {
    const auto countOf = [&](Tile tile) { return static_cast<int>(grid.tiles().count(tile)); };
    constexpr Tile startOnTarget = stacked(Start, Target);
    constexpr Tile crateOnTarget = stacked(Crate, Target);
    const int starts = countOf(Start) + countOf(startOnTarget);
    const int crates = countOf(Crate) + countOf(crateOnTarget);
    const int targets = countOf(Target) + countOf(startOnTarget) + countOf(crateOnTarget);
    if (starts != 1)
        return Error{FormatStrings::tr("A Sokoban board has one start, but this one has %1.").arg(starts)};
    if (crates == 0 || crates != targets) {
        return Error{FormatStrings::tr("A Sokoban board has crates and as many targets, but this one has %1 and %2.")
                         .arg(FormatStrings::tr("%n crate(s)", nullptr, crates),
                              FormatStrings::tr("%n target(s)", nullptr, targets))};
    }
    return {};
}

std::optional<QPoint> findOpenEdge(const Grid& grid) {
    std::vector<Tile> tiles(grid.tiles().begin(), grid.tiles().end());
    const auto start = std::find_if(tiles.begin(), tiles.end(), [](Tile tile) { return thingOf(tile) == Start; });
    const QRect inside = grid.rect().adjusted(1, 1, -1, -1);
    const int width = grid.width();
    // Breadth first, so that the cell which is named lies near the gap.
    std::vector<int> reached{static_cast<int>(start - tiles.begin())};
    for (size_t next = 0; next < reached.size(); ++next) {
        const int cell = reached[next];
        if (inside.isEmpty() || !inside.contains(grid.cellAt(cell)))
            return grid.cellAt(cell);
        for (const int neighbour : {cell - width, cell + width, cell - 1, cell + 1}) {
            if (std::exchange(tiles[neighbour], Wall) != Wall)
                reached.push_back(neighbour);
        }
    }
    return std::nullopt;
}

} // namespace lc::puzzle
