#pragma once

#include "core/library/library.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace lc {

/// Thumbnails of the library's boards, made when first asked for, without what players must not see.
class LevelPictures : public QObject {
    Q_OBJECT

public:
    explicit LevelPictures(Library& library, QObject* parent = nullptr);

    /// Null for a board that cannot be read, and for a large one until `ready`.
    QImage of(const LevelEntry& entry);

signals:
    void ready(const QString& revision);

private:
    void keep(const QString& key, const QImage& picture);

    Library& m_library;
    /// By level and version, since looks can change while the board stays.
    QCache<QString, QImage> m_pictures;
    QSet<QString> m_underWay;
};

} // namespace lc
