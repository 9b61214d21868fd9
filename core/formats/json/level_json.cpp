#include "core/formats/json/level_json.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/tile_names.h"
#include "core/games/games.h"
#include "core/games/maze/maze_file.h"
#include "core/level/limits.h"

namespace lc::formats {
namespace {

/// The length that most rows have, so that the blame falls on the odd one even if it comes first.
Result<int> commonWidth(const QJsonArray& rows) {
    QList<int> widths;
    for (const auto& row : rows) {
        if (!row.isArray()) {
            return Error{FormatText::tr("Grid row %1 must be a list of tile names, but is “%2”.")
                             .arg(QString::number(widths.size() + 1), excerptOfValue(row))};
        }
        widths.append(static_cast<int>(row.toArray().size()));
    }
    const int width = *std::max_element(widths.cbegin(), widths.cend(),
                                        [&](int a, int b) { return widths.count(a) < widths.count(b); });
    for (int y = 0; y < widths.size(); ++y) {
        if (widths[y] != width) {
            return Error{FormatText::tr("Grid row %1 has %n tile(s) where the others have %2.", nullptr, widths[y])
                             .arg(y + 1)
                             .arg(width)};
        }
    }
    return width;
}

Result<Grid> gridFromJson(const Game& game, const QJsonArray& rows) {
    if (rows.size() > limits::maxBoardSide)
        return boardTooLarge();
    const Result<int> width = rows.isEmpty() ? 0 : commonWidth(rows);
    if (!width)
        return width.error();
    if (*width == 0)
        return Error{FormatText::tr("The level has no tiles: “grid” is missing or empty.")};
    if (*width > limits::maxBoardSide)
        return boardTooLarge();

    TileNames names(game);
    Grid grid(QSize(*width, static_cast<int>(rows.size())));
    for (int y = 0; y < grid.height(); ++y) {
        const QJsonArray row = rows[y].toArray();
        auto next = row.begin();
        for (int x = 0; x < grid.width(); ++x) {
            const QJsonValueConstRef cell = *next++;
            const Result<Tile> tile = names.find(cell.isString() ? cell.toString() : excerptOfValue(cell));
            if (!tile)
                return atCell(x, y, tile.message());
            grid.set(QPoint(x, y), *tile);
        }
    }
    return grid;
}

Difficulty takeDifficulty(Fields& fields, Difficulty fallback) {
    const QString typed = folded(fields.text("difficulty").value_or(QString()));
    const std::optional<Difficulty> difficulty = difficultyFromId(typed);
    if (!difficulty && !typed.isEmpty()) {
        fields.fail(
            {FormatText::tr("“%1” is not a difficulty. Use easy, medium, hard or custom.").arg(excerpt(typed))});
    }
    return difficulty.value_or(fallback);
}

void takeSide(Fields& fields, const QString& key, int actual, QStringList& warnings) {
    const QJsonValue given = fields.take(key);
    if (!given.isUndefined() && looseInteger(given) != actual) {
        warnings.append(FormatText::tr("“%1” is %2, but that of the grid is %3. The grid holds.")
                            .arg(key, excerptOfValue(given), QString::number(actual)));
    }
}

QByteArray gridText(const Level& level, Layout layout) {
    QByteArrayList names;
    for (const TileKind& kind : gameOf(level).schema->tiles())
        names.append(compactJson(kind.id));
    QByteArrayList rows;
    for (int y = 0; y < level.grid.height(); ++y) {
        QByteArrayList row;
        for (int x = 0; x < level.grid.width(); ++x)
            row.append(names.at(level.grid.at(QPoint(x, y))));
        rows.append('[' + row.join(layout == Layout::Lines ? ", " : ",") + ']');
    }
    return jsonList(rows, layout);
}

/// Numbers in quotes become numbers, as far down as the walls of a maze go.
QJsonValue unquoted(const QJsonValue& value, int depth = 2) {
    if (!value.isArray() || depth == 0) {
        const std::optional<double> number = looseNumber(value);
        return number ? *number : value;
    }
    QJsonArray items;
    for (const QJsonArray given = value.toArray(); const auto& item : given)
        items.append(unquoted(item, depth - 1));
    return items;
}

Result<Level> puzzleOfMaze(const QJsonObject& object) {
    Fields fields(object);
    QJsonObject plain;
    for (const char* key : {"size", "seed", "walls"})
        plain.insert(key, unquoted(fields.take(key)));
    const Result<maze::Maze> read = maze::fromJson(plain);
    return read ? maze::toPuzzle(*read) : read.error();
}

} // namespace

Result<Ruleset> takeRuleset(Fields& fields) {
    const QString mode = folded(fields.text("mode").value_or(QString()));
    const Ruleset ruleset{mode.isEmpty() ? &defaultGame() : findLevelGame(mode),
                          fields.integer("rules", 1).value_or(1)};
    if (!fields.status())
        return fields.status().error();
    if (!ruleset.game)
        return missingGame(mode);
    if (ruleset.rules > ruleset.game->rules->newestVersion()) {
        return Error{FormatText::tr("This needs rules %1, and this LevelCrafter has up to rules %2. "
                                    "Update LevelCrafter to open it.")
                         .arg(ruleset.rules)
                         .arg(ruleset.game->rules->newestVersion())};
    }
    return ruleset;
}

Result<Ruleset> takeLevelRuleset(Fields& fields) {
    fields.checkVersion(levelVersion);
    return takeRuleset(fields);
}

Result<Level> finishLevel(const Ruleset& ruleset, Grid grid, Fields& fields, QStringList& warnings) {
    const Game& game = *ruleset.game;
    if (const int count = game.schema->movingThings(grid); count > limits::maxMovingThings) {
        return Error{FormatText::tr("The level has %n moving thing(s), over the limit of %1.", nullptr, count)
                         .arg(limits::maxMovingThings)};
    }
    Level level{.mode = game.id, .rules = ruleset.rules, .grid = std::move(grid)};
    // Not translated, so that a file converts to the same bytes everywhere.
    level.name = fields.text("name", limits::maxNameLength).value_or("Imported Level");
    level.description = fields.text("description", limits::maxDescriptionLength).value_or(QString());
    level.difficulty = takeDifficulty(fields, game.schema->difficultyOfSize(level.grid.size()));
    QJsonObject given;
    for (const QString& key : game.schema->keys())
        given.insert(key, fields.take(key));
    const Result<QJsonObject> own = game.schema->readKeys(given, level.grid, warnings);
    if (!own)
        return own.error();
    level.properties = *own;
    takeSide(fields, "width", level.grid.width(), warnings);
    takeSide(fields, "height", level.grid.height(), warnings);
    warnings += fields.likelySlips();

    const QJsonValue id = fields.take("id");
    const QJsonValue createdAt = fields.take("createdAt");
    const std::optional<double> milliseconds = createdAt.isString() ? looseNumber(createdAt) : std::nullopt;
    level.extras = fields.rest();
    level.extras.insert("id", id);
    level.extras.insert("createdAt", milliseconds ? *milliseconds : createdAt);
    // A code or a map may hold a key such as “grid” beside its tiles, and no format could write that.
    level.extras = harmlessExtras(level);
    if (!fields.status())
        return fields.status().error();
    return level;
}

Result<Level> levelFromJson(const QJsonObject& object, QStringList& warnings) {
    if (folded(Fields(object).take("mode").toString()) == maze::modeId)
        return puzzleOfMaze(object);
    Fields fields(object);
    const Result<Ruleset> ruleset = takeLevelRuleset(fields);
    if (!ruleset)
        return ruleset.error();
    const QJsonArray rows = fields.list("grid");
    if (!fields.status())
        return fields.status().error();
    const Result<Grid> grid = gridFromJson(*ruleset->game, rows);
    if (!grid)
        return grid.error();
    return finishLevel(*ruleset, *grid, fields, warnings);
}

QByteArray levelText(const Level& level, Layout layout) {
    ObjectText object;
    if (layout == Layout::Lines || level.mode != defaultGame().id || level.rules != 1) {
        object.add("version", levelVersion);
        object.add("mode", level.mode);
        object.add("rules", level.rules);
    }
    object.add("name", level.name);
    if (!level.description.isEmpty())
        object.add("description", level.description);
    object.add("difficulty", difficultyId(level.difficulty));
    object.addAll(level.properties);
    object.add("width", level.grid.width());
    object.add("height", level.grid.height());
    object.addAll(harmlessExtras(level));
    object.addJson("grid", gridText(level, layout));
    return object.text(layout);
}

QJsonObject harmlessExtras(const Level& level) {
    Fields extras(level.extras);
    const QStringList ours{"version", "mode", "rules", "name", "description", "difficulty", "width", "height", "grid"};
    for (const QString& key : ours + level.properties.keys() + gameOf(level).schema->keys())
        extras.take(key);
    return extras.rest();
}

} // namespace lc::formats
