#include "ui/library/common/level_pictures.h"

#include "core/formats/strict_reading.h"
#include "ui/widgets/card_grid.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace lc {
namespace {

constexpr qsizetype pictureCacheBytes = qsizetype{128} * 1024 * 1024;
/// Up to here, a picture takes less time than a frame.
constexpr int quickPictureCells = 32 * 32;

QImage pictureOfBoard(const QByteArray& json, const QJsonObject& extras) {
    Result<Level> level = readStrictLevel(json);
    if (!level)
        return {};
    level->extras = extras;
    return CardGrid::pictureOf(*level);
}

} // namespace

LevelPictures::LevelPictures(Library& library, QObject* parent)
    : QObject(parent), m_library(library), m_pictures(pictureCacheBytes) {}

QImage LevelPictures::of(const LevelEntry& entry) {
    const QString key = entry.revision + entry.id + QString::number(entry.version);
    if (const QImage* known = m_pictures.object(key))
        return *known;
    if (m_underWay.contains(key))
        return {};
    const Result<QByteArray> json = m_library.revisions().boardJson(entry.revision);
    if (!json) {
        // Asking a locked library again at every repaint would freeze the window.
        m_underWay.insert(key);
        connect(
            &m_library, &Library::changed, this, [this, key] { m_underWay.remove(key); }, Qt::SingleShotConnection);
        return {};
    }
    const QJsonObject extras = m_library.levels().extras(entry.id).valueOr({});
    if (entry.size.width() * entry.size.height() <= quickPictureCells) {
        QImage picture = pictureOfBoard(*json, extras);
        keep(key, picture);
        return picture;
    }

    m_underWay.insert(key);
    auto* work = new QFutureWatcher<QImage>(this);
    connect(work, &QFutureWatcherBase::finished, this, [this, work, key, revision = entry.revision] {
        m_underWay.remove(key);
        keep(key, work->result());
        work->deleteLater();
        emit ready(revision);
    });
    work->setFuture(QtConcurrent::run(pictureOfBoard, *json, extras));
    return {};
}

void LevelPictures::keep(const QString& key, const QImage& picture) {
    m_pictures.insert(key, new QImage(picture), picture.sizeInBytes());
}

} // namespace lc
