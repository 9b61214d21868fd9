#include "core/games/puzzle/solver/flaw.h"

#include "core/engine/tile_table.h"

// As QT_TRANSLATE_NOOP, for a text with plural forms.
#ifndef QT_TRANSLATE_N_NOOP
#define QT_TRANSLATE_N_NOOP(scope, x) x
#endif

namespace lc::puzzle {
namespace {

struct FlawText {
    Flaw::Kind kind;
    const char* text;
};

constexpr std::array<FlawText, Flaw::KindCount> flawTexts{{
    {Flaw::None, ""},
    {Flaw::NoStart, QT_TRANSLATE_NOOP("Puzzle", "There is no start. Place one.")},
    {Flaw::ManyStarts, QT_TRANSLATE_NOOP("Puzzle", "There are %1 starts. Keep one.")},
    {Flaw::NoExit, QT_TRANSLATE_NOOP("Puzzle", "There is no exit. Place one.")},
    {Flaw::ManyExits, QT_TRANSLATE_NOOP("Puzzle", "There are %1 exits. Keep one.")},
    {Flaw::TooFewCrates, QT_TRANSLATE_N_NOOP("Puzzle", "There are more targets than crates. Add %n crate(s).")},
    {Flaw::LoneVent, QT_TRANSLATE_NOOP("Puzzle", "This vent leads nowhere. Add another, or remove it.")},
    {Flaw::NoPlate, QT_TRANSLATE_NOOP("Puzzle", "There is no plate, so no gate will open.")},
    {Flaw::NoSwitch, QT_TRANSLATE_NOOP("Puzzle", "There is no switch, so no block will move.")},
    {Flaw::NoRedKey, QT_TRANSLATE_NOOP("Puzzle", "There is no red key, so no red door will open.")},
    {Flaw::NoBlueKey, QT_TRANSLATE_NOOP("Puzzle", "There is no blue key, so no blue door will open.")},
    {Flaw::NoGreenKey, QT_TRANSLATE_NOOP("Puzzle", "There is no green key, so no green door will open.")},
    {Flaw::NoCoin, QT_TRANSLATE_NOOP("Puzzle", "There is no coin, so every coin door is open from the start.")},
    {Flaw::TooFast,
     QT_TRANSLATE_NOOP("Puzzle", "It can be won only faster than a person can move (5 moves a second).")},
    {Flaw::WalledOff, QT_TRANSLATE_NOOP("Puzzle", "The exit is walled off: walls or bombs close every way to it.")},
    {Flaw::DangerInPreview,
     QT_TRANSLATE_NOOP("Puzzle", "The player is killed during the preview: a danger reaches the start.")},
    {Flaw::BeamInPreview,
     QT_TRANSLATE_NOOP("Puzzle", "The player is killed during the preview: a beam reaches the start.")},
    {Flaw::NeverAGap, QT_TRANSLATE_NOOP("Puzzle", "There is never a gap in the moving dangers to get through.")},
    {Flaw::NoGapInTime,
     QT_TRANSLATE_NOOP("Puzzle", "There is never a gap in time to win within the 2 hours that a run may last.")},
    {Flaw::TooLong, QT_TRANSLATE_NOOP("Puzzle", "A win would take longer than the 2 hours that a run may last.")},
    {Flaw::KeyOutOfReach,
     QT_TRANSLATE_NOOP("Puzzle", "A door bars the way to the exit, and no key for it can be reached.")},
    {Flaw::CoinOutOfReach,
     QT_TRANSLATE_NOOP("Puzzle", "A coin door bars the way to the exit, and not every coin can be reached.")},
    {Flaw::PlateOutOfReach,
     QT_TRANSLATE_NOOP("Puzzle", "A gate bars the way to the exit, and nothing can hold a plate for it.")},
    {Flaw::SwitchOutOfReach,
     QT_TRANSLATE_NOOP("Puzzle", "A block bars the way to the exit, and no switch can be reached.")},
    {Flaw::BeamNeverBlocked, QT_TRANSLATE_NOOP("Puzzle", "A beam bars the way to the exit, and nothing can block it.")},
    {Flaw::PitNeverFilled,
     QT_TRANSLATE_NOOP("Puzzle", "A pit or a bomb bars the way to the exit, and no crate can be pushed onto it.")},
    {Flaw::CrateInTheWay, QT_TRANSLATE_NOOP("Puzzle", "A crate bars the way to the exit, and cannot be pushed aside.")},
    {Flaw::CarriedPast, QT_TRANSLATE_NOOP("Puzzle", "Ice or belts carry the player past the way to the exit.")},
    {Flaw::TooFewKeys,
     QT_TRANSLATE_NOOP("Puzzle", "Every way to the exit has more doors of one colour than there are keys.")},
    {Flaw::TooManyPits,
     QT_TRANSLATE_NOOP("Puzzle", "Every way to the exit has more pits or bombs than there are crates to spare.")},
    {Flaw::TargetOutOfReach, QT_TRANSLATE_NOOP("Puzzle", "No crate can reach this target.")},
    {Flaw::TargetsOutOfReach, QT_TRANSLATE_NOOP("Puzzle", "No crate can reach these %1 targets.")},
    {Flaw::CrateLost, QT_TRANSLATE_NOOP("Puzzle", "This crate can reach no target.")},
    {Flaw::CratesLost, QT_TRANSLATE_NOOP("Puzzle", "These %1 crates can reach no target.")},
    {Flaw::NoTargetEach, QT_TRANSLATE_NOOP("Puzzle", "The crates cannot each be pushed onto a target of their own.")},
    {Flaw::CrateStuck, QT_TRANSLATE_NOOP("Puzzle", "This crate can never be pushed.")},
    {Flaw::CratesStuck, QT_TRANSLATE_NOOP("Puzzle", "These %1 crates can never be pushed.")},
    {Flaw::SomeTargetsOnly, QT_TRANSLATE_NOOP("Puzzle", "At most %1 of the %2 targets can be filled at once.")},
    {Flaw::DoorStaysShut,
     QT_TRANSLATE_NOOP("Puzzle", "A door bars the way to the exit, and the player never gets to it with its key.")},
    {Flaw::CoinDoorStaysShut,
     QT_TRANSLATE_NOOP("Puzzle",
                       "A coin door bars the way to the exit, and the player never gets to it with every coin.")},
    {Flaw::GateStaysShut,
     QT_TRANSLATE_NOOP("Puzzle", "A gate bars the way to the exit, and is shut whenever the player gets to it.")},
    {Flaw::BlockStaysRaised,
     QT_TRANSLATE_NOOP("Puzzle", "A block bars the way to the exit, and is raised whenever the player gets to it.")},
    {Flaw::CutOffByCrates,
     QT_TRANSLATE_NOOP("Puzzle", "Once every target is filled, the player can no longer get to the exit.")},
    {Flaw::PitNeverPassed,
     QT_TRANSLATE_NOOP("Puzzle", "A pit or a bomb bars the way to the exit, and the player never gets past it.")},
    {Flaw::BeamStaysLit,
     QT_TRANSLATE_NOOP("Puzzle", "A beam bars the way to the exit, and shines whenever the player gets to it.")},
    {Flaw::CratePushedInTheWay,
     QT_TRANSLATE_NOOP("Puzzle", "To get to the exit, the player must push a crate here, where it bars the way.")},
    {Flaw::NoWayToExit, QT_TRANSLATE_NOOP("Puzzle", "Every way was tried, and none reaches the exit.")},
    {Flaw::NoWayToTargets,
     QT_TRANSLATE_NOOP("Puzzle", "Every way was tried, and none gets a crate onto every target.")},
}};

constexpr bool isInKindOrder() {
    int place = 0;
    return std::all_of(flawTexts.begin(), flawTexts.end(), [&](const FlawText& row) { return row.kind == place++; });
}
static_assert(isInKindOrder());

} // namespace

const char* textOf(Flaw::Kind kind) {
    return flawTexts[kind].text;
}

} // namespace lc::puzzle
