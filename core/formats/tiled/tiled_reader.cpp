#include "core/formats/tiled/tiled_reader.h"

#include "core/formats/json/level_json.h"
#include "core/formats/parsing/compression.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/tiled/tiled_tilesets.h"
#include "core/formats/tiled/tiled_writer.h"

#include <QtEndian>

namespace lc::formats {
namespace {

/// The four bits above these say how Tiled flips and turns the picture.
constexpr quint32 tileNumberMask = 0x0fffffff;
constexpr quint32 horizontalFlag = 0x80000000;
constexpr quint32 verticalFlag = 0x40000000;
/// Swaps x and y, before the other two. Each quarter turn has it.
constexpr quint32 diagonalFlag = 0x20000000;
constexpr int bytesPerTile = sizeof(quint32);

using TileNumbers = QList<quint32>;

Result<QJsonObject> keysOfMap(const QJsonArray& properties, ReadBudget& budget) {
    QMap<QString, QJsonValue> sorted;
    for (const auto& entry : properties) {
        Fields property(entry.toObject());
        const QString name = property.text("name").value_or(QString());
        const QJsonValue value = property.take("value");
        if (name.isEmpty())
            return Error{
                FormatStrings::tr("The map property with the value “%1” has no name.").arg(excerptOfValue(value))};
        if (sorted.value(name, value) != value) {
            return Error{
                FormatStrings::tr("The map property “%1” is given twice, with different values.").arg(excerpt(name))};
        }
        sorted.insert(name, value);
    }
    const QString others = sorted.take(otherKeysProperty).toString().trimmed();
    QJsonObject keys;
    for (auto key = sorted.cbegin(); key != sorted.cend(); ++key)
        keys.insert(key.key(), key.value());
    const Result<QJsonObject> rest = others.isEmpty() ? QJsonObject() : parseLooseObject(others, budget);
    if (!rest)
        return Error{
            FormatStrings::tr("The map property “%1” cannot be read. %2").arg(otherKeysProperty, rest.message())};
    return merged(*rest, keys);
}

Result<TileNumbers> numbersInList(const QJsonArray& data) {
    TileNumbers numbers;
    for (const auto& value : data) {
        const double number = looseNumber(value).value_or(-1);
        if (number < 0 || number > std::numeric_limits<quint32>::max() || number != static_cast<quint32>(number))
            return Error{FormatStrings::tr("“%1” is not a tile number.").arg(excerptOfValue(value))};
        numbers.append(static_cast<quint32>(number));
    }
    return numbers;
}

Result<TileNumbers> numbersInBase64(const QString& data, const QString& compression, ReadBudget& budget) {
    if (!compression.isEmpty() && compression != "zlib" && compression != "gzip") {
        return Error{FormatStrings::tr("“%1” compression cannot be read. In Tiled's map properties, set the tile layer "
                                       "format to CSV, zlib or gzip.")
                         .arg(excerpt(compression))};
    }
    const auto decoded = QByteArray::fromBase64Encoding(data.toLatin1().simplified().replace(' ', ""),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return Error{FormatStrings::tr("The data is not base64.")};
    const Result<QByteArray> bytes =
        compression.isEmpty() ? *decoded : inflated(*decoded, DeflateWrapper::ZlibOrGzip, budget);
    if (!bytes)
        return bytes.error();
    TileNumbers numbers(bytes->size() / bytesPerTile);
    if (!numbers.isEmpty())
        qFromLittleEndian<quint32>(bytes->constData(), numbers.size(), numbers.data());
    return numbers;
}

/// The tile that points the way its picture does in Tiled.
Tile tileAsShown(const LevelSchema& schema, Tile tile, quint32 flags) {
    if ((flags & diagonalFlag) != 0)
        tile = schema.transformed(schema.transformed(tile, TileTransform::RotateRight), TileTransform::FlipHorizontal);
    if ((flags & horizontalFlag) != 0)
        tile = schema.transformed(tile, TileTransform::FlipHorizontal);
    return (flags & verticalFlag) != 0 ? schema.transformed(tile, TileTransform::FlipVertical) : tile;
}

/// A thing and a floor share a cell, whichever layer each is on. Otherwise the upper tile is all that is left.
Tile laidOver(const LevelSchema& schema, Tile lower, Tile upper) {
    if (upper == emptyTile)
        return upper;
    const bool isThing = schema.thingOf(upper) == upper;
    return (isThing ? schema.stacked(upper, schema.groundOf(lower)) : schema.stacked(schema.thingOf(lower), upper))
        .value_or(upper);
}

/// Whether a cell still holds all that it held.
bool keepsAll(const LevelSchema& schema, Tile before, Tile after) {
    const auto isKept = [](Tile part, Tile now) { return part == emptyTile || part == now; };
    return isKept(schema.thingOf(before), schema.thingOf(after)) &&
           isKept(schema.groundOf(before), schema.groundOf(after));
}

/// Lays the layers of a map on one grid.
class LayerStack {
public:
    LayerStack(QSize size, const Game& game, TiledTilesets& tilesets, ReadBudget& budget, QStringList& warnings)
        : m_grid(size), m_game(game), m_tilesets(tilesets), m_budget(budget), m_warnings(warnings) {}

    const Grid& grid() const { return m_grid; }
    bool hasTileLayer() const { return m_hasTileLayer; }

    Status add(const QJsonArray& layers) {
        for (const auto& entry : layers) {
            Fields layer(entry.toObject());
            const QString name = excerptOfValue(layer.text("name").value_or(QString()));
            const QJsonValue visible = layer.take("visible");
            Status added;
            const bool isHidden = visible == false || folded(visible.toString()) == "false";
            const auto isSet = [&](const char* key) { return looseNumber(layer.take(key)).value_or(0) != 0; };
            if (!isHidden && (layer.has("layers") || layer.has("data")) && (isSet("offsetx") || isSet("offsety"))) {
                m_warnings.append(
                    FormatStrings::tr("The layer “%1” has an offset, which was ignored: its tiles stay in their cells.")
                        .arg(name));
            }
            if (isHidden)
                m_warnings.append(FormatStrings::tr("The layer “%1” is hidden, and was left out.").arg(name));
            else if (layer.has("layers"))
                added = add(layer.list("layers"));
            else if (layer.has("data"))
                added = addTiles(layer, name);
            else if (!layer.has("objects") || !layer.list("objects").isEmpty())
                m_warnings.append(FormatStrings::tr("The layer “%1” is not a tile layer, and was left out.").arg(name));
            if (!added)
                return Error{FormatStrings::tr("Layer “%1”: %2").arg(name, added.message())};
        }
        return {};
    }

private:
    Status addTiles(Fields& layer, const QString& name) {
        const QJsonValue data = layer.take("data");
        const QString compression = folded(layer.text("compression").value_or(QString()));
        const Result<TileNumbers> numbers =
            data.isArray() ? numbersInList(data.toArray()) : numbersInBase64(data.toString(), compression, m_budget);
        if (!numbers)
            return numbers.error();
        if (const int count = static_cast<int>(numbers->size()); count != m_grid.cellCount()) {
            return Error{
                FormatStrings::tr("It has %n tile(s) where the map has %1.", nullptr, count).arg(m_grid.cellCount())};
        }

        const LevelSchema& schema = *m_game.schema;
        int covered = 0;
        int turned = 0;
        for (int index = 0; index < m_grid.cellCount(); ++index) {
            const auto number = static_cast<int>(numbers->at(index) & tileNumberMask);
            if (number == 0)
                continue;
            const Result<Tile> tile = m_tilesets.find(number);
            if (!tile)
                return atCell(m_grid.cellAt(index).x(), m_grid.cellAt(index).y(), tile.message());
            // Maps with the first rules' tiles have always been read without their turns.
            const TileKind& kind = schema.tiles()[*tile];
            const quint32 flags = numbers->at(index) & ~tileNumberMask;
            turned += kind.since == 1 && (flags & diagonalFlag) != 0 && !kind.turnsInto.isEmpty() ? 1 : 0;
            const Tile lower = m_grid.at(index);
            const Tile upper = kind.since == 1 || flags == 0 ? *tile : tileAsShown(schema, *tile, flags);
            m_grid.set(index, lower == emptyTile ? upper : laidOver(schema, lower, upper));
            covered += keepsAll(schema, lower, m_grid.at(index)) ? 0 : 1;
        }
        if (turned > 0) {
            m_warnings.append(
                FormatStrings::tr("The layer “%1” has %n turned tile(s) with a direction, and the turn was "
                                  "ignored. Use the tile for the other direction instead.",
                                  nullptr, turned)
                    .arg(name));
        }
        if (covered > 0) {
            m_warnings.append(
                FormatStrings::tr("The layer “%1” covers %n tile(s) of the layers below. A cell keeps only "
                                  "its top tile.",
                                  nullptr, covered)
                    .arg(name));
        }
        m_hasTileLayer = true;
        return {};
    }

    Grid m_grid;
    const Game& m_game;
    TiledTilesets& m_tilesets;
    ReadBudget& m_budget;
    QStringList& m_warnings;
    bool m_hasTileLayer = false;
};

Result<QSize> takeMapSize(Fields& map) {
    if (map.take("infinite") == true)
        return Error{FormatStrings::tr("The map is infinite. In Tiled's map properties, turn Infinite off.")};
    if (const QString way = folded(map.text("orientation").value_or("orthogonal")); way != "orthogonal")
        return Error{FormatStrings::tr("The map is “%1”, and only orthogonal maps can be read.").arg(excerpt(way))};
    const int width = map.integer("width", 1).value_or(0);
    const int height = map.integer("height", 1).value_or(0);
    if (!map.status())
        return map.status().error();
    if (width == 0 || height == 0)
        return Error{FormatStrings::tr("The map has no “width” or no “height”.")};
    if (std::max(width, height) > limits::maxBoardSide)
        return boardTooLarge();
    return QSize(width, height);
}

} // namespace

Result<ReadContents> readTiledMap(const QJsonObject& object, const QString& folder, ReadBudget& budget) {
    Fields map(object);
    const QJsonArray properties = map.list("properties");
    const QJsonArray tilesetList = map.list("tilesets");
    const QJsonArray layers = map.list("layers");
    const Result<QSize> size = takeMapSize(map);
    const Result<QJsonObject> keys = size ? keysOfMap(properties, budget) : size.error();
    if (!keys)
        return keys.error();
    Fields fields(*keys);
    const Result<Ruleset> ruleset = takeLevelRuleset(fields);
    if (!ruleset)
        return ruleset.error();

    ReadContents reading{.format = Format::Tmj};
    TiledTilesets tilesets(tilesetList, *ruleset->game, folder, budget);
    LayerStack stack(*size, *ruleset->game, tilesets, budget, reading.warnings);
    if (const Status added = stack.add(layers); !added)
        return added.error();
    if (!stack.hasTileLayer())
        return Error{FormatStrings::tr("The map has no visible tile layer.")};
    const Result<Level> level = finishLevel(*ruleset, stack.grid(), fields, reading.warnings);
    if (!level)
        return level.error();
    reading.levels.append(*level);
    return reading;
}

Error tilesetInsteadOfMap() {
    return fileHoldsNoLevel(FormatStrings::tr("It is a Tiled tileset. Open the map that uses it."));
}

} // namespace lc::formats
