#pragma once

#include "core/formats/reading.h"
#include "core/games/games.h"
#include "tests/support/stocked_library.h"

/// Levels of every game, and runs that win them.
namespace lc::test {

inline Level smallDungeon(quint32 seed) {
    return must(findLevelGame("dungeon")->generator->generate({"dungeon", seed, Difficulty::Easy, QSize(48, 48)}));
}

inline Replay winningRun(const Level& level) {
    const Solution solution = validate(gameOf(level), level).solution;
    if (!solution.isWinnable())
        qFatal("“%s” is not proved winnable", qPrintable(level.name));
    return solution.replay;
}

inline Replay firstTurns(Replay replay, int turns) {
    replay.inputs.resize(turns);
    replay.endTick.reset();
    return replay;
}

/// An athletic level that is won by holding Right, which passes a badge.
inline Level badgeWalk(const QString& name) {
    const Result<ReadContents> reading = readBytes(R"({
        "playerStart": {"x": 100, "y": 640}, "ground": {"width": 1024, "height": 50, "y": 700},
        "collectibles": [{"x": 200, "y": 650, "type": "badge", "value": 50}],
        "completionTrigger": {"x": 340, "y": 640, "width": 60, "height": 100}})");
    Level level = must(reading).levels.first();
    level.name = name;
    return level;
}

/// A puzzle of rules 2, which two steps to the right win.
inline Level oneCrate(const QString& name) {
    Level level = must(readBytes(R"({"difficulty": "custom", "bombPreviewSeconds": 1, "grid": [
        ["player", "crate", "empty", "target"], ["hazard", "empty", "empty", "empty"],
        ["empty", "crate+target", "empty", "empty"]]})"))
                      .levels.first();
    level.name = name;
    return level;
}

} // namespace lc::test
