#include "ui/race/lessons.h"

#include "ui/race/arcade.h"

namespace lc::race {

QList<Lesson> lessons(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    return {
        {"race-flag", Arcade::tr("Reach the flag"),
         Arcade::tr("It is in the bottom right corner, and exactly one way leads there.")},
        {"race-stick-base", Arcade::tr("Run"),
         Arcade::tr("Use the arrows or %1 %2 %3 %4, or drag the joystick. You slide along walls.")
             .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right))},
        {"race-arrow", Arcade::tr("Endless"),
         Arcade::tr("Each maze is larger than the last. Your level and best times are kept.")},
        {"race-mole", Arcade::tr("Workshop"),
         Arcade::tr("Watch a maze being dug, step by step. Then run it, or edit it as a puzzle.")},
        {"race-ticket", Arcade::tr("Invite others"),
         Arcade::tr("Host a race and pass the invitation on. Nobody needs an account.")},
        {"race-crown", Arcade::tr("Be first"),
         Arcade::tr("Runners pass through each other. The first one home wins the round.")},
    };
}

} // namespace lc::race
