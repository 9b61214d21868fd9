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

QByteArrayList rowsOfTileNumbers(const Grid& grid, const QByteArray& separator) {
    QByteArrayList rows;
    for (int y = 0; y < grid.height(); ++y) {
        QByteArrayList row;
        for (int x = 0; x < grid.width(); ++x)
            row.append(QByteArray::number(grid.at(QPoint(x, y)) + 1));
        rows.append(row.join(separator));
    }
    return rows;
}

QByteArray tileLayer(const Grid& grid) {
    JsonObjectWriter layer;
    layer.addAll({{"id", 1}, {"type", "tilelayer"}, {"name", "Tiles"}, {"visible", true}, {"opacity", 1}});
    layer.addAll({{"x", 0}, {"y", 0}, {"width", grid.width()}, {"height", grid.height()}});
    layer.addJson("data", jsonList(rowsOfTileNumbers(grid, ", ")));
    return layer.text();
}

QByteArray embeddedTileset(const Game& game, const QString& fileName) {
    QByteArrayList tiles;
    for (const TileKind& kind : game.schema->tiles())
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

void writeTilesetXml(QXmlStreamWriter& xml, const Game& game, const QString& fileName) {
    const QList<TileKind>& kinds = game.schema->tiles();
    const int count = static_cast<int>(kinds.size());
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

QByteArray tiledJson(const Level& level, const QString& tilesetFileName) {
    JsonObjectWriter map;
    map.addAll({{"type", "map"}, {"version", "1.8"}});
    map.addAll({{"orientation", "orthogonal"}, {"renderorder", "right-down"}, {"infinite", false}});
    map.addAll({{"width", level.grid.width()}, {"height", level.grid.height()}});
    map.addAll({{"tilewidth", Artwork::tileSide}, {"tileheight", Artwork::tileSide}});
    map.addAll({{"nextlayerid", 2}, {"nextobjectid", 1}});
    map.addJson("properties", propertiesJson(mapProperties(level, Format::Tmj)));
    map.addJson("tilesets", jsonList({embeddedTileset(gameOf(level), tilesetFileName)}));
    map.addJson("layers", jsonList({tileLayer(level.grid)}));
    return map.text() + '\n';
}

QByteArray tiledXml(const Level& level, const QString& tilesetFileName) {
    const Grid& grid = level.grid;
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
                  {"nextlayerid", 2},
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
    writeTilesetXml(xml, gameOf(level), tilesetFileName);
    startElement(xml, "layer", {{"id", 1}, {"name", "Tiles"}, {"width", grid.width()}, {"height", grid.height()}});
    startElement(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(QString::fromLatin1('\n' + rowsOfTileNumbers(grid, ",").join(",\n") + '\n'));
    xml.writeEndDocument();
    return bytes;
}

} // namespace lc::formats
