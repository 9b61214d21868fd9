#include "ui/games/platformer/platformer_scene.h"

namespace lc::platformer {

QList<HelpEntry> PlatformerScene::helpEntries(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    return {
        {"platformer-player", tr("Run and jump"),
         tr("Run with the left and right arrows or %1 and %2. Jump with the up arrow, %3 or %4. The down arrow or %5 "
            "looks below you.")
             .arg(name(Control::Left), name(Control::Right), name(Control::Up), name(Control::Use),
                  name(Control::Down))},
        {"platformer-mover-vertical", tr("Jump again in the air"),
         tr("In an athletic level you have three jumps, each higher than the last. Hold the key for the full height. "
            "Moving platforms carry you.")},
        {"platformer-goal", tr("Reach the goal"),
         tr("Get to the flag or the portal. A padlock on it opens once you have collected everything. With neither, "
            "collecting everything wins.")},
        {"platformer-lavaDrip", tr("Keep off the lava"),
         tr("Its arrows show which way it moves. A monster is as deadly, unless you land on its head.")},
        {"platformer-dumbbell", tr("Pick things up"),
         tr("Coins and protein score. A dumbbell lifts your jumps by a quarter for 8 seconds. Badges stay in your "
            "profile.")},
        {"clock", tr("Be quick"),
         tr("You start with 1,000 points, and a second costs 2. The clock starts with your first move.")},
    };
}

} // namespace lc::platformer
