#include "core/formats/tiled/tiled_tilesets.h"

#include "core/formats/parsing/fields.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/text_decoding.h"
#include "core/formats/reading.h"
#include "core/formats/tiled/tiled_xml.h"
#include "core/games/games.h"

#include <QDir>

namespace lc::formats {
namespace {

// Tiled 1.9 alone writes "class" where the releases before and after it write "type".
QHash<int, QString> typesInJson(const QJsonObject& tileset) {
    QHash<int, QString> types;
    for (const QJsonArray tiles = Fields(tileset).list("tiles"); const auto& entry : tiles) {
        Fields tile(entry.toObject());
        const QString type = tile.text("type").value_or(QString());
        types.insert(tile.integer("id").value_or(-1), type.isEmpty() ? tile.text("class").value_or(QString()) : type);
    }
    return types;
}

std::optional<Error> errorOfOtherGame(const QString& type) {
    for (const Game* game : levelGames()) {
        if (tileByName(*game, type)) {
            return Error{
                FormatStrings::tr("“%1” is a tile of another game. If the map is for that game, set its custom "
                                  "property “mode” to “%2”.")
                    .arg(excerpt(type), game->id)};
        }
    }
    return std::nullopt;
}

} // namespace

TiledTilesets::TiledTilesets(const QJsonArray& tilesets, const Game& game, QString folder, ReadBudget& budget)
    : m_names(game), m_folder(std::move(folder)), m_budget(budget) {
    for (const auto& entry : tilesets)
        m_tilesets[Fields(entry.toObject()).integer("firstgid").value_or(1)] = {entry.toObject()};
}

Result<Tile> TiledTilesets::find(int number) {
    const auto after = m_tilesets.upper_bound(number);
    if (after == m_tilesets.begin())
        return Error{FormatStrings::tr("Tile number %1 is in no tileset of the map.").arg(number)};
    auto& [first, tileset] = *std::prev(after);

    if (!tileset.types) {
        const std::optional<QString> source = Fields(tileset.entry).text("source");
        const Result<Types> types = source ? typesInFile(*source) : typesInJson(tileset.entry);
        if (!types) {
            return Error{FormatStrings::tr("The tileset “%1” cannot be read. %2")
                             .arg(excerpt(source.value_or(QString())), types.message())};
        }
        tileset.types = *types;
    }
    const QString type = tileset.types->value(number - first);
    if (!type.isEmpty()) {
        const Result<Tile> tile = m_names.find(type);
        return tile ? tile : errorOfOtherGame(type).value_or(tile.error());
    }
    const QString name = tileset.entry.value(tileset.entry.contains("source") ? "source" : "name").toString();
    return Error{FormatStrings::tr("Tile %1 of the tileset “%2” has no type or class. Give it one in Tiled, such as "
                                   "“wall”.")
                     .arg(QString::number(number - first), excerpt(name))};
}

Result<TiledTilesets::Types> TiledTilesets::typesInFile(const QString& source) {
    if (m_folder.isEmpty())
        return Error{FormatStrings::tr("It is a file of its own: open the map as a file, or embed the tileset in it.")};
    // A map from a stranger must not make the program open a network share, a device or just any file.
    const QFileInfo place(QDir(m_folder), source);
    const bool isShare = QString(source).replace('\\', '/').startsWith("//");
    if (isShare || !QStringList{"tsj", "tsx", "json", "xml"}.contains(place.suffix().toLower()))
        return Error{FormatStrings::tr("It must be a .tsj or .tsx file on this computer.")};
    QFile file(place.filePath());
    // The kernel's files pass for plain ones of no size, and reading some of them never ends.
    if (!place.isFile() || place.size() == 0 || !file.open(QIODevice::ReadOnly))
        return Error{
            FormatStrings::tr("There is no file to read at “%1”.").arg(QDir::toNativeSeparators(file.fileName()))};
    m_budget.bytes -= file.size();
    const Result<QByteArray> bytes = m_budget.bytes < 0 ? tooManyBytes() : boundedContents(file);

    const Result<QString> text = bytes ? decodeText(*bytes) : bytes.error();
    if (!text)
        return text.error();
    const Result<QJsonObject> tileset =
        beginsAsJson(*text) ? parseLooseObject(*text, m_budget) : parseTiledXml(*text, m_budget);
    if (!tileset)
        return tileset.error();
    return typesInJson(*tileset);
}

} // namespace lc::formats
