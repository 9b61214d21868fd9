#pragma once

#include <QList>
#include <QString>

namespace lc {

struct Avatar {
    /// Stored in profiles.
    QString id;
    QString title;
};

/// The first is the default.
QList<Avatar> allAvatars();
/// `pose` is down, up or right. An unknown avatar gets the default's sprite.
QString avatarSprite(const QString& avatar, const QString& pose = "down");

} // namespace lc
