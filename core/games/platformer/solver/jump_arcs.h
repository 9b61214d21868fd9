#pragma once

#include "core/games/platformer/rules_adapter.h"

/// Runs as lines to draw: the player's centre in tiles, one point a tick.
namespace lc::platformer {

/// The player's box with its feet in the cell of `place`, out of any solid. Nothing inside a wall or off the board.
std::optional<Box> standingAt(const CompiledLevel& compiled, QPointF place);
/// The full jump to each side, and under `athletic` the double and triple jumps too, each begun at the top of the one
/// before. They meet only what stands still, and end at the height where they began. On ice they have all the run-up
/// that there is, and on a spring they are its throw. A portal ends a line and begins another, which runs to the
/// ground.
QList<QList<QPointF>> jumpArcsFrom(const Level& level, QPointF place);
/// From tick 0. Where a portal or a death moves the player, the next point is simply far away.
QList<QPointF> trailOf(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay);

} // namespace lc::platformer
