#include "ui/games/dungeon/dungeon_scene.h"

#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

QList<HelpEntry> DungeonScene::helpEntries(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    QList<HelpEntry> entries{
        {"dungeon-boss", DungeonStrings::tr("Find and beat the dragon"),
         keys.namesPad()
             ? DungeonStrings::tr("Move with the d-pad or the left stick. %1 explores until something turns up.")
                   .arg(name(Control::Use))
             : DungeonStrings::tr(
                   "Move with the arrows or %1 %2 %3 %4, or click where to go. %5 explores until something "
                   "turns up.")
                   .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right),
                        name(Control::Use))},
        {"dungeon-monster2", DungeonStrings::tr("Pick your fights"),
         (keys.namesPad()
              ? DungeonStrings::tr(
                    "Walk into an enemy to strike; it strikes back if it lives. Press %1 to see the odds.")
              : DungeonStrings::tr(
                    "Walk into an enemy to strike; it strikes back if it lives. Point at one, or press %1, to see "
                    "the odds."))
             .arg(name(Control::Choose))},
        {"dungeon-weapon", DungeonStrings::tr("Arm yourself first"),
         DungeonStrings::tr(
             "Weapons and armour make every later fight cheaper. Enemies wait for you, and never heal.")},
        {"dungeon-star", DungeonStrings::tr("Time your levels"),
         DungeonStrings::tr("A new level restores all your health. Wound a big enemy, then beat a small one to rise.")},
        {"dungeon-health", DungeonStrings::tr("Save the potions"),
         DungeonStrings::tr("One heals up to %1 when you step on it hurt. There are few, and the map remembers them.")
             .arg(balance::potion)},
        {"medal-gold", DungeonStrings::tr("Go for gold"),
         DungeonStrings::tr("Win in few turns with health to spare. Every generated dungeon is proved winnable.") +
             ' ' + tr("%1 gives a hint.").arg(name(Control::Hint))},
    };
    for (HelpEntry& entry : entries)
        entry.page = tr("Basics");
    const QString pieces = tr("Pieces");
    return entries +
           QList<HelpEntry>{
               {"dungeon-keyRed", tr("Keys and doors"),
                tr("A key opens one door of its colour and shape, and is used up. Walk into the door to open it."),
                pieces},
               {"dungeon-switch", tr("Switches and portals"),
                tr("A switch swaps raised and lowered blocks. A portal leads to its partner, and that leads back."),
                pieces},
               {"dungeon-trap", tr("Traps"),
                tr("One shows when you are next to it, and takes %1 health at every step on it. A walk goes round it.")
                    .arg(balance::trapDamage),
                pieces},
               {"dungeon-chest", tr("Chests"),
                tr("One holds a weapon or armour, and heals up to %1 at once. It is worth most when you are hurt.")
                    .arg(balance::chestHealing),
                pieces},
               {"dungeon-shrine", tr("Shrines"),
                tr("One takes %1 health and adds %2 to every strike. Pay just before a new level heals you.")
                    .arg(balance::shrineCost)
                    .arg(balance::damagePerShrine.low),
                pieces},
               {"dungeon-stalker", tr("Stalkers"),
                tr("One wakes when you come within %1 cells, and heads straight for you. Lead it over traps, or behind "
                   "a wall.")
                    .arg(balance::wakingDistance),
                pieces}};
}

} // namespace lc::dungeon
