#include "ui/games/maze/help.h"

#include "ui/games/maze/race_controller.h"

namespace lc::race {

QList<HelpEntry> lessons(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    return {
        {"race-flag", RaceController::tr("Reach the flag"),
         RaceController::tr("It is in the bottom right corner, and exactly one way leads there.")},
        {"race-stick-base", RaceController::tr("Run"),
         RaceController::tr("Use the arrows or %1 %2 %3 %4, or drag the joystick. You slide along walls.")
             .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right))},
        {"race-arrow", RaceController::tr("Endless"),
         RaceController::tr("Each maze is larger than the last. Your level and best times are kept.")},
        {"race-mole", RaceController::tr("Workshop"),
         RaceController::tr("Watch a maze being dug, step by step. Then run it, or edit it as a puzzle.")},
        {"race-ticket", RaceController::tr("Invite others"),
         RaceController::tr("Host a race and pass the invitation on. Nobody needs an account.")},
        {"race-crown", RaceController::tr("Be first"),
         RaceController::tr("Runners pass through each other. The first one home wins the round.")},
    };
}

} // namespace lc::race
