#include "ui/games/puzzle/puzzle_scene.h"

namespace lc::puzzle {

QList<HelpEntry> PuzzleScene::helpEntries(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    return {
        {"exit", tr("Reach the exit"),
         tr("Move with the arrows or %1 %2 %3 %4, or drag the hero from cell to cell.")
             .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right))},
        {"hazard", tr("Remember the bombs"),
         tr("They show during the countdown, then fade and stay deadly. %1 skips the countdown.")
             .arg(name(Control::Use))},
        {"enemy", tr("Time the dangers"),
         tr("Monsters, saws and fire patrol in a line. Wait for a gap: waiting is cheap. %1 gives a hint.")
             .arg(name(Control::Hint))},
        {"vent", tr("Jump through vents"), tr("On a vent, click another or press its number. A jump costs no move.")},
        {"coin", tr("Weigh the coins"),
         tr("You start with 1,000 points. A coin adds 100, a move costs 5 and a second 2.")},
        {"medal-gold", tr("Go for gold"),
         tr("Par is the solver’s best run at a person’s pace. Any win is bronze; come close to par for silver or "
            "gold.")},
    };
}

} // namespace lc::puzzle
