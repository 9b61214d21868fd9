#pragma once

#include "ui/games/platformer/sprites/hero_pose.h"

#include <QImage>

namespace lc::platformer {

/// The side view of an avatar, a tile wide and a tile and a half high, facing right. Frames wrap round.
QImage heroImage(const QString& avatar, Pose pose, int frame = 0);

} // namespace lc::platformer
