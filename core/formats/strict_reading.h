#pragma once

#include "core/level/level.h"
#include "core/level/replay.h"
#include "core/level/result.h"

/// For what LevelCrafter itself stored and what a server sends: exactly one standard JSON object of the expected kind.
/// Nothing is searched for, repaired or taken for another format, and no file is opened. Safe to call from any thread.
namespace lc {

Result<Level> readStrictLevel(const QByteArray& json);
/// A level inside the replay is ignored.
Result<Replay> readStrictReplay(const QByteArray& json);

} // namespace lc
