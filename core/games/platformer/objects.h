#pragma once

#include "core/level/free_objects.h"

namespace lc::platformer {

/// The ornaments, the signs, the goal's area, the platforms, the collectibles and the start, for the editor.
const FreeObjects& freeObjects();

} // namespace lc::platformer
