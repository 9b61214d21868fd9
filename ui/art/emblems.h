#pragma once

#include "core/level/game.h"

#include <QImage>

/// Which sprite stands for what.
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

/// Empty for no medal.
QString medalSprite(Medal medal);
QString medalTitle(Medal medal);

/// Digits and `:/+-` in the arcade's lettering, one pixel a pixel. Other characters are gaps.
QImage figuresImage(const QString& figures, const QColor& colour);

} // namespace lc
