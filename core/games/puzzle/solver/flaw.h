#pragma once

#include "core/engine/point.h"

#include <vector>

namespace lc::puzzle {

/// What is wrong with a level, or why it cannot be won.
struct Flaw {
    enum Kind {
        None,
        NoStart,
        ManyStarts,
        NoExit,
        ManyExits,
        TooFewCrates,
        LoneVent,
        NoPlate,
        NoSwitch,
        NoRedKey,
        NoBlueKey,
        NoGreenKey,
        NoCoin,
        TooFast,
        WalledOff,
        DangerInPreview,
        BeamInPreview,
        NeverAGap,
        NoGapInTime,
        TooLong,
        KeyOutOfReach,
        CoinOutOfReach,
        PlateOutOfReach,
        SwitchOutOfReach,
        BeamNeverBlocked,
        PitNeverFilled,
        CrateInTheWay,
        CarriedPast,
        TooFewKeys,
        TooManyPits,
        TargetOutOfReach,
        TargetsOutOfReach,
        CrateLost,
        CratesLost,
        NoTargetEach,
        CrateStuck,
        CratesStuck,
        SomeTargetsOnly,
        DoorStaysShut,
        CoinDoorStaysShut,
        GateStaysShut,
        BlockStaysRaised,
        CutOffByCrates,
        PitNeverPassed,
        BeamStaysLit,
        CratePushedInTheWay,
        NoWayToExit,
        NoWayToTargets,
        KindCount,
    };

    Kind kind = None;
    /// The cells to look at.
    std::vector<Point> cells;
    /// For %1 and %2 in its text, or for %n.
    std::vector<int> numbers;
};

/// In English, marked for translation in the context Puzzle.
const char* textOf(Flaw::Kind kind);

} // namespace lc::puzzle
