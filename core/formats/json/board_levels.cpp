#include "core/formats/json/board_levels.h"

#include "core/formats/json/level_json.h"
#include "core/level/theme.h"

namespace lc::formats {
namespace {

constexpr QLatin1String boardKey("board");

Result<Level> levelOfBoard(const QJsonObject& board) {
    QStringList warnings;
    return levelFromAnyJson(board, warnings);
}

} // namespace

Level withBoard(Level level, const QJsonObject& board) {
    level.extras.insert(boardKey, board);
    return level;
}

Level withoutBoard(Level level) {
    level.extras.remove(boardKey);
    return level;
}

QJsonObject boardOf(const Level& level) {
    const QJsonObject board = level.extras[boardKey].toObject();
    const BoardRules* rules = boardRulesOf(board);
    if (rules == nullptr)
        return {};
    const Result<Level> opened = levelOfBoard(board);
    return opened && revisionHash(*opened) == revisionHash(level) ? rules->plainBoard(board) : QJsonObject();
}

QJsonObject boardDetails(const QJsonObject& board, const Level& level) {
    QJsonObject details;
    if (level.name != levelOfBoard(board).valueOr({}).name)
        details.insert("name", level.name);
    if (!level.description.isEmpty())
        details.insert("description", level.description);
    if (const QJsonObject theme = themeOf(level); !theme.isEmpty())
        details.insert(themeKey, theme);
    return details;
}

QByteArray boardText(const QJsonObject& board, const Level& level) {
    return compactJson(merged(board, boardDetails(board, level)));
}

bool isBoardFile(const ReadContents& reading) {
    return reading.format == Format::Json && reading.levels.size() == 1 && reading.boards.contains(0);
}

QList<Level> levelsWithBoards(const Pack& pack) {
    QList<Level> levels = pack.levels;
    for (const auto& [place, board] : pack.boards.asKeyValueRange())
        levels[place] = withBoard(levels[place], board);
    return levels;
}

QList<Level> levelsToOpen(const ReadContents& reading) {
    return isBoardFile(reading) ? reading.levels : levelsWithBoards(reading.pack());
}

Pack withBoardsListed(Pack pack) {
    for (qsizetype place = 0; place < pack.levels.size(); ++place) {
        if (const QJsonObject board = boardOf(pack.levels.at(place)); !board.isEmpty()) {
            pack.boards.insert(place, board);
            pack.levels[place] = withoutBoard(pack.levels.at(place));
        }
    }
    return pack;
}

} // namespace lc::formats
