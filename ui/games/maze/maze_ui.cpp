#include "ui/games/maze/maze_ui.h"

#include "core/games/maze/maze_game.h"
#include "ui/art/sprites.h"
#include "ui/games/maze/race_controller.h"
#include "ui/games/maze/spectator_views.h"
#include "ui/settings/key_map.h"
#include "ui/widgets/theme.h"

namespace lc::race {
namespace {

QList<HelpEntry> helpEntries(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    return {
        {"race-maze-flag", RaceController::tr("Reach the flag"),
         RaceController::tr("It is in the bottom right corner, and exactly one way leads there.")},
        {"race-maze-stick-base", RaceController::tr("Run"),
         keys.namesPad()
             ? RaceController::tr("Use the left stick or the d-pad. You slide along walls.")
             : RaceController::tr("Use the arrows or %1 %2 %3 %4, or drag the joystick. You slide along walls.")
                   .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right))},
        {"race-maze-arrow", RaceController::tr("Endless"),
         RaceController::tr("Each maze is larger than the last. Your level and best times are kept.")},
        {"race-maze-mole", RaceController::tr("Workshop"),
         RaceController::tr("Watch a maze being dug, step by step. Then run it, or edit it as a puzzle.")},
        {"race-maze-ticket", RaceController::tr("Invite others"),
         RaceController::tr("Host a race and pass the invitation on. Nobody needs an account.")},
        {"race-maze-crown", RaceController::tr("Be first"),
         RaceController::tr("Runners pass through each other. The first one home wins the round.")},
    };
}

std::unique_ptr<GameScreens> makeScreens(Library& library, Preferences& preferences) {
    return std::make_unique<RaceController>(library, preferences);
}

} // namespace

GameUi gameUi() {
    return {.game = &maze::game(),
            .button = {.tagline = [] { return RaceController::tr("Alone, or with up to 50"); },
                       .background = mixed(art_colours::ink, art_colours::green, 0.28),
                       .sprites = {"hero-robot-right", "hero-cat-right", "hero-ninja-right", "race-maze-crown",
                                   "race-maze-flag"}},
            .help = helpEntries,
            .screens = {.make = makeScreens,
                        .createText = [] { return RaceController::tr("Make a maze"); },
                        .makeSpectatorUi = makeMazeSpectatorUi}};
}

} // namespace lc::race
