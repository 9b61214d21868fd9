#pragma once

#include "core/formats/reading.h"

namespace lc::formats {

/// The value of `format` in a replay file.
constexpr auto replayFormat = "levelcrafter-replay";

/// Checks the form and the length. Whether the inputs are legal is for the game to say.
Result<Reading> readReplay(const QJsonObject& object);

} // namespace lc::formats
