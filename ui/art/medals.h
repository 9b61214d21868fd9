#pragma once

#include "core/level/findings.h"

namespace lc {

/// Empty for no medal.
QString medalSprite(Medal medal);
QString medalTitle(Medal medal);

} // namespace lc
