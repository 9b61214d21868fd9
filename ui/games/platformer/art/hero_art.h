#pragma once

#include <QImage>

namespace lc::platformer {

enum class Pose { Standing, Running, Rising, Falling, Dying, Cheering, Climbing };

/// The side view of an avatar, a tile wide and a tile and a half high, facing right. Frames wrap round.
QImage heroImage(const QString& avatar, Pose pose, int frame = 0);
/// The frames after which every pose repeats.
constexpr int heroFrames = 6;

} // namespace lc::platformer
