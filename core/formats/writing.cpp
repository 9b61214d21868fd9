#include "core/formats/writing.h"

#include "core/files/saving.h"
#include "core/formats/json/board_levels.h"
#include "core/formats/json/level_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/tiled/map_files.h"
#include "core/formats/writers.h"
#include "core/level/limits.h"

namespace lc {

using namespace formats;

namespace {

Error noArtwork(Format format) {
    return {FormatStrings::tr("“%1” cannot be written without the game's pictures.").arg(formatKind(format).title)};
}

Error packTooLarge() {
    return {FormatStrings::tr("The pack would be over the limit of %1 MiB. Put fewer levels in it.")
                .arg(limits::maxFileBytes >> 20)};
}

} // namespace

QByteArray levelJson(const Level& level) {
    return levelText(level) + '\n';
}

Result<QByteArray> writeBytes(const Level& level, Format format, const WriteOptions& options) {
    const Writer& writer = writerOf(format);
    if (writer.is(Writer::NeedsArtwork) && !options.artwork)
        return noArtwork(format);
    return writer.write(level, options);
}

QString lostInWriting(const Level& level, Format format) {
    const TextFormat* own = gameTextFormat(format);
    return own ? own->lostInWriting(level) : QString();
}

QString lostInWriting(const QList<Level>& levels, Format format) {
    QStringList sentences;
    for (const Level& level : levels)
        sentences.append(lostInWriting(level, format));
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences.join(' ');
}

Status writeFile(const QString& path, const Level& level, Format format, const WriteOptions& options) {
    const Writer& writer = writerOf(format);
    if (writer.is(Writer::HasTileset))
        return options.artwork ? saveMapAndTileset(path, level, format, options) : noArtwork(format);
    const Result<QByteArray> bytes = writeBytes(level, format, options);
    if (!bytes)
        return bytes.error();
    return saveBytes(path, writer.is(Writer::OneLine) ? *bytes + '\n' : *bytes, options.cancellation);
}

Result<QByteArray> checkedPack(Pack pack) {
    // A lower bound first, so that a huge pack is never built.
    constexpr qint64 fewestBytesPerTile = 4;
    qint64 cells = 0;
    for (const Level& level : std::as_const(pack.levels))
        cells += level.grid.cellCount();
    if (cells * fewestBytesPerTile > limits::maxFileBytes)
        return packTooLarge();
    pack.name = leftCharacters(pack.name, limits::maxNameLength);
    const QByteArray json = packJson(pack);
    if (json.size() > limits::maxFileBytes)
        return packTooLarge();
    return json;
}

Result<QByteArray> writePackBytes(const Pack& pack, Format format, const WriteOptions& options) {
    if (writerOf(format).is(Writer::NeedsArtwork) && !options.artwork)
        return noArtwork(format);
    if (pack.levels.isEmpty() && format != Format::Pack)
        return Error{FormatStrings::tr("The list of levels is empty.")};
    Result<QByteArray> bytes = writerOf(format).writePack(withBoardsListed(pack), options);
    if (bytes && bytes->size() > limits::maxFileBytes)
        return packTooLarge();
    return bytes;
}

const SolutionFormat* solutionFormatOf(const Game& game) {
    for (const TextFormat* format : game.traits.formats.textFormats) {
        if (const SolutionFormat* solutions = format->solutionFormat())
            return solutions;
    }
    return nullptr;
}

} // namespace lc
