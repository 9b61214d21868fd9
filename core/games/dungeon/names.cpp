#include "core/games/dungeon/names.h"

#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

QList<TileKind> tileKinds() {
    QList<TileKind> kinds = tileKindsOf(tileTable, "Dungeon");
    for (const auto& row : tileTable) {
        QString& tip = kinds[row.tile].tip;
        const EnemyStats& stats = row.behaviour.stats;
        if (row.tile == Boss) {
            tip = tip.arg(stats.health).arg(stats.damage.low).arg(stats.damage.high);
        } else if (isEnemy(row.tile)) {
            tip = tip.arg(row.tile == Stalker ? balance::wakingDistance : row.behaviour.level);
            tip = tip.arg(stats.health).arg(stats.damage.low).arg(stats.damage.high);
            tip = tip.arg(stats.experience);
        } else if (row.behaviour.role == Role::Healing) {
            tip = tip.arg(balance::potion);
        } else if (row.tile == Trap) {
            tip = tip.arg(balance::trapDamage);
        } else if (row.tile == Chest) {
            tip = tip.arg(balance::chestHealing);
        } else if (row.tile == Shrine) {
            tip = tip.arg(balance::shrineCost).arg(balance::damagePerShrine.low);
        }
    }
    return kinds;
}

QString weaponName(int weapons) {
    const std::array<QString, namedWeapons> names{DungeonStrings::tr("Rusty knife"), DungeonStrings::tr("Short sword"),
                                                  DungeonStrings::tr("Spiked mace"), DungeonStrings::tr("War axe"),
                                                  DungeonStrings::tr("Frost blade"), DungeonStrings::tr("Sunbrand")};
    if (weapons < namedWeapons)
        return names.at(weapons);
    return DungeonStrings::tr("%1 +%2", "a weapon, and how far it is improved")
        .arg(names.back())
        .arg(weapons - namedWeapons + 1);
}

} // namespace lc::dungeon
