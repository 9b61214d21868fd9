#include "core/games/puzzle/formats/sokoban_collection.h"

#include "core/formats/parsing/level_fields.h"
#include "core/formats/parsing/messages.h"
#include "core/games/puzzle/formats/sokoban_board.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules/board.h"
#include "core/level/limits.h"

namespace lc::puzzle {

using namespace formats;

namespace {

constexpr int sokobanPreview = 1;
// Not translated, so that a file converts to the same bytes everywhere.
constexpr QStringView authorLabel = u"Author: ";
constexpr QStringView copyrightLabel = u"Copyright: ";

QString descriptionOf(const SokobanNotes& notes, const SokobanNotes& collection) {
    const QString& author = notes.author.isEmpty() ? collection.author : notes.author;
    // The collection's copyright is its author's, and does not hold for a board by someone else.
    const QString& copyright =
        notes.author.isEmpty() && notes.copyright.isEmpty() ? collection.copyright : notes.copyright;
    QStringList lines;
    if (!author.isEmpty())
        lines.append(authorLabel.toString() + author.left(limits::maxDescriptionLength));
    if (!copyright.isEmpty())
        lines.append(copyrightLabel.toString() + copyright.left(limits::maxDescriptionLength));
    return (lines + notes.comment).join('\n').trimmed();
}

SokobanNotes notesOfLevel(const Level& level) {
    SokobanNotes notes{.title = level.name == importedLevelName ? QString() : level.name.simplified()};
    const QString description = level.description.trimmed().replace("\r\n", "\n").replace('\r', '\n');
    for (const QString& line : description.isEmpty() ? QStringList() : description.split('\n')) {
        if (notes.author.isEmpty() && line.startsWith(authorLabel))
            notes.author = line.sliced(authorLabel.size()).trimmed();
        else if (notes.copyright.isEmpty() && line.startsWith(copyrightLabel))
            notes.copyright = line.sliced(copyrightLabel.size()).trimmed();
        else
            notes.comment.append(line);
    }
    return notes;
}

Status checkFitsSokoban(const Level& level) {
    if (level.mode != game().id)
        return Error{FormatStrings::tr("Only a puzzle can be written as Sokoban.")};
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        if (const Tile tile = level.grid.at(index); !sokobanCharacterOf(tile)) {
            return atCell(level.grid.cellAt(index).x(), level.grid.cellAt(index).y(),
                          FormatStrings::tr("Sokoban has no “%1”. It has only walls, crates, targets and the start.")
                              .arg(game().schema->tiles()[tile].id));
        }
    }
    return checkSokobanPieces(level.grid);
}

bool rowHolds(const Grid& grid, int y, Tile tile) {
    return grid.copy({0, y, grid.width(), 1}).tiles().contains(tile);
}

/// The edge of a board stops the hero as a wall does, so a wall along it changes nothing in play.
Grid walledIn(const Grid& grid) {
    Grid walled(grid.size() + QSize(2, 2), Wall);
    for (int index = 0; index < grid.cellCount(); ++index)
        walled.set(grid.cellAt(index) + QPoint(1, 1), grid.at(index));
    return walled;
}

/// Closed by walls, and with a wall in its first and last row, since a line without one is no row.
Grid closedBoard(const Grid& grid) {
    QRect filled;
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (grid.at(index) != Empty)
            filled |= QRect(0, grid.cellAt(index).y(), grid.width(), 1);
    }
    const bool isClosed =
        !findOpenEdge(grid) && rowHolds(grid, filled.top(), Wall) && rowHolds(grid, filled.bottom(), Wall);
    return isClosed ? grid.copy(filled) : walledIn(grid);
}

QStringList sokobanRowsOf(const Grid& grid) {
    const auto isMargin = [&](int x) {
        return grid.copy({x, 0, 1, grid.height()}).tiles().count(Empty) == grid.height();
    };
    const bool hasMargin = isMargin(grid.width() - 1) || (isMargin(0) && isMargin(1));
    QStringList rows;
    for (int y = 0; y < grid.height(); ++y) {
        QString& row = rows.emplace_back();
        for (int x = 0; x < grid.width(); ++x)
            row += sokobanCharacterOf(grid.at(QPoint(x, y))).value_or(' ');
        // Spaces round a board are read as layout, and a line of them as its end.
        if (hasMargin || !row.contains('#'))
            row.replace(' ', '-');
        while (row.endsWith(' '))
            row.chop(1);
    }
    return rows;
}

} // namespace

Error tooManyBoards() {
    return {FormatStrings::tr("The input is over the limit of %1 Sokoban boards.").arg(maxSokobanBoards)};
}

Result<ReadContents> readSokobanCollection(Format format, const SokobanNotes& collection,
                                           const QList<SokobanEntry>& entries, qsizetype indent) {
    const qsizetype count = entries.size();
    if (count > maxSokobanBoards)
        return tooManyBoards();
    ReadContents reading{.format = count > 1 ? Format::Pack : format, .isUsableWithoutUnread = true};
    if (count > 1)
        reading.packName = leftCharacters(collection.title, limits::maxNameLength).trimmed();
    // All are expanded first, so that an input over the limit is refused before any grid is made.
    SokobanBoardReader boards(indent);
    std::vector<Result<QStringList>> rows;
    for (const SokobanEntry& entry : entries) {
        rows.push_back(boards.rowsOfLines(entry.lines));
        if (boards.isOverLimit())
            return tooManyBytes();
    }
    for (qsizetype index = 0; index < count; ++index) {
        const SokobanNotes& notes = entries[index].notes;
        const QString title = leftCharacters(notes.title, limits::maxNameLength).trimmed();
        const auto about = [&](const QString& message) {
            if (count == 1 || title.isEmpty())
                return aboutLevel(index, count, message);
            return FormatStrings::tr("Level %1, “%2”: %3").arg(QString::number(index + 1), excerpt(title), message);
        };
        const Result<Grid> grid = rows[index] ? sokobanGrid(*rows[index]) : rows[index].error();
        if (!grid) {
            reading.unread.insert(index, about(grid.message()));
            continue;
        }
        const QString description = descriptionOf(notes, collection);
        const QString untitled = count > 1 ? QString("Level %1").arg(index + 1) : importedLevelName;
        const Level& level = reading.levels.emplace_back(
            Level{.mode = game().id,
                  .rules = game().schema->rulesNeeded(*grid),
                  .name = title.isEmpty() ? untitled : title,
                  .description = leftCharacters(description, limits::maxDescriptionLength).trimmed(),
                  .grid = *grid,
                  .properties = {{previewKey, sokobanPreview}}});
        if (title != notes.title || level.description != description)
            reading.warnings.append(about(FormatStrings::tr("Its title or comment is too long, and was cut short.")));
        if (!notes.solution.isEmpty())
            reading.solutions.insert(index, notes.solution);
    }
    return reading;
}

Result<QList<WrittenBoard>> writtenBoards(const QList<Level>& levels) {
    if (levels.size() > maxSokobanBoards)
        return tooManyBoards();
    QList<WrittenBoard> boards;
    for (const Level& level : levels) {
        const Status fits = checkFitsSokoban(level);
        const Grid grid = fits ? closedBoard(level.grid) : Grid();
        if (!fits || std::max(grid.width(), grid.height()) > limits::maxBoardSide)
            return Error{aboutLevel(boards.size(), levels.size(), fits ? boardTooLarge().message : fits.message())};
        boards.append({sokobanRowsOf(grid), notesOfLevel(level)});
    }
    return boards;
}

QString lostInSokoban(const Level& level, bool keepsComment) {
    if (!checkFitsSokoban(level))
        return {};
    const int addedRows = closedBoard(level.grid).height() - level.grid.height();
    QStringList lost;
    if (addedRows < 0)
        lost.append(FormatStrings::tr("the empty rows above and below the walls"));
    // SLC has one attribute for the credit, and none for a comment.
    if (const SokobanNotes notes = notesOfLevel(level);
        !keepsComment && (!notes.comment.isEmpty() || (!notes.author.isEmpty() && !notes.copyright.isEmpty())))
        lost.append(FormatStrings::tr("the description"));
    if (level.difficulty != Difficulty::Custom)
        lost.append(FormatStrings::tr("the difficulty"));
    if (level.properties[previewKey].toInt() != sokobanPreview)
        lost.append(FormatStrings::tr("the length of the preview"));
    for (const QString& key : level.extras.keys()) {
        if (key != "id" && key != "createdAt")
            lost.append(FormatStrings::tr("“%1”").arg(excerpt(key)));
    }
    QStringList sentences;
    if (addedRows > 0)
        sentences.append(FormatStrings::tr("A Sokoban board is closed by walls, so one was added all round."));
    if (!lost.isEmpty())
        sentences.append(FormatStrings::tr("Left out of the Sokoban file: %1.").arg(lost.join(", ")));
    return sentences.join(' ');
}

} // namespace lc::puzzle
