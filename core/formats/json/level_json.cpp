#include "core/formats/json/level_json.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/tile_names.h"
#include "core/games/games.h"
#include "core/level/limits.h"

namespace lc::formats {
namespace {

/// The length that most rows have, so that the blame falls on the odd one even if it comes first.
Result<int> commonWidth(const QJsonArray& rows) {
    QList<int> widths;
    for (const auto& row : rows) {
        if (!row.isArray()) {
            return Error{FormatStrings::tr("Grid row %1 must be a list of tile names, but is “%2”.")
                             .arg(QString::number(widths.size() + 1), excerptOfValue(row))};
        }
        widths.append(static_cast<int>(row.toArray().size()));
    }
    const int width = *std::max_element(widths.cbegin(), widths.cend(),
                                        [&](int a, int b) { return widths.count(a) < widths.count(b); });
    for (int y = 0; y < widths.size(); ++y) {
        if (widths[y] != width) {
            return Error{FormatStrings::tr("Grid row %1 has %n tile(s) where the others have %2.", nullptr, widths[y])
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
        return Error{FormatStrings::tr("The level has no tiles: “grid” is missing or empty.")};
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

QByteArray gridText(const Level& level, JsonStyle layout) {
    QByteArrayList names;
    for (const TileKind& kind : gameOf(level).schema->tiles())
        names.append(compactJson(kind.id));
    QByteArrayList rows;
    for (int y = 0; y < level.grid.height(); ++y) {
        QByteArrayList row;
        for (int x = 0; x < level.grid.width(); ++x)
            row.append(names.at(level.grid.at(QPoint(x, y))));
        rows.append('[' + row.join(layout == JsonStyle::Lines ? ", " : ",") + ']');
    }
    return jsonList(rows, layout);
}

} // namespace

Result<Ruleset> takeRuleset(Fields& fields) {
    const QString mode = folded(fields.text("mode").value_or(QString()));
    const Game* game = mode.isEmpty() ? &defaultGame() : findLevelGame(mode);
    if (!fields.status())
        return fields.status().error();
    return game ? takeRulesOf(*game, fields) : missingGame(mode);
}

Result<Ruleset> takeLevelRuleset(Fields& fields) {
    fields.checkVersion(levelVersion);
    return takeRuleset(fields);
}

Result<Level> levelFromJson(const QJsonObject& object, QStringList& warnings) {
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

const JsonFormat* gameFormatOf(const Fields& object) {
    for (const Game* game : allGames()) {
        for (const JsonFormat* format : game->traits.formats.jsonFormats) {
            if (format->recognises(object))
                return format;
        }
    }
    return nullptr;
}

const BoardRules* boardRulesOf(const QJsonObject& object) {
    const JsonFormat* format = gameFormatOf(Fields(object));
    return format ? format->boardRules() : nullptr;
}

Result<Level> levelFromAnyJson(const QJsonObject& object, QStringList& warnings) {
    const JsonFormat* format = gameFormatOf(Fields(object));
    return format ? format->read(object, warnings) : levelFromJson(object, warnings);
}

QByteArray levelText(const Level& level, JsonStyle layout) {
    JsonObjectWriter object;
    if (layout == JsonStyle::Lines || level.mode != defaultGame().id || level.rules != 1) {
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
    object.addAll(extrasWithoutFormatKeys(gameOf(level), level));
    object.addJson("grid", gridText(level, layout));
    return object.text(layout);
}

} // namespace lc::formats
