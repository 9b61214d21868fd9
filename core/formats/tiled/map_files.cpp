#include "core/formats/tiled/map_files.h"

#include "core/files/saving.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/games/games.h"

#include <QDir>

namespace lc::formats {
namespace {

bool holdsExactly(const QFileInfo& place, const QByteArray& bytes) {
    QFile file(place.filePath());
    return place.isFile() && place.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

/// The first name that is free or holds this very picture.
QFileInfo placeOfTileset(const QFileInfo& map, const QByteArray& picture) {
    for (int number = 1;; ++number) {
        const QString suffix = number == 1 ? QString() : '-' + QString::number(number);
        QFileInfo place(map.dir(), map.completeBaseName() + "-tiles" + suffix + ".png");
        if ((!place.exists() && !place.isSymLink()) || holdsExactly(place, picture))
            return place;
    }
}

} // namespace

Status saveMapAndTileset(const QString& path, const Level& level, Format format, WriteOptions options) {
    const Result<QByteArray> picture = options.artwork->tileset(gameOf(level), tilesetSize(level));
    if (!picture)
        return picture.error();
    const QFileInfo map(path);
    const QFileInfo tileset = placeOfTileset(map, *picture);
    options.tilesetFileName = tileset.fileName();
    const Result<QByteArray> bytes = writeBytes(level, format, options);
    if (!bytes)
        return bytes.error();

    // Nothing lies beside a pipe or a device.
    const bool addsTileset = !tileset.exists() && (map.isFile() || !map.exists());
    // The picture comes first, so that no map is ever left without it.
    if (const Status saved = addsTileset ? saveBytes(tileset.filePath(), *picture, options.cancellation) : Status();
        !saved)
        return saved;
    Status saved = saveBytes(path, *bytes, options.cancellation);
    if (!saved && addsTileset)
        QFile::remove(tileset.filePath());
    return saved;
}

} // namespace lc::formats
