#include "ui/games/dungeon/dungeon_scene.h"

namespace lc::dungeon {

QList<HelpEntry> DungeonScene::helpEntries(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    return {
        {"dungeon-boss", DungeonText::tr("Find and beat the dragon"),
         DungeonText::tr("Move with the arrows or %1 %2 %3 %4, or click where to go. %5 explores until something "
                         "turns up.")
             .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right),
                  name(Control::Use))},
        {"dungeon-monster2", DungeonText::tr("Pick your fights"),
         DungeonText::tr("Walk into an enemy to strike; it strikes back if it lives. Point at one, or press %1, to see "
                         "the odds.")
             .arg(name(Control::Choose))},
        {"dungeon-weapon", DungeonText::tr("Arm yourself first"),
         DungeonText::tr("Weapons and armour make every later fight cheaper. Enemies wait for you, and never heal.")},
        {"dungeon-star", DungeonText::tr("Time your levels"),
         DungeonText::tr("A new level restores all your health. Wound a big enemy, then beat a small one to rise.")},
        {"dungeon-health", DungeonText::tr("Save the potions"),
         DungeonText::tr("One heals up to %1 when you step on it hurt. There are few, and the map remembers them.")
             .arg(balance::potion)},
        {"medal-gold", DungeonText::tr("Go for gold"),
         DungeonText::tr("Win in few turns with health to spare. Every generated dungeon is proved winnable.")},
    };
}

} // namespace lc::dungeon
