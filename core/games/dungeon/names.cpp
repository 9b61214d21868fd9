#include "core/games/dungeon/names.h"

#include "core/games/dungeon/rules/board.h"

namespace lc::dungeon {
namespace {

QString monsterTip(Tile monster) {
    const EnemyStats& breed = breedOf(monster);
    return DungeonText::tr("A monster of level %1: %2 health, hits for %3–%4, gives %5 experience.")
        .arg(monster - Monster1 + 1)
        .arg(breed.health)
        .arg(breed.damage.low)
        .arg(breed.damage.high)
        .arg(breed.experience);
}

} // namespace

QList<TileKind> tileKinds() {
    const QString terrain = DungeonText::tr("Terrain");
    const QString goals = DungeonText::tr("Start and goals");
    const QString monsters = DungeonText::tr("Monsters");
    const QString items = DungeonText::tr("Items");
    const EnemyStats& boss = breedOf(Boss);
    return {
        {"empty", DungeonText::tr("Floor"), terrain, DungeonText::tr("Open ground."), u'0'},
        {"wall", DungeonText::tr("Wall"), terrain, DungeonText::tr("Stops the hero."), u'1', TileKind::Joining},
        {"door", DungeonText::tr("Door"), terrain,
         DungeonText::tr("Marks a way between rooms. The hero walks through."), u'2'},
        {"player", DungeonText::tr("Start"), goals,
         DungeonText::tr("Where the hero begins. Placing it moves the old one."), u'3',
         TileKind::Unique | TileKind::Secret},
        {"monster1", DungeonText::tr("Slime"), monsters, monsterTip(Monster1), u'4', TileKind::Secret},
        {"monster2", DungeonText::tr("Skeleton"), monsters, monsterTip(Monster2), u'4', TileKind::Secret},
        {"monster3", DungeonText::tr("Ogre"), monsters, monsterTip(Monster3), u'4', TileKind::Secret},
        {"boss", DungeonText::tr("Dragon"), goals,
         DungeonText::tr("The boss: %1 health, hits for %2–%3. Beating it wins. Placing it moves the old one.")
             .arg(boss.health)
             .arg(boss.damage.low)
             .arg(boss.damage.high),
         u'5', TileKind::Unique | TileKind::Secret},
        {"health", DungeonText::tr("Potion"), items,
         DungeonText::tr("Heals up to %1. A hero who is not hurt leaves it lying.").arg(balance::potion), u'6',
         TileKind::Secret},
        {"weapon", DungeonText::tr("Weapon"), items, DungeonText::tr("Always better than the one in hand."), u'7',
         TileKind::Secret},
        {"armour", DungeonText::tr("Armour"), items, DungeonText::tr("Each piece takes 1 off every blow, down to 1."),
         u'8', TileKind::Secret},
    };
}

QString weaponName(int weapons) {
    const std::array<QString, namedWeapons> names{DungeonText::tr("Rusty knife"), DungeonText::tr("Short sword"),
                                                  DungeonText::tr("Spiked mace"), DungeonText::tr("War axe"),
                                                  DungeonText::tr("Frost blade"), DungeonText::tr("Sunbrand")};
    if (weapons < namedWeapons)
        return names.at(weapons);
    return DungeonText::tr("%1 +%2", "a weapon, and how far it is improved")
        .arg(names.back())
        .arg(weapons - namedWeapons + 1);
}

} // namespace lc::dungeon
