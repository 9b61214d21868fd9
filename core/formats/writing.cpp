#include "core/formats/writing.h"

#include "core/files/saving.h"
#include "core/formats/json/level_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/picture.h"
#include "core/formats/share_code/packed_code.h"
#include "core/formats/share_code/web_code.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/formats/web/page.h"
#include "core/games/games.h"

#include <QDir>

namespace lc {

using namespace formats;

namespace {

const TextFormat* textFormat(Format format) {
    for (const Game* game : allGames()) {
        for (const TextFormat* own : game->traits.formats.textFormats) {
            if (own->format() == format)
                return own;
        }
    }
    return nullptr;
}

Error noArtwork(Format format) {
    return {FormatText::tr("“%1” cannot be written without the game's pictures.").arg(formatKind(format).title)};
}

Status writeMapAndTileset(const QString& path, const Level& level, const Artwork& artwork) {
    const QFileInfo map(path);
    const QString tileset = map.completeBaseName() + "-tiles.png";
    const Status saved = saveBytes(path, tiledMap(level, tileset));
    return saved ? saveBytes(map.dir().filePath(tileset), artwork.tileset(gameOf(level))) : saved;
}

} // namespace

QByteArray levelJson(const Level& level) {
    return levelText(level) + '\n';
}

Result<QByteArray> writeBytes(const Level& level, Format format, const WriteOptions& options) {
    if (!options.artwork && (format == Format::Html || format == Format::Png))
        return noArtwork(format);
    switch (format) {
    case Format::Code:
        return packedCode(level);
    case Format::WebCode:
        return webCode(level);
    case Format::Html:
        return playablePage(level, options);
    case Format::Png:
        return levelPicture(level, options);
    case Format::Tmj:
        return tiledMap(level, "tiles.png");
    case Format::Pack:
        return checkedPack(level.name, {level});
    case Format::Plan:
        return textFormat(format)->write(level);
    case Format::Json:
        break;
    }
    return levelJson(level);
}

QString lostInWriting(const Level& level, Format format) {
    const TextFormat* own = textFormat(format);
    return own ? own->lostInWriting(level) : QString();
}

Status writeFile(const QString& path, const Level& level, Format format, const WriteOptions& options) {
    if (format == Format::Tmj)
        return options.artwork ? writeMapAndTileset(path, level, *options.artwork) : noArtwork(format);
    const Result<QByteArray> bytes = writeBytes(level, format, options);
    if (!bytes)
        return bytes.error();
    const bool isCode = format == Format::Code || format == Format::WebCode;
    return saveBytes(path, isCode ? *bytes + '\n' : *bytes);
}

Result<QByteArray> checkedPack(const QString& name, const QList<Level>& levels) {
    const Error tooLarge{FormatText::tr("The pack would be over the limit of %1 MiB. Put fewer levels in it.")
                             .arg(limits::maxFileBytes >> 20)};
    // A lower bound first, so that a huge pack is never built.
    constexpr qint64 fewestBytesPerTile = 4;
    qint64 cells = 0;
    for (const Level& level : levels)
        cells += level.grid.cellCount();
    if (cells * fewestBytesPerTile > limits::maxFileBytes)
        return tooLarge;
    const QByteArray json = packJson(leftCharacters(name, limits::maxNameLength), levels);
    if (json.size() > limits::maxFileBytes)
        return tooLarge;
    return json;
}

} // namespace lc
