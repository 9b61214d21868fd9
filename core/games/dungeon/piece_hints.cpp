#include "core/games/dungeon/piece_hints.h"

#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

QList<Problem> hintsFor(const Grid& grid) {
    QList<Problem> hints;
    const auto hintIf = [&](bool isLacking, const char* code, const QList<QPoint>& cells, const QString& message) {
        if (isLacking && !cells.isEmpty())
            hints.append({code, message, cells});
    };
    const auto lacks = [&](Tile tile) { return !grid.tiles().contains(tile); };
    hintIf(lacks(KeyRed), "no-key", grid.find(DoorRed),
           DungeonStrings::tr("There is no red key, so no red door will open."));
    hintIf(lacks(KeyBlue), "no-key", grid.find(DoorBlue),
           DungeonStrings::tr("There is no blue key, so no blue door will open."));
    hintIf(lacks(KeyGreen), "no-key", grid.find(DoorGreen),
           DungeonStrings::tr("There is no green key, so no green door will open."));
    hintIf(lacks(Switch), "no-switch", grid.find(BlockUp) + grid.find(BlockDown),
           DungeonStrings::tr("There is no switch, so no block will move."));
    const QList<QPoint> portals = grid.find(Portal);
    hintIf(portals.size() % 2 == 1, "lone-portal", portals.mid(portals.size() - 1),
           DungeonStrings::tr("The last portal has no partner, so it leads nowhere."));
    return hints;
}

QList<Tile> tilesLinkedTo(Tile tile) {
    if (isKey(tile))
        return {static_cast<Tile>(DoorRed + colourOf(tile))};
    if (isLock(tile))
        return {static_cast<Tile>(KeyRed + colourOf(tile))};
    if (tile == Switch)
        return {BlockUp, BlockDown};
    if (isBlock(tile))
        return {Switch};
    return tile == Portal ? QList<Tile>{Portal} : QList<Tile>();
}

} // namespace lc::dungeon
