#include "core/games/platformer/tiles.h"

#include "core/games/platformer/rules/geometry.h"

namespace lc::platformer {

QList<TileKind> tileKinds() {
    return {
        {"empty", PlatformerText::tr("Air"), PlatformerText::tr("Open space."), u'0'},
        {"wall", PlatformerText::tr("Wall"), PlatformerText::tr("Solid ground, wall or ceiling."), u'1',
         TileKind::Joining},
        {"lava", PlatformerText::tr("Lava"), PlatformerText::tr("Kills on touch."), u'3'},
        {"player", PlatformerText::tr("Start"),
         PlatformerText::tr("Where the player begins, with a free cell above. Placing it moves the old one."), u'5',
         TileKind::Unique},
        {"coin", PlatformerText::tr("Coin"), PlatformerText::tr("Worth 100 points."), u'2'},
        {"lavaHorizontal", PlatformerText::tr("Lava, horizontal"),
         PlatformerText::tr("Sets off to the right and turns at walls."), u'4', TileKind::Moving, "lavaVertical"},
        {"lavaVertical", PlatformerText::tr("Lava, vertical"),
         PlatformerText::tr("Sets off downward and turns at walls."), u'4', TileKind::Moving, "lavaHorizontal"},
        {"lavaDrip", PlatformerText::tr("Lava, dripping"),
         PlatformerText::tr("Falls until it meets a wall, then starts again."), u'6', TileKind::Moving},
        {"monster", PlatformerText::tr("Monster"),
         PlatformerText::tr("Walks toward the player and never falls. Land on its head to defeat it."), u'7',
         TileKind::Moving},
    };
}

} // namespace lc::platformer
