#include "core/games/puzzle/palette.h"

#include "core/games/puzzle/rules/board.h"

namespace lc::puzzle {

QList<TileKind> tileKinds() {
    const QString terrain = PuzzleText::tr("Terrain");
    const QString goals = PuzzleText::tr("Start and goals");
    const QString dangers = PuzzleText::tr("Dangers");
    const QString across = PuzzleText::tr("Patrols left and right, and kills on touch.");
    const QString upAndDown = PuzzleText::tr("Patrols up and down, and kills on touch.");
    return {
        {"empty", PuzzleText::tr("Floor"), terrain, PuzzleText::tr("Open ground."), u'0'},
        {"wall", PuzzleText::tr("Wall"), terrain, PuzzleText::tr("Stops the hero and turns dangers round."), u'1',
         TileKind::Joining},
        {"coin", PuzzleText::tr("Coin"), goals, PuzzleText::tr("Worth 100 points, which pays for 20 moves."), u'2'},
        {"hazard", PuzzleText::tr("Bomb"), dangers,
         PuzzleText::tr("Seen only during the preview, and deadly ever after."), u'3', TileKind::Secret},
        {"vent", PuzzleText::tr("Vent"), terrain, PuzzleText::tr("A free jump to any other vent. Place at least two."),
         u'4'},
        {"player", PuzzleText::tr("Start"), goals,
         PuzzleText::tr("Where the hero begins. Placing it moves the old one."), u'5', TileKind::Unique},
        {"exit", PuzzleText::tr("Exit"), goals, PuzzleText::tr("Reach it to win. Placing it moves the old one."), u'6',
         TileKind::Unique},
        {"enemyHorizontal", PuzzleText::tr("Monster, horizontal"), dangers, across, u'7', TileKind::Moving,
         "enemyVertical"},
        {"enemyVertical", PuzzleText::tr("Monster, vertical"), dangers, upAndDown, u'7', TileKind::Moving,
         "enemyHorizontal"},
        {"movingHazardHorizontal", PuzzleText::tr("Saw, horizontal"), dangers, across, u'8', TileKind::Moving,
         "movingHazardVertical"},
        {"movingHazardVertical", PuzzleText::tr("Saw, vertical"), dangers, upAndDown, u'8', TileKind::Moving,
         "movingHazardHorizontal"},
        {"movingFireHorizontal", PuzzleText::tr("Fire, horizontal"), dangers, across, u'9', TileKind::Moving,
         "movingFireVertical"},
        {"movingFireVertical", PuzzleText::tr("Fire, vertical"), dangers, upAndDown, u'9', TileKind::Moving,
         "movingFireHorizontal"},
    };
}

} // namespace lc::puzzle
