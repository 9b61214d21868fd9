#pragma once

#include "core/engine/budget.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/level/advice.h"

/// The fewest changes of tiles that open a way, on a rough model of jumps. Only a search can tell whether they do.
namespace lc::platformer {

struct PlanStyle {
    bool addsSteps = false;
    bool digs = false;
    bool addsSprings = false;
    /// Of the longest and highest jump. A lower one leaves the player room for error.
    int jumpPercent = 100;
    /// Otherwise a door is open if the level has a key for it, and a block if it has a switch.
    bool keepsLocksShut = false;
};

struct WayPlan {
    QList<CellChange> changes;
    /// The cells of the feet, in turn.
    QList<QPoint> way;
};

/// A way from the start past all that must be collected to the goal. The level must have a start, as for the next.
std::optional<WayPlan> planWay(const CompiledLevel& compiled, const PlanStyle& style, Budget& budget);
/// The empty cells in which the player can get to stand as the level is, the nearest to the start first.
QList<QPoint> standingCells(const CompiledLevel& compiled, bool keepsLocksShut, Budget& budget);

} // namespace lc::platformer
