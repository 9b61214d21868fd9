#include "ui/library/common/level_thumbnails.h"

#include "core/files/worker_pool.h"
#include "core/formats/artwork.h"
#include "core/formats/strict_reading.h"
#include "core/games/games.h"
#include "ui/pictures/game_art_list.h"
#include "ui/pictures/level_painter.h"
#include "ui/widgets/card_grid.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace lc {
namespace {

constexpr qsizetype pictureCacheBytes = qsizetype{128} * 1024 * 1024;
/// Up to here, a picture takes less time than a frame.
constexpr int quickPictureCells = 32 * 32;

struct UnparsedLevel {
    QByteArray boardJson;
    QJsonObject extras;
};

QImage thumbnailOfUnparsed(Viewer viewer, const UnparsedLevel& unparsed) {
    Result<Level> level = readStrictLevel(unparsed.boardJson);
    if (!level)
        return {};
    level->extras = unparsed.extras;
    return cardThumbnail(viewer, *level);
}

} // namespace

QImage thumbnailFor(Viewer viewer, const Level& level, QSize box) {
    const bool hidesBoard = artOf(gameOf(level)).cover != nullptr;
    return viewer == Viewer::Author && hidesBoard ? overview(level, box, true) : thumbnail(level, box);
}

QImage cardThumbnail(Viewer viewer, const Level& level) {
    return thumbnailFor(viewer, level, CardGrid::pictureBox.boundedTo(level.grid.size() * Artwork::tileSide));
}

LevelThumbnails::LevelThumbnails(Library& library, QObject* parent)
    : QObject(parent), m_library(library), m_pictures(pictureCacheBytes) {}

QImage LevelThumbnails::of(const LevelEntry& entry) {
    const bool isAuthor = entry.origin == Origin::Own && entry.authorId == m_library.currentProfile().id;
    const Viewer viewer = isAuthor ? Viewer::Author : Viewer::Player;
    const QString key = entry.revision + entry.id + QString::number(entry.version) + (isAuthor ? "a" : "p");
    if (const QImage* known = m_pictures.object(key))
        return *known;
    if (m_loading.contains(key))
        return {};

    m_loading.insert(key);
    const auto read = [entry](LibraryStore& store) -> Result<UnparsedLevel> {
        const Result<QByteArray> json = store.revisions().boardJson(entry.revision);
        const Result<QJsonObject> extras = json ? store.levels().extras(entry.id) : json.error();
        return extras ? Result(UnparsedLevel{*json, *extras}) : extras.error();
    };
    m_library.read(this, read, [this, key, entry, viewer](const Result<UnparsedLevel>& unparsed) {
        if (!unparsed) {
            // Not at the next repaint, which would ask a library that fails over and over.
            const auto askAgain = [this, key, entry] {
                m_loading.remove(key);
                emit ready(entry.revision);
            };
            connect(&m_library, &Library::changed, this, askAgain, Qt::SingleShotConnection);
        } else if (entry.size.width() * entry.size.height() <= quickPictureCells) {
            cache(key, entry.revision, thumbnailOfUnparsed(viewer, *unparsed));
        } else {
            auto* work = new QFutureWatcher<QImage>(this);
            connect(work, &QFutureWatcherBase::finished, this, [this, work, key, entry] {
                work->deleteLater();
                cache(key, entry.revision, work->result());
            });
            work->setFuture(QtConcurrent::run(workerPool(), thumbnailOfUnparsed, viewer, *unparsed));
        }
    });
    return {};
}

void LevelThumbnails::cache(const QString& key, const QString& revision, const QImage& picture) {
    m_loading.remove(key);
    m_pictures.insert(key, new QImage(picture), picture.sizeInBytes());
    emit ready(revision);
}

} // namespace lc
