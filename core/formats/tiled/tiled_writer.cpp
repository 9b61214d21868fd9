#include "core/formats/tiled/tiled_writer.h"

#include "core/formats/artwork.h"
#include "core/formats/json/level_json.h"
#include "core/formats/parsing/xml_text.h"
#include "core/games/games.h"

#include <QXmlStreamWriter>

namespace lc::formats {
namespace {

QJsonObject mapProperties(const Level& level, Format format) {
    QJsonObject keys{{"version", levelVersion},
                     {"mode", level.mode},
                     {"rules", level.rules},
                     {"name", level.name},
                     {"description", level.description},
                     {"difficulty", difficultyId(level.difficulty)}};
    QJsonObject others = merged(extrasWithoutFormatKeys(gameOf(level), level), level.properties);
    for (const QString& key : gameOf(level).traits.formats.numberKeys)
        keys.insert(key, others.take(key));
    for (const char* key : {"name", "description"}) {
        if (format == Format::Tmx && !std::ranges::all_of(keys.value(key).toString(), fitsXml))
            others.insert(key, keys.take(key));
    }
    QString json = QString::fromUtf8(compactJson(others));
    if (format == Format::Tmx)
        json.replace(QChar(0xfffe), "\\ufffe").replace(QChar(0xffff), "\\uffff");
    if (!others.isEmpty())
        keys.insert(otherKeysProperty, json);
    return keys;
}

QByteArray propertiesJson(const QJsonObject& keys) {
    QByteArrayList properties;
    for (const QString& key : keys.keys()) {
        const QJsonValue value = keys.value(key);
        properties.append(
            compactJson(QJsonObject{{"name", key}, {"type", value.isString() ? "string" : "int"}, {"value", value}}));
    }
    return jsonList(properties);
}

struct TileLayer {
    const char* name;
    /// Tiled's number for what the layer shows of each tile: 0 for nothing, and otherwise one more than ours.
    QList<int> numbers;
};

QList<TileLayer> layersOf(const Level& level) {
    const LevelSchema& schema = *gameOf(level).schema;
    const int rules = schema.rulesNeeded(level.grid);
    const bool hasThingLayer = std::ranges::any_of(
        schema.tiles(), [&](const TileKind& kind) { return kind.isStacked() && kind.since <= rules; });
    TileLayer tiles{"Tiles"};
    TileLayer things{"Things"};
    for (int index = 0; index < schema.tiles().size(); ++index) {
        const auto tile = static_cast<Tile>(index);
        tiles.numbers.append((hasThingLayer ? schema.groundOf(tile) : tile) + 1);
        things.numbers.append(schema.thingOf(tile) == emptyTile ? 0 : schema.thingOf(tile) + 1);
    }
    return hasThingLayer ? QList{tiles, things} : QList{tiles};
}

QByteArrayList rowsOfTileNumbers(const Grid& grid, const TileLayer& layer, const QByteArray& separator) {
    QByteArrayList rows;
    for (int y = 0; y < grid.height(); ++y) {
        QByteArrayList row;
        for (int x = 0; x < grid.width(); ++x)
            row.append(QByteArray::number(layer.numbers[grid.at(QPoint(x, y))]));
        rows.append(row.join(separator));
    }
    return rows;
}

QByteArray layersJson(const Grid& grid, const QList<TileLayer>& layers) {
    QByteArrayList texts;
    for (const TileLayer& layer : layers) {
        JsonObjectWriter json;
        json.addAll(
            {{"id", texts.size() + 1}, {"type", "tilelayer"}, {"name", layer.name}, {"visible", true}, {"opacity", 1}});
        json.addAll({{"x", 0}, {"y", 0}, {"width", grid.width()}, {"height", grid.height()}});
        json.addJson("data", jsonList(rowsOfTileNumbers(grid, layer, ", ")));
        texts.append(json.text());
    }
    return jsonList(texts);
}

QByteArray embeddedTileset(const Level& level, const QString& fileName) {
    const Game& game = gameOf(level);
    QByteArrayList tiles;
    for (const TileKind& kind : game.schema->tiles().first(tilesetSize(level)))
        tiles.append(compactJson(QJsonObject{{"id", tiles.size()}, {"type", kind.id}}));
    constexpr int side = Artwork::tileSide;
    JsonObjectWriter tileset;
    tileset.addAll({{"firstgid", 1}, {"name", game.id}, {"tilecount", tiles.size()}, {"columns", tiles.size()}});
    tileset.addAll({{"image", fileName}, {"imagewidth", tiles.size() * side}, {"imageheight", side}});
    tileset.addAll({{"tilewidth", side}, {"tileheight", side}, {"margin", 0}, {"spacing", 0}});
    tileset.addJson("tiles", jsonList(tiles));
    return tileset.text();
}

using XmlAttributes = std::initializer_list<std::pair<const char*, QVariant>>;

void startElement(QXmlStreamWriter& xml, const char* name, XmlAttributes attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, value.toString());
}

void writeLeaf(QXmlStreamWriter& xml, const char* name, XmlAttributes attributes) {
    startElement(xml, name, attributes);
    xml.writeEndElement();
}

void writeTilesetXml(QXmlStreamWriter& xml, const Level& level, const QString& fileName) {
    const Game& game = gameOf(level);
    const QList<TileKind>& kinds = game.schema->tiles();
    const int count = tilesetSize(level);
    constexpr int side = Artwork::tileSide;
    startElement(xml, "tileset",
                 {{"firstgid", 1},
                  {"name", game.id},
                  {"tilewidth", side},
                  {"tileheight", side},
                  {"tilecount", count},
                  {"columns", count}});
    writeLeaf(xml, "image", {{"source", fileName}, {"width", count * side}, {"height", side}});
    for (int id = 0; id < count; ++id)
        writeLeaf(xml, "tile", {{"id", id}, {"type", kinds[id].id}});
    xml.writeEndElement();
}

} // namespace

int tilesetSize(const Level& level) {
    const LevelSchema& schema = *gameOf(level).schema;
    const int rules = schema.rulesNeeded(level.grid);
    const auto last = std::find_if(schema.tiles().crbegin(), schema.tiles().crend(),
                                   [&](const TileKind& kind) { return !kind.isStacked() && kind.since <= rules; });
    return static_cast<int>(schema.tiles().crend() - last);
}

QByteArray tiledJson(const Level& level, const QString& tilesetFileName) {
    const QList<TileLayer> layers = layersOf(level);
    JsonObjectWriter map;
    map.addAll({{"type", "map"}, {"version", "1.8"}});
    map.addAll({{"orientation", "orthogonal"}, {"renderorder", "right-down"}, {"infinite", false}});
    map.addAll({{"width", level.grid.width()}, {"height", level.grid.height()}});
    map.addAll({{"tilewidth", Artwork::tileSide}, {"tileheight", Artwork::tileSide}});
    map.addAll({{"nextlayerid", layers.size() + 1}, {"nextobjectid", 1}});
    map.addJson("properties", propertiesJson(mapProperties(level, Format::Tmj)));
    map.addJson("tilesets", jsonList({embeddedTileset(level, tilesetFileName)}));
    map.addJson("layers", layersJson(level.grid, layers));
    return map.text() + '\n';
}

QByteArray tiledXml(const Level& level, const QString& tilesetFileName) {
    const Grid& grid = level.grid;
    const QList<TileLayer> layers = layersOf(level);
    constexpr int side = Artwork::tileSide;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map",
                 {{"version", "1.8"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", grid.width()},
                  {"height", grid.height()},
                  {"tilewidth", side},
                  {"tileheight", side},
                  {"infinite", 0},
                  {"nextlayerid", layers.size() + 1},
                  {"nextobjectid", 1}});
    xml.writeStartElement("properties");
    const QJsonObject keys = mapProperties(level, Format::Tmx);
    for (const QString& key : keys.keys()) {
        if (keys[key].isString())
            writeLeaf(xml, "property", {{"name", key}, {"value", keys[key].toString()}});
        else
            writeLeaf(xml, "property", {{"name", key}, {"type", "int"}, {"value", keys[key].toInt()}});
    }
    xml.writeEndElement();
    writeTilesetXml(xml, level, tilesetFileName);
    for (int id = 1; const TileLayer& layer : layers) {
        startElement(xml, "layer",
                     {{"id", id++}, {"name", layer.name}, {"width", grid.width()}, {"height", grid.height()}});
        startElement(xml, "data", {{"encoding", "csv"}});
        xml.writeCharacters(QString::fromLatin1('\n' + rowsOfTileNumbers(grid, layer, ",").join(",\n") + '\n'));
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace lc::formats
