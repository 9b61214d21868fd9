#pragma once

#include "core/formats/artwork.h"
#include "core/formats/format.h"
#include "core/formats/parsing/game_formats.h"

/// Writing levels, packs and replays. The same input always gives the same bytes. Safe to call from any thread.
namespace lc {

struct WriteOptions {
    /// Needed for png and html, and for the files of tmj and tmx.
    const Artwork* artwork = nullptr;
    /// For png. By default, one that suits the board.
    std::optional<int> tileSize;
    /// For tmj and tmx: the picture that the map names. writeFile chooses its own.
    QString tilesetFileName = "tiles.png";
    /// Winning runs by their level's place, which let a level that the search cannot decide become a page.
    QMap<qsizetype, Replay> proofs;
    Cancellation cancellation;
};

QByteArray levelJson(const Level& level);
QByteArray packJson(const Pack& pack);
/// With a level, the replay plays on its own.
QByteArray replayJson(const Replay& replay, const std::optional<Level>& level = {});

/// A page validates each level and finds its par first, which can take a second or two for each.
Result<QByteArray> writeBytes(const Level& level, Format format, const WriteOptions& options = {});
/// What the format cannot hold of the level, as a sentence for the user; empty if there is nothing to say.
QString lostInWriting(const Level& level, Format format);
/// The same for the levels of a pack, with each sentence once.
QString lostInWriting(const QList<Level>& levels, Format format);
/// Also writes what belongs beside the file, such as a map's tileset. After a failure or a cancellation, the folder is
/// as it was.
Status writeFile(const QString& path, const Level& level, Format format, const WriteOptions& options = {});
/// The same as packJson, but refuses a pack that could not be read again.
Result<QByteArray> checkedPack(Pack pack);
/// Several levels as one file of a format that holds packs.
Result<QByteArray> writePackBytes(const Pack& pack, Format format, const WriteOptions& options = {});

/// How the game's runs are written for other programs; null if they are not.
const formats::SolutionFormat* solutionFormatOf(const Game& game);

} // namespace lc
