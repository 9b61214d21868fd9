#include "core/games/puzzle/worlds.h"

#include "core/games/puzzle/rules_adapter.h"

namespace lc::puzzle {

QList<Campaign> worlds() {
    return {{"", [] { return PuzzleStrings::tr("Basics"); }, "hazard"},
            {"crates", [] { return PuzzleStrings::tr("Crates"); }, "crate"},
            {"pits", [] { return PuzzleStrings::tr("Pits"); }, "pit"},
            {"keys", [] { return PuzzleStrings::tr("Keys"); }, "keyRed"},
            {"ice", [] { return PuzzleStrings::tr("Ice"); }, "ice"},
            {"belts", [] { return PuzzleStrings::tr("Belts"); }, "beltRight"},
            {"plates", [] { return PuzzleStrings::tr("Plates"); }, "plate"},
            {"switches", [] { return PuzzleStrings::tr("Switches"); }, "switch"},
            {"lasers", [] { return PuzzleStrings::tr("Lasers"); }, "laserRight"},
            {"chasers", [] { return PuzzleStrings::tr("Chasers"); }, "chaser"},
            {"finale", [] { return PuzzleStrings::tr("Finale"); }, "exit"}};
}

} // namespace lc::puzzle
