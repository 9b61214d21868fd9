#pragma once

#include "core/games/platformer/rules/run.h"
#include "core/level/rules_adapter.h"

#include <QCoreApplication>
#include <QRectF>

/// The platformer's rules in Qt's types, with their errors in words.
namespace lc::platformer {

struct PlatformerStrings {
    Q_DECLARE_TR_FUNCTIONS(Platformer)
};

constexpr double inTiles(int units) {
    return static_cast<double>(units) / unitsPerTile;
}
inline QPointF inTiles(Point units) {
    return {inTiles(units.x()), inTiles(units.y())};
}
inline QRectF inTiles(const Box& box) {
    return {inTiles(box.left), inTiles(box.top), inTiles(box.width()), inTiles(box.height())};
}

/// Remembered for the last few levels.
std::shared_ptr<const CompiledLevel> compiledOf(const Level& level);
/// Its figures are `collected`, `total`, `seconds`, and the top left of the player in tiles as `x` and `y`.
RunResult resultOf(const Run& run);

/// A replay of the level's rules with no inputs.
Replay emptyReplay(const CompiledLevel& compiled);
/// Notes the keys of a tick after all that the replay has, if they changed, and makes that tick its end.
void record(Replay& replay, int tick, Keys keys);
/// The run at the end of a replay. An illegal replay is an error that names the input.
Result<Run> playReplay(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay);
/// An illegal replay gives a run with no inputs.
ReplayCursor<Run> cursorOf(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay);

} // namespace lc::platformer
