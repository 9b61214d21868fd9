#include "core/games/dungeon/preview.h"

#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

std::optional<RunSnapshot> DungeonPreview::snapshotOf(const Level& level, const Replay& replay, int tick) const {
    const Result<QList<Direction>> directions = directionsOf(replay);
    if (!directions || !level.grid.tiles().contains(Start))
        return std::nullopt;
    const Run run = playDirections(boardOf(level), directions->mid(0, tick));
    RunSnapshot snapshot{level.grid, {}};
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        if (level.grid.at(index) != Start)
            snapshot.grid.set(index, run.groundAt(run.board().cellOf(level.grid.cellAt(index))));
    }
    for (const StalkerState& stalker : run.stalkers())
        snapshot.movers.append({Stalker, run.board().pointOf(stalker.cell)});
    return snapshot;
}

} // namespace lc::dungeon
