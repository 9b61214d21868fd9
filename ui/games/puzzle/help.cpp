#include "ui/games/puzzle/puzzle_scene.h"

namespace lc::puzzle {

QList<HelpEntry> PuzzleScene::helpEntries(const KeyMap& keys) {
    const auto name = [&keys](Control control) { return keys.keyName(control); };
    const QString basics = tr("Basics");
    const QString pieces = tr("Pieces");
    return {
        {"exit", tr("Reach the exit"),
         keys.namesPad() ? tr("Move with the d-pad or the left stick.")
                         : tr("Move with the arrows or %1 %2 %3 %4, or drag the hero from cell to cell.")
                               .arg(name(Control::Up), name(Control::Left), name(Control::Down), name(Control::Right)),
         basics},
        {"boot", tr("Take it back"),
         tr("%1 undoes a move, also a fatal one, and rewinds while you hold it. %2 redoes.")
             .arg(name(Control::Undo), name(Control::Redo)),
         basics},
        {"hazard", tr("Remember the bombs"),
         tr("They show during the countdown, then fade and stay deadly. %1 skips the countdown.")
                 .arg(name(Control::Use)) +
             ' ' + tr("With undo, such a level is cleared but not ranked."),
         basics},
        {"enemy", tr("Time the dangers"),
         tr("Monsters, saws and fire patrol in a line. Wait for a gap: waiting is cheap. %1 gives a hint.")
             .arg(name(Control::Hint)),
         basics},
        {"coin", tr("Weigh the coins"),
         tr("You start with 1,000 points. A coin adds 100 and a target 500. A move costs 5 and a second 2."), basics},
        {"medal-gold", tr("Go for gold"),
         tr("Par is the solver’s best run at a person’s pace. Any win is bronze; come close to par for silver or "
            "gold."),
         basics},

        {"puzzle-crate", tr("Crates and targets"),
         tr("Push one crate at a time. A crate on every target opens the exit, or wins if there is none."), pieces},
        {"puzzle-cracked", tr("Pits and cracks"),
         tr("A crate fills a pit. Cracked floor becomes a pit when you step off it."), pieces},
        {"puzzle-keyRed", tr("Keys and doors"),
         tr("A key opens one door of its colour. Coin doors open when you have every coin."), pieces},
        {"puzzle-plate", tr("Plates and switches"),
         tr("Gates are open while something is on a plate. A switch swaps raised and lowered blocks."), pieces},
        {"puzzle-ice", tr("Ice and belts"),
         tr("You and crates slide on over ice, and go the way a belt runs. A whole slide is one move."), pieces},
        {"puzzle-laserRight", tr("Lasers"), tr("A beam kills you. Put a crate in its way, or let a danger block it."),
         pieces},
        {"puzzle-chaser", tr("Chasers"),
         tr("They wake with your first move and head straight for you, so a wall can trap them."), pieces},
        {"vent", tr("Jump through vents"),
         keys.namesPad() ? tr("On a vent, %1 chooses another and %2 jumps there. A jump costs no move.")
                               .arg(name(Control::Choose), name(Control::Use))
                         : tr("On a vent, click another or press its number. A jump costs no move."),
         pieces},
    };
}

} // namespace lc::puzzle
