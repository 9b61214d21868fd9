#include "core/games/puzzle/formats/board_finder.h"

#include "core/formats/parsing/scanner.h"
#include "core/games/puzzle/formats/sokoban_board.h"
#include "core/games/puzzle/formats/sokoban_collection.h"
#include "core/level/limits.h"

namespace lc::puzzle {
namespace {

bool hasAnyOf(QStringView text, QStringView characters) {
    return std::any_of(characters.begin(), characters.end(), [&](QChar one) { return text.contains(one); });
}

bool isAnyRow(const SokobanLine& line) {
    return line.kind == SokobanLine::Row || line.kind == SokobanLine::FaultyRow;
}

bool holdsStart(const SokobanLine& line) {
    return hasAnyOf(line.text, line.kind == SokobanLine::FaultyRow ? u"@+" : u"@+pP");
}

/// Rows right under each other.
struct RowBlock {
    LineRange lines;
    bool hasStart = false;
};

/// A title between marks, such as “## Cellar ##”, has more letters than a row with a slip in it.
bool isFramedTitle(const SokobanLine& line) {
    const auto isForeign = [](QChar c) { return c.isLetterOrNumber() && !tileOfSokobanCharacter(c); };
    if (line.kind != SokobanLine::FaultyRow || line.text.contains(u'|'))
        return false;
    return std::count_if(line.text.begin(), line.text.end(), isForeign) >= 3;
}

/// From a first row. A line that is a whole board, with “|” between its rows, ends before the next such line.
RowBlock blockFrom(const SokobanLines& lines, qsizetype first) {
    RowBlock block{{first, first}};
    for (qsizetype& at = block.lines.end; at < lines.size() && isAnyRow(lines[at]); ++at) {
        const bool isStart = holdsStart(lines[at]);
        if (block.hasStart && isStart && lines[at].text.count(u'|') > 1)
            break;
        block.hasStart = block.hasStart || isStart;
    }
    while (block.lines.end > first + 1 && isFramedTitle(lines[block.lines.end - 1]))
        --block.lines.end;
    return block;
}

/// As opposed to a line of “#” between levels, or a frame of them round some words.
bool isBoard(const SokobanLines& lines, LineRange range) {
    qsizetype rows = 0;
    for (qsizetype at = range.first; at < range.end; ++at) {
        const SokobanLine& line = lines[at];
        const bool isSeveral = line.text.count(u'|') > 1;
        if ((range.end - range.first > 1 || isSeveral) && !isFramedTitle(line) && hasAnyOf(line.text, u"$@"))
            return true;
        rows += line.kind != SokobanLine::Row ? 0 : isSeveral ? limits::minBoardSide : 1;
    }
    return rows >= limits::minBoardSide;
}

class BlockJoiner {
public:
    explicit BlockJoiner(const SokobanLines& lines) : m_lines(lines) {}

    /// Whether the second goes on with the board of the first.
    bool belongTogether(const RowBlock& upper, const RowBlock& lower) {
        if (upper.hasStart && lower.hasStart)
            return false;
        const auto areAll = [&](SokobanLine::Kind kind) {
            return std::all_of(m_lines.begin() + upper.lines.end, m_lines.begin() + lower.lines.first,
                               [&](const SokobanLine& line) { return line.kind == kind; });
        };
        if (areAll(SokobanLine::RowWithoutWall))
            return true;
        // A blank line or a comment that has strayed into a board leaves two halves that are none.
        const bool isStray = lower.lines.first == upper.lines.end + 1 && (upper.hasStart || lower.hasStart);
        return isStray && !isWhole(upper.hasStart ? upper.lines : lower.lines) && isWhole(upper.lines, lower.lines);
    }

private:
    bool isWhole(LineRange upper, LineRange lower = {}) {
        return upper.end - upper.first <= limits::maxBoardSide &&
               m_reader.isWholeBoard(rowsIn(m_lines, upper) + rowsIn(m_lines, lower));
    }

    const SokobanLines& m_lines;
    SokobanBoardReader m_reader;
};

} // namespace

QList<LineRange> findBoards(SokobanLines& lines) {
    QList<LineRange> boards;
    BlockJoiner joiner(lines);
    std::optional<RowBlock> open;
    const auto close = [&] {
        if (open && isBoard(lines, open->lines))
            boards.append(open->lines);
    };
    for (qsizetype at = 0; at < lines.size() && boards.size() <= maxSokobanBoards; ++at) {
        if (!isAnyRow(lines[at]) || isFramedTitle(lines[at]))
            continue;
        const RowBlock block = blockFrom(lines, at);
        at = block.lines.end - 1;
        if (open && joiner.belongTogether(*open, block)) {
            if (SokobanLine& between = lines[open->lines.end];
                between.kind != SokobanLine::RowWithoutWall && !isAnyRow(between))
                between = {};
            open = {{open->lines.first, block.lines.end}, open->hasStart || block.hasStart};
        } else {
            close();
            open = block;
        }
    }
    close();

    auto board = boards.cbegin();
    for (qsizetype at = 0; at < lines.size(); ++at) {
        board += board != boards.cend() && at == board->end ? 1 : 0;
        SokobanLine& line = lines[at];
        if (!isAnyRow(line) && line.kind != SokobanLine::RowWithoutWall)
            continue;
        const bool hasLetters =
            std::any_of(line.text.begin(), line.text.end(), [](QChar c) { return c.isLetterOrNumber(); });
        if (board != boards.cend() && at >= board->first)
            line.kind = SokobanLine::Row;
        else
            line.kind = hasLetters ? SokobanLine::Text : SokobanLine::Blank;
    }
    return boards;
}

QList<QStringView> rowsIn(const SokobanLines& lines, LineRange board) {
    QList<QStringView> rows;
    for (qsizetype at = board.first; at < board.end; ++at) {
        if (lines[at].kind != SokobanLine::Blank)
            rows.append(lines[at].text);
    }
    return rows;
}

qsizetype sharedIndent(const SokobanLines& lines) {
    constexpr qsizetype indentOfMarkdown = 4;
    qsizetype shared = limits::maxBoardSide;
    for (const SokobanLine& line : lines) {
        if (line.kind != SokobanLine::Row)
            continue;
        // Before several rows on a line, spaces are the floor of the first.
        qsizetype indent = 0;
        for (qsizetype at = 0; indent < shared && line.text[at].isSpace(); ++at)
            indent = columnAfter(line.text[at], indent);
        shared = std::min(shared, line.text.contains(u'|') ? 0 : indent);
    }
    return shared >= indentOfMarkdown ? shared : 0;
}

bool isMeantAsSokoban(const QList<QStringView>& rows) {
    qsizetype crates = 0;
    qsizetype dots = 0;
    qsizetype others = 0;
    bool hasFloor = false;
    bool hasRunOfWalls = false;
    for (const QStringView indented : rows) {
        const QStringView row = formats::withoutBlankEnds(indented);
        crates += row.count(u'$') + row.count(u'b');
        dots += row.count(u'.');
        hasFloor = hasFloor || row.contains(u' ');
        hasRunOfWalls = hasRunOfWalls || (row.front().isDigit() && row.contains(u'#') && row.contains(u'|'));
        others += std::count_if(row.begin(), row.end(), [](QChar c) { return !tileOfSokobanCharacter(c); });
    }
    // A plan draws its air with dots or with spaces, and has far more of it than of anything else.
    const bool hasTargets = dots > 0 && (hasFloor || dots <= 2 * crates) && dots <= 2 * crates + 2;
    return hasRunOfWalls || (crates > 0 && hasTargets && (others == 0 || crates == dots || rows.size() == 1));
}

} // namespace lc::puzzle
