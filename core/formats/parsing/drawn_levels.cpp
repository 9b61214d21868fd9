#include "core/formats/parsing/drawn_levels.h"

#include "core/formats/parsing/level_fields.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/tile_names.h"
#include "core/level/limits.h"

namespace lc::formats {
namespace {

/// More than a person would be asked about at once. The next reading brings up the rest.
constexpr int maxUnknownCharacters = 64;

bool isOneCharacter(QStringView cell) {
    return cell.size() == 1 || (cell.size() == 2 && cell.back().isLowSurrogate());
}

/// A letter's meaning holds for its other case too, unless that has its own or is one of the game's characters.
std::optional<QString> meaningOf(const QString& character, const TileMeanings& meanings) {
    for (const QString& spelling : {character, character.toLower(), character.toUpper()}) {
        if (meanings.contains(spelling))
            return meanings[spelling];
    }
    return std::nullopt;
}

/// A grid repeats a few cells, and looking one up costs far more than finding it again.
class CellCache {
public:
    CellCache(const Game& game, const TileMeanings& meanings) : m_game(game), m_meanings(meanings) {}

    std::optional<Tile> find(QStringView cell) {
        Entry& entry =
            cell.size() == 1 && cell[0].unicode() < m_ascii.size() ? m_ascii.at(cell[0].unicode()) : m_others[cell];
        if (!std::exchange(entry.isLookedUp, true))
            entry.tile = tileOfCell(m_game, cell, m_meanings);
        return entry.tile;
    }

private:
    struct Entry {
        bool isLookedUp = false;
        std::optional<Tile> tile;
    };

    const Game& m_game;
    const TileMeanings& m_meanings;
    std::array<Entry, 128> m_ascii;
    QHash<QStringView, Entry> m_others;
};

} // namespace

std::optional<Tile> tileOfCell(const Game& game, QStringView cell, const TileMeanings& meanings) {
    if (cell.isEmpty())
        return emptyTile;
    const QString typed = cell.toString();
    if (!isOneCharacter(cell))
        return tileByName(game, typed);
    for (const TextFormat* format : game.traits.formats.textFormats) {
        if (const std::optional<Tile> tile = format->tileOfCharacter(cell.front()); tile && !meanings.contains(typed))
            return tile;
    }
    const std::optional<QString> meaning = meaningOf(typed, meanings);
    return meaning ? tileByName(game, *meaning) : std::nullopt;
}

DrawnLevelReader::DrawnLevelReader(qsizetype count, TileMeanings meanings, const QString& packName, QString untitled)
    : m_count(count), m_meanings(std::move(meanings)), m_untitled(std::move(untitled)) {
    if (count > maxDrawnLevels)
        m_status = Error{FormatStrings::tr("The input is over the limit of %1 plans.").arg(maxDrawnLevels)};
    if (count > 1)
        m_reading = {.format = Format::Pack, .packName = packName};
}

void DrawnLevelReader::add(const Game& game, const DrawnLevel& drawn) {
    if (!m_status)
        return;
    const qsizetype index = m_reading.levelCount();
    QJsonObject keys = drawn.keys;
    if (m_count > 1 && !keys.contains("name"))
        keys.insert("name", m_untitled + ' ' + QString::number(index + 1));
    Fields fields(keys);
    QStringList warnings;
    const Result<Grid> grid = gridOf(game, drawn);
    const Result<Level> level = grid ? finishLevel({&game}, *grid, fields, warnings) : grid.error();
    if (level)
        m_reading.levels.append(*level);
    else
        addFault(level.message());
    for (const QString& warning : std::as_const(warnings))
        m_reading.warnings.append(aboutLevel(index, m_count, warning));
    if (m_cells > limits::maxFileBytes)
        m_status = tooManyBytes();
}

void DrawnLevelReader::addFault(const QString& message) {
    const qsizetype index = m_reading.levelCount();
    m_reading.unread.insert(index, aboutLevel(index, m_count, message));
}

Result<Grid> DrawnLevelReader::gridOf(const Game& game, const DrawnLevel& drawn) {
    qsizetype width = 0;
    for (const QList<QStringView>& row : drawn.rows)
        width = std::max(width, row.size());
    if (std::max(width, drawn.rows.size()) > limits::maxBoardSide)
        return boardTooLarge();
    Grid grid(QSize(static_cast<int>(width), static_cast<int>(drawn.rows.size())));
    m_cells += grid.cellCount();

    CellCache tiles(game, m_meanings);
    Status firstFault;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < drawn.rows[y].size(); ++x) {
            const QStringView cell = drawn.rows[y][x];
            if (const std::optional<Tile> tile = tiles.find(cell)) {
                grid.set(QPoint(x, y), *tile);
                continue;
            }
            if (firstFault)
                firstFault = atCell(x, y, faultOfCell(game, cell).message);
            if (!isOneCharacter(cell))
                return firstFault.error();
            noteUnknown(game, drawn, {x, y});
        }
    }
    return firstFault ? Result(grid) : firstFault.error();
}

Error DrawnLevelReader::faultOfCell(const Game& game, QStringView cell) const {
    if (!isOneCharacter(cell))
        return TileNames(game).find(cell.toString()).error();
    const QString shown = cell == u"\t" ? QString("\\t") : excerpt(cell);
    if (const std::optional<QString> meaning = meaningOf(cell.toString(), m_meanings)) {
        return {
            FormatStrings::tr("“%1” was said to stand for “%2”, which is not a tile of this game. Its tiles are %3.")
                .arg(shown, excerpt(*meaning), tileNamesOf(game).join(", "))};
    }
    return {FormatStrings::tr("“%1” is not a character that stands for a tile.").arg(shown)};
}

void DrawnLevelReader::noteUnknown(const Game& game, const DrawnLevel& drawn, QPoint cell) {
    const QStringView character = drawn.rows[cell.y()][cell.x()];
    QList<UnknownCharacter>& all = m_reading.unknownCharacters;
    const auto noted =
        std::find_if(all.begin(), all.end(), [&](const UnknownCharacter& one) { return one.character == character; });
    if (noted != all.end()) {
        ++noted->count;
        return;
    }
    if (all.size() == maxUnknownCharacters || meaningOf(character.toString(), m_meanings))
        return;

    constexpr QSize reach(7, 2);
    const QPoint corner(std::max(0, cell.x() - reach.width()), std::max(0, cell.y() - reach.height()));
    UnknownCharacter unknown{.character = character.toString(), .mode = game.id, .count = 1, .cell = cell - corner};
    unknown.place = aboutLevel(m_reading.levelCount(), m_count,
                               FormatStrings::tr("Row %1, column %2").arg(cell.y() + 1).arg(cell.x() + 1));
    for (const QList<QStringView>& row : drawn.rows.mid(corner.y(), 2 * reach.height() + 1)) {
        QStringList& shown = unknown.surroundings.emplace_back();
        for (const QStringView other : row.mid(corner.x(), 2 * reach.width() + 1))
            shown.append(excerpt(other));
    }
    all.append(unknown);
}

} // namespace lc::formats
