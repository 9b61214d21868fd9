#pragma once

#include "core/games/platformer/rules/compiled_level.h"

namespace lc::platformer {

/// Where the goal's flag stands, in units. Nothing for a goal with no ground under it, which is a gateway.
inline std::optional<Point> flagFootOf(const CompiledLevel& compiled) {
    const std::optional<Box>& area = compiled.goal().area;
    if (!area)
        return std::nullopt;
    const Box probe = Box::at(area->centre().x(), area->top, 1, 1);
    const int reach = area->height() + unitsPerTile;
    const int room = compiled.isBlocked(probe) ? reach : compiled.roomDown(probe, reach);
    return room < reach ? std::optional(Point(probe.left, probe.bottom + room)) : std::nullopt;
}

} // namespace lc::platformer
