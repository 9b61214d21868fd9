#include "core/formats/format.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/writers.h"
#include "core/games/games.h"

#include <QFileInfo>

namespace lc {

namespace {

FormatKind kindOfWriter(const formats::Writer& writer) {
    return {writer.format,
            writer.id,
            formats::FormatStrings::tr(writer.title),
            writer.id,
            writer.is(formats::Writer::HasTileset),
            writer.writePack != nullptr,
            writer.is(formats::Writer::PlaysBoards),
            writer.is(formats::Writer::Binary)};
}

} // namespace

QList<FormatKind> allFormats() {
    QList<FormatKind> kinds;
    for (const formats::Writer& writer : formats::allWriters())
        kinds.append(kindOfWriter(writer));
    return kinds;
}

FormatKind formatKind(Format format) {
    return kindOfWriter(formats::writerOf(format));
}

bool formatSuits(Format format, const QString& mode) {
    const formats::Writer& writer = formats::writerOf(format);
    const Game* game = findLevelGame(mode);
    return !writer.is(formats::Writer::ForSomeGames) || (game && game->traits.formats.ownFormats.contains(writer.id));
}

std::optional<Format> formatFromId(const QString& id) {
    for (const FormatKind& kind : allFormats()) {
        if (kind.id == formats::folded(id))
            return kind.format;
    }
    return formats::folded(id) == "sok" ? std::optional(Format::Xsb) : std::nullopt;
}

std::optional<Format> formatFromFileName(const QString& fileName) {
    if (fileName.endsWith(".pack.json", Qt::CaseInsensitive))
        return Format::Pack;
    const QString extension = QFileInfo(fileName).suffix().toLower();
    return extension == "htm" ? Format::Html : formatFromId(extension);
}

QStringList readableExtensions() {
    return {"json", "code", "webcode", "html", "htm", "zip", "tmj", "tmx", "pack", "plan", "xsb",
            "sok",  "slc",  "sol",     "lurd", "csv", "tsv", "txt", "md",  "js",   "mjs",  "ts"};
}

} // namespace lc
