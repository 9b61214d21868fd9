#include "core/formats/writers.h"

#include "core/formats/json/board_levels.h"
#include "core/formats/json/level_json.h"
#include "core/formats/picture.h"
#include "core/formats/share_code/packed_code.h"
#include "core/formats/share_code/web_code.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/formats/web/page.h"
#include "core/formats/web/page_zip.h"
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
Result<QByteArray> packByItsGame(const Pack& pack, const WriteOptions& /*options*/) {
    return gameTextFormat(format)->write(pack.name, pack.levels);
}

Result<QByteArray> packFile(const Pack& pack, const WriteOptions& /*options*/) {
    return checkedPack(pack);
}

Result<QByteArray> packOfOne(const Level& level) {
    return checkedPack(withBoardsListed({level.name, {level}}));
}

Result<QByteArray> levelOrBoardJson(const Level& level) {
    const QJsonObject board = boardOf(level);
    return board.isEmpty() ? levelJson(level) : boardRulesOf(board)->fileText(board, boardDetails(board, level));
}

template <auto write>
Result<QByteArray> levelAlone(const Level& level, const WriteOptions& options) {
    return write(withBoardsListed({.levels = {level}}), options);
}

constexpr std::array writerTable{
    Writer{Format::Json, "json", QT_TRANSLATE_NOOP("Formats", "Level JSON"), 0, withoutOptions<levelOrBoardJson>},
    Writer{Format::Code, "code", QT_TRANSLATE_NOOP("Formats", "Share code"), Writer::OneLine,
           withoutOptions<packedCode>},
    Writer{Format::WebCode, "webcode", QT_TRANSLATE_NOOP("Formats", "Web app share code"),
           Writer::ForSomeGames | Writer::OneLine, withoutOptions<webCode>},
    Writer{Format::Html, "html", QT_TRANSLATE_NOOP("Formats", "Playable page"),
           Writer::NeedsArtwork | Writer::PlaysBoards, levelAlone<playablePage>, playablePage},
    Writer{Format::Zip, "zip", QT_TRANSLATE_NOOP("Formats", "Zipped page"),
           Writer::NeedsArtwork | Writer::PlaysBoards | Writer::Binary, levelAlone<zippedPage>, zippedPage},
    Writer{Format::Png, "png", QT_TRANSLATE_NOOP("Formats", "Picture"), Writer::NeedsArtwork | Writer::Binary,
           levelPicture},
    Writer{Format::Tmj, "tmj", QT_TRANSLATE_NOOP("Formats", "Tiled JSON map"), Writer::HasTileset,
           namingTileset<tiledJson>},
    Writer{Format::Tmx, "tmx", QT_TRANSLATE_NOOP("Formats", "Tiled map"), Writer::HasTileset, namingTileset<tiledXml>},
    Writer{Format::Pack, "pack", QT_TRANSLATE_NOOP("Formats", "Level pack"), 0, withoutOptions<packOfOne>, packFile},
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
