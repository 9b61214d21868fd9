#pragma once

#include "core/level/level_preview.h"

/// What the editor shows of a level in motion. A shot is a mover with the tile of a cannon that fires its way.
namespace lc::platformer {

/// The lanes of moving lava, walkers, flyers and shots, with the board as a run begins.
QList<QLine> patrolsOf(const Level& level);
/// With no player in the level.
QList<Mover> moversAtTick(const Level& level, int tick);
/// After the replay's end, the pieces go on without the player. Nothing for a level of rules 1.
std::optional<RunSnapshot> snapshotAtTick(const Level& level, const Replay& replay, int tick);

} // namespace lc::platformer
