#include "core/formats/writers.h"

#include "core/formats/picture.h"
#include "core/formats/share_code/packed_code.h"
#include "core/formats/share_code/web_code.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/formats/web/page.h"
#include "core/games/games.h"

namespace lc::formats {
namespace {

template <auto write>
Result<QByteArray> withoutOptions(const Level& level, const WriteOptions& /*options*/) {
    return write(level);
}

template <auto write>
Result<QByteArray> namingTileset(const Level& level, const WriteOptions& options) {
    return write(level, options.tilesetFileName);
}

template <Format format>
Result<QByteArray> byItsGame(const Level& level, const WriteOptions& /*options*/) {
    return gameTextFormat(format)->write({}, {level});
}

template <Format format>
Result<QByteArray> packByItsGame(const QString& name, const QList<Level>& levels) {
    return gameTextFormat(format)->write(name, levels);
}

Result<QByteArray> packOfOne(const Level& level) {
    return checkedPack(level.name, {level});
}

constexpr std::array writerTable{
    Writer{Format::Json, "json", QT_TRANSLATE_NOOP("Formats", "Level JSON"), 0, withoutOptions<levelJson>},
    Writer{Format::Code, "code", QT_TRANSLATE_NOOP("Formats", "Share code"), Writer::OneLine,
           withoutOptions<packedCode>},
    Writer{Format::WebCode, "webcode", QT_TRANSLATE_NOOP("Formats", "Web app share code"),
           Writer::ForSomeGames | Writer::OneLine, withoutOptions<webCode>},
    Writer{Format::Html, "html", QT_TRANSLATE_NOOP("Formats", "Playable page"),
           Writer::ForSomeGames | Writer::NeedsArtwork, playablePage},
    Writer{Format::Png, "png", QT_TRANSLATE_NOOP("Formats", "Picture"), Writer::NeedsArtwork, levelPicture},
    Writer{Format::Tmj, "tmj", QT_TRANSLATE_NOOP("Formats", "Tiled JSON map"), Writer::HasTileset,
           namingTileset<tiledJson>},
    Writer{Format::Tmx, "tmx", QT_TRANSLATE_NOOP("Formats", "Tiled map"), Writer::HasTileset, namingTileset<tiledXml>},
    Writer{Format::Pack, "pack", QT_TRANSLATE_NOOP("Formats", "Level pack"), 0, withoutOptions<packOfOne>, checkedPack},
    Writer{Format::Plan, "plan", QT_TRANSLATE_NOOP("Formats", "Text plan"), Writer::ForSomeGames,
           byItsGame<Format::Plan>},
    Writer{Format::Xsb, "xsb", QT_TRANSLATE_NOOP("Formats", "Sokoban levels"), Writer::ForSomeGames,
           byItsGame<Format::Xsb>, packByItsGame<Format::Xsb>},
    Writer{Format::Slc, "slc", QT_TRANSLATE_NOOP("Formats", "Sokoban levels in XML"), Writer::ForSomeGames,
           byItsGame<Format::Slc>, packByItsGame<Format::Slc>},
};

} // namespace

std::span<const Writer> allWriters() {
    return writerTable;
}

const Writer& writerOf(Format format) {
    return *std::find_if(writerTable.begin(), writerTable.end(),
                         [&](const Writer& one) { return one.format == format; });
}

const TextFormat* gameTextFormat(Format format) {
    for (const Game* game : allGames()) {
        for (const TextFormat* own : game->traits.formats.textFormats) {
            if (own->format() == format)
                return own;
        }
    }
    return nullptr;
}

} // namespace lc::formats
