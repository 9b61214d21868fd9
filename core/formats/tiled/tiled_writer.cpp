#include "core/formats/tiled/tiled_writer.h"

#include "core/formats/artwork.h"
#include "core/formats/json/level_json.h"
#include "core/games/games.h"

namespace lc::formats {
namespace {

QByteArray mapProperties(const Level& level) {
    QJsonObject keys{{"version", levelVersion},
                     {"mode", level.mode},
                     {"rules", level.rules},
                     {"name", level.name},
                     {"description", level.description},
                     {"difficulty", difficultyId(level.difficulty)}};
    QJsonObject others = merged(harmlessExtras(gameOf(level), level), level.properties);
    for (const QString& key : gameOf(level).traits.formats.numberKeys)
        keys.insert(key, others.take(key));
    if (!others.isEmpty())
        keys.insert(otherKeysProperty, QString::fromUtf8(compactJson(others)));

    QByteArrayList properties;
    for (const QString& key : keys.keys()) {
        const QJsonValue value = keys.value(key);
        properties.append(
            compactJson(QJsonObject{{"name", key}, {"type", value.isString() ? "string" : "int"}, {"value", value}}));
    }
    return jsonList(properties);
}

QByteArray tileLayer(const Grid& grid) {
    QByteArrayList rows;
    for (int y = 0; y < grid.height(); ++y) {
        QByteArrayList row;
        for (int x = 0; x < grid.width(); ++x)
            row.append(QByteArray::number(grid.at(QPoint(x, y)) + 1));
        rows.append(row.join(", "));
    }
    ObjectText layer;
    layer.addAll({{"id", 1}, {"type", "tilelayer"}, {"name", "Tiles"}, {"visible", true}, {"opacity", 1}});
    layer.addAll({{"x", 0}, {"y", 0}, {"width", grid.width()}, {"height", grid.height()}});
    layer.addJson("data", jsonList(rows));
    return layer.text();
}

QByteArray embeddedTileset(const Game& game, const QString& fileName) {
    QByteArrayList tiles;
    for (const TileKind& kind : game.schema->tiles())
        tiles.append(compactJson(QJsonObject{{"id", tiles.size()}, {"type", kind.id}}));
    constexpr int side = Artwork::tileSide;
    ObjectText tileset;
    tileset.addAll({{"firstgid", 1}, {"name", game.id}, {"tilecount", tiles.size()}, {"columns", tiles.size()}});
    tileset.addAll({{"image", fileName}, {"imagewidth", tiles.size() * side}, {"imageheight", side}});
    tileset.addAll({{"tilewidth", side}, {"tileheight", side}, {"margin", 0}, {"spacing", 0}});
    tileset.addJson("tiles", jsonList(tiles));
    return tileset.text();
}

} // namespace

QByteArray tiledMap(const Level& level, const QString& tilesetFileName) {
    ObjectText map;
    map.addAll({{"type", "map"}, {"version", "1.8"}});
    map.addAll({{"orientation", "orthogonal"}, {"renderorder", "right-down"}, {"infinite", false}});
    map.addAll({{"width", level.grid.width()}, {"height", level.grid.height()}});
    map.addAll({{"tilewidth", Artwork::tileSide}, {"tileheight", Artwork::tileSide}});
    map.addAll({{"nextlayerid", 2}, {"nextobjectid", 1}});
    map.addJson("properties", mapProperties(level));
    map.addJson("tilesets", jsonList({embeddedTileset(gameOf(level), tilesetFileName)}));
    map.addJson("layers", jsonList({tileLayer(level.grid)}));
    return map.text() + '\n';
}

} // namespace lc::formats
