#pragma once

#include "tests/support/drawn_platformer.h"

namespace lc::test {

/// The kinds of level that `beginnerPlatformer` makes.
QStringList beginnerPlatformerKinds();
/// A small level with one hazard, whose size lies anywhere from easy to well past what can be won.
Level beginnerPlatformer(const QString& kind, Random& random);

} // namespace lc::test
