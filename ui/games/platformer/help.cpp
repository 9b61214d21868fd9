#include "ui/games/platformer/platformer_scene.h"

namespace lc::platformer {

QList<HelpEntry> PlatformerScene::helpEntries(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    QList<HelpEntry> entries{
        {"platformer-player", tr("Run and jump"),
         keys.namesPad() ? tr("Run with the d-pad or the left stick, and jump with %1. Down looks below you.")
                               .arg(name(Control::Use))
                         : tr("Run with the left and right arrows or %1 and %2. Jump with the up arrow, %3 or %4. The "
                              "down arrow or %5 "
                              "looks below you.")
                               .arg(name(Control::Left), name(Control::Right), name(Control::Up), name(Control::Use),
                                    name(Control::Down))},
        {"platformer-mover-vertical", tr("Jump again in the air"),
         tr("In an athletic level you have three jumps, each higher than the last. Hold jump for the full height. "
            "Moving platforms carry you.")},
        {"platformer-goal", tr("Reach the goal"),
         tr("Get to the flag or the gateway. A padlock on it opens once you have collected everything. With neither, "
            "collecting everything wins.")},
        {"platformer-lavaDrip", tr("Keep off the lava"),
         tr("Its arrows show which way it moves. A monster is as deadly, unless you land on its head.")},
        {"platformer-dumbbell", tr("Pick things up"),
         tr("Coins and protein score. A dumbbell lifts your jumps by a quarter for 8 seconds. Badges stay in your "
            "profile.")},
        {"clock", tr("Be quick"),
         tr("You start with 1,000 points, and a second costs 2. The clock starts with your first move.")},
    };
    for (HelpEntry& entry : entries)
        entry.page = tr("Basics");
    const QString moving = tr("Getting about");
    const QString obstacles = tr("Obstacles");
    return entries +
           QList<HelpEntry>{
               {"platformer-ladder", tr("Ladders"),
                keys.namesPad() ? tr("At a ladder, push up or down to climb. %1 jumps off.").arg(name(Control::Use))
                                : tr("At a ladder, the up arrow or %1 climbs instead of jumping, and the down arrow or "
                                     "%2 climbs down. "
                                     "%3 jumps off.")
                                      .arg(name(Control::Up), name(Control::Down), name(Control::Use)),
                moving},
               {"platformer-spring", tr("Springs"), tr("Land on one to be thrown over 9 tiles up."), moving},
               {"platformer-ledge", tr("Ledges"), tr("Jump up through one, and stand on top."), moving},
               {"platformer-beltRight", tr("Belts and ice"),
                tr("A belt carries you, and ice lets you gather speed. A jump from either keeps that speed."), moving},
               {"platformer-portal", tr("Portals"),
                tr("You come out of the one with the same number, as fast as you went in."), moving},
               {"platformer-checkpoint-raised", tr("Checkpoints"),
                tr("A death takes you back to the raised flag, with what you had there. The clock runs on."), moving},
               {"platformer-keyRed", tr("Keys and doors"),
                tr("A key opens one door of its colour and shape, and is used up."), obstacles},
               {"platformer-switch", tr("Switches and blocks"),
                tr("Solid and open blocks change over each time that you, a walker or a shot enters a switch."),
                obstacles},
               {"platformer-crumble", tr("Crumbling blocks"),
                tr("They fall half a second after you step on them, and are back 3 seconds later."), obstacles},
               {"platformer-spikes", tr("Spikes"), tr("They kill from every side."), obstacles},
               {"platformer-walker", tr("Walkers and flyers"),
                tr("Land on one to bounce, and hold jump to bounce higher. Any other touch kills."), obstacles},
               {"platformer-cannonRight", tr("Cannons"),
                tr("They glow, and fire every 2 seconds. You can bounce on a shot as on an enemy."), obstacles}};
}

} // namespace lc::platformer
