#include "core/games/platformer/tiles.h"

#include "core/games/platformer/rules/geometry.h"

namespace lc::platformer {

QList<TileKind> tileKinds() {
    const QString terrain = PlatformerText::tr("Terrain");
    const QString goals = PlatformerText::tr("Start and goals");
    const QString dangers = PlatformerText::tr("Dangers");
    return {
        {"empty", PlatformerText::tr("Air"), terrain, PlatformerText::tr("Open space."), u'0'},
        {"wall", PlatformerText::tr("Wall"), terrain, PlatformerText::tr("Solid ground, wall or ceiling."), u'1',
         TileKind::Joining},
        {"lava", PlatformerText::tr("Lava"), dangers, PlatformerText::tr("Kills on touch."), u'3'},
        {"player", PlatformerText::tr("Start"), goals,
         PlatformerText::tr("Where the player begins, with a free cell above. Placing it moves the old one."), u'5',
         TileKind::Unique},
        {"coin", PlatformerText::tr("Coin"), goals, PlatformerText::tr("Worth 100 points."), u'2'},
        {"lavaHorizontal", PlatformerText::tr("Lava, horizontal"), dangers,
         PlatformerText::tr("Sets off to the right and turns at walls."), u'4', TileKind::Moving, "lavaVertical"},
        {"lavaVertical", PlatformerText::tr("Lava, vertical"), dangers,
         PlatformerText::tr("Sets off downward and turns at walls."), u'4', TileKind::Moving, "lavaHorizontal"},
        {"lavaDrip", PlatformerText::tr("Lava, dripping"), dangers,
         PlatformerText::tr("Falls until it meets a wall, then starts again."), u'6', TileKind::Moving},
        {"monster", PlatformerText::tr("Monster"), dangers,
         PlatformerText::tr("Walks toward the player and never falls. Land on its head to defeat it."), u'7',
         TileKind::Moving},
    };
}

} // namespace lc::platformer
