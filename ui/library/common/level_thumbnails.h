#pragma once

#include "core/library/library.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace lc {

enum class Viewer { Player, Author };

/// A level's picture for a card, at most as large as `box`. A game that hides its board from players shows it to the
/// author.
QImage thumbnailFor(Viewer viewer, const Level& level, QSize box);
/// The same for a CardGrid.
QImage cardThumbnail(Viewer viewer, const Level& level);

/// Thumbnails of the library's levels as the current profile may see them, made when first asked for.
class LevelThumbnails : public QObject {
    Q_OBJECT

public:
    explicit LevelThumbnails(Library& library, QObject* parent = nullptr);

    /// Null until `ready`, and for a board that cannot be read.
    QImage of(const LevelEntry& entry);

signals:
    void ready(const QString& revision);

private:
    void cache(const QString& key, const QString& revision, const QImage& picture);

    Library& m_library;
    /// By level, version and viewer, since looks can change while the board stays.
    QCache<QString, QImage> m_pictures;
    QSet<QString> m_loading;
};

} // namespace lc
