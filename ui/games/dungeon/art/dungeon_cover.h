#pragma once

#include "core/level/level.h"

#include <QImage>

namespace lc::dungeon {

/// The torchlit view from the start, as large as fits in `box`. It shows nothing that lies under the fog.
QImage coverOf(const Level& level, QSize box);

} // namespace lc::dungeon
