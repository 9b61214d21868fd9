#include "app/cli/destination.h"

#include "core/files/saving.h"
#include "ui/pictures/sprite_artwork.h"

namespace lc::cli {
namespace {

QString formatIds() {
    QStringList ids;
    for (const FormatKind& kind : allFormats())
        ids.append(kind.id);
    return ids.join(", ");
}

Result<Format> chosenFormat(const Arguments& arguments, const QString& path) {
    if (arguments.has("to")) {
        if (const std::optional<Format> format = formatFromId(arguments.text("to")))
            return *format;
        return arguments.wrongValue("to", CliStrings::tr("one of %1").arg(formatIds()));
    }
    if (const std::optional<Format> format = path == standardStream ? Format::Json : formatFromFileName(path))
        return *format;
    return Error{
        CliStrings::tr("The name “%1” does not tell the format. Add --to with one of %2.").arg(path, formatIds())};
}

} // namespace

QList<QCommandLineOption> Destination::commandOptions() {
    return {{"to", CliStrings::tr("One of %1. By default, from the extension of OUT.").arg(formatIds()), "FORMAT"},
            {"tile-size", CliStrings::tr("The side of a tile in a picture."), "PX"}};
}

Result<Destination> Destination::from(const Arguments& arguments) {
    const QString path = arguments.operands().constLast();
    const Result<Format> format = chosenFormat(arguments, path);
    if (!format)
        return format.error();
    Destination destination{path, *format, {.artwork = &artwork()}};
    if (arguments.has("tile-size")) {
        const Result<qint64> size = arguments.wholeNumber("tile-size", 1, std::numeric_limits<int>::max());
        if (!size)
            return size.error();
        destination.options.tileSize = static_cast<int>(*size);
        if (*format != Format::Png)
            warn(CliStrings::tr("--tile-size has an effect only on png."));
    }
    return destination;
}

Exit Destination::write(const Level& level) const {
    if (const QString lost = lostInWriting(level, format); !lost.isEmpty())
        warn(lost);
    if (path != standardStream) {
        const Status written = writeFile(path, level, format, options);
        return written ? Exit::Done : fail(written.message());
    }
    if (formatKind(format).hasTileset)
        warn(CliStrings::tr("The picture of the tileset is written only beside a file."));
    Result<QByteArray> bytes = writeBytes(level, format, options);
    if (bytes && !formatKind(format).isBinary && !bytes->endsWith('\n'))
        bytes->append('\n');
    return write(bytes);
}

Exit Destination::write(const Pack& pack, const QMap<qsizetype, Replay>& proofs) const {
    WriteOptions proved = options;
    proved.proofs = proofs;
    const Result<QByteArray> bytes = writePackBytes(pack, format, proved);
    if (const QString lost = bytes ? lostInWriting(pack.levels, format) : QString(); !lost.isEmpty())
        warn(lost);
    return write(bytes);
}

Exit Destination::write(const Result<QByteArray>& bytes) const {
    if (!bytes)
        return fail(bytes.message());
    if (path == standardStream) {
        printBytes(*bytes);
        return Exit::Done;
    }
    const Status saved = saveBytes(path, *bytes);
    return saved ? Exit::Done : fail(saved.message());
}

} // namespace lc::cli
