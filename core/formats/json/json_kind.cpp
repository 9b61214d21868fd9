#include "core/formats/json/json_kind.h"

#include "core/formats/json/level_json.h"
#include "core/formats/json/pack_json.h"
#include "core/formats/json/replay_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/tile_names.h"
#include "core/games/games.h"

namespace lc::formats {
namespace {

/// The rules version that brought the tile, or 0 if the value names none.
int rulesOfTileName(const QJsonValue& value) {
    for (const Game* game : levelGames()) {
        if (const std::optional<Tile> tile = value.isString() ? tileByName(*game, value.toString()) : std::nullopt)
            return game->schema->tiles()[*tile].since;
    }
    return 0;
}

bool isNameOfTile(const QJsonValue& value) {
    return rulesOfTileName(value) > 0;
}

/// Rows that begin with a tile's name, allowing for one typo. Later rules brought everyday words, such as “ice”, which
/// scripts have in other lists too, so one of those alone says nothing.
bool isBareGrid(const QJsonValue& value) {
    if (!value[0].isArray())
        return false;
    const std::array rules{rulesOfTileName(value[0][0]), rulesOfTileName(value[0][1]), rulesOfTileName(value[1][0])};
    return std::ranges::count(rules, 1) > 0 || std::ranges::count(rules, 0) == 0;
}

/// Other editors keep numbers there, or a cell's size, and scripts keep the rows of a plan.
bool isGridOfNames(const QJsonValue& grid) {
    return grid[0][0].isString() || isBareGrid(grid) || isNameOfTile(grid[0]);
}

bool hasOtherKeysOfLevel(Fields fields) {
    if (findLevelGame(folded(fields.take("mode").toString())))
        return true;
    for (const Game* game : levelGames()) {
        const QStringList& keys = game->traits.formats.numberKeys;
        if (std::any_of(keys.begin(), keys.end(), [&](const QString& key) { return fields.has(key); }))
            return true;
    }
    QStringList gridKeys;
    for (auto member = fields.rest().begin(); member != fields.rest().end(); ++member) {
        if (isBareGrid(member.value()))
            gridKeys.append(member.key());
    }
    if (gridKeys.size() == 1 && typingDistance(gridKeys.first(), u"grid") <= 1)
        return true;
    return fields.has("width") && fields.has("height") && fields.has("name") &&
           difficultyFromId(fields.take("difficulty").toString());
}

bool isLevel(const QJsonValue& value) {
    if (!value.isObject())
        return isBareGrid(value);
    Fields fields(value.toObject());
    return gameFormatOf(fields) || isGridOfNames(fields.take("grid"));
}

/// Rows of words, none of which is a tile of ours, with nothing else that a level has.
bool hasGridOfOtherWords(Fields fields) {
    constexpr qsizetype rowsToTry = 8;
    const QJsonArray rows = fields.take("grid").toArray();
    if (rows.size() < 2 || !rows[0].isArray())
        return false;
    for (qsizetype y = 0; y < std::min(rows.size(), rowsToTry); ++y) {
        const QJsonArray row = rows[y].toArray();
        if (std::any_of(row.begin(), row.end(), isNameOfTile))
            return false;
    }
    return !fields.has("mode") && !fields.has("rules") && !hasOtherKeysOfLevel(fields);
}

bool hasInputs(Fields fields) {
    const QJsonValue inputs = fields.take("inputs");
    return inputs[0][1].isString() || (inputs.isArray() && (fields.has("endTick") || isLevel(fields.take("level"))));
}

bool isPackOfLevels(const QJsonValue& levels) {
    const QJsonArray items = levels.toArray();
    return std::any_of(items.begin(), items.end(),
                       [](const QJsonValue& item) { return isLevel(item) || isLevel(item["level"]); });
}

} // namespace

JsonKind kindOf(const QJsonValue& value) {
    if (isLevel(value))
        return JsonKind::Level;
    if (!value.isObject())
        return JsonKind::Other;
    const Fields whole(value.toObject());
    Fields fields = whole;
    const QString format = folded(fields.take("format").toString());
    const QString type = folded(fields.take("type").toString());
    const QJsonValue levels = fields.take("levels");
    // A record of a run has inputs beside its level, and is read as the replay that it is.
    if (format == replayFormat || hasInputs(whole))
        return JsonKind::Replay;
    if (const QJsonValue replay = fields.take("replay"); replay.isObject() && kindOfFile(replay) == JsonKind::Replay)
        return JsonKind::Solution;
    const bool isNewer = looseInteger(fields.take("version")) > packVersion;
    if ((format == packFormat && (!levels.isObject() || isNewer)) || isPackOfLevels(levels))
        return JsonKind::Pack;
    if (type == "tileset" && fields.has("tilecount"))
        return JsonKind::TiledTileset;
    if (fields.has("layers") &&
        (type == "map" || fields.has("tiledversion") || (fields.has("tilesets") && fields.has("width")))) {
        return JsonKind::TiledMap;
    }
    if (isLevel(fields.take("level")) && !holdsLevel(fields.rest()))
        return JsonKind::LevelRecord;
    return hasOtherKeysOfLevel(whole) && !holdsLevel(value) ? JsonKind::LevelWithoutGrid : JsonKind::Other;
}

JsonKind kindOfFile(const QJsonValue& value) {
    const JsonKind kind = kindOf(value);
    Fields fields(value.toObject());
    if (kind != JsonKind::Other)
        return kind == JsonKind::Level && hasGridOfOtherWords(fields) ? JsonKind::OtherGrid : kind;
    const QJsonValue grid = fields.take("grid");
    if (grid == QJsonArray() || grid[0] == QJsonArray())
        return JsonKind::LevelWithoutGrid;
    if (grid[0].isArray())
        return JsonKind::OtherGrid;
    if (const QJsonValue inputs = fields.take("inputs"); inputs == QJsonArray() || inputs[0].isArray())
        return JsonKind::Replay;
    return fields.take("levels") == QJsonArray() ? JsonKind::Pack : JsonKind::Other;
}

bool holdsLevel(const QJsonValue& value) {
    if (!value.isObject() && !value.isArray())
        return false;
    if (isLevel(value))
        return true;
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        return std::any_of(items.begin(), items.end(), [](const QJsonValue& item) { return holdsLevel(item); });
    }
    const QJsonObject object = value.toObject();
    bool hasBareGrid = false;
    for (const auto& member : object) {
        if (isBareGrid(member))
            hasBareGrid = true;
        else if (holdsLevel(member))
            return true;
    }
    // Beside other keys of a level, rows under a wrong key are that level's grid, and no level of their own.
    return hasBareGrid && !hasOtherKeysOfLevel(Fields(object));
}

} // namespace lc::formats
