#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"
#include "core/level/findings.h"

namespace lc::dungeon {

struct SearchResult {
    Verdict verdict = Verdict::Unknown;
    /// Of a win, from the search's start.
    QList<Direction> directions;
    /// Of a loss: the hero lacks at least this much health.
    int shortfall = 1;
};

/// The things that the hero might get at, as places in Board::things.
std::vector<int> thingsInReach(const Run& run);
/// A hero who has been given all of those things for nothing, with all the health that they and the levels could
/// restore.
Hero heroWithEverything(const Run& run, const std::vector<int>& things);
/// The health that such a hero would still lack against the weakest boss among them. Above 0, the run is lost.
int shortfallWithEverything(const Run& run, const std::vector<int>& things);
/// Tries every order of single turns in which something happens, but for those that another is proved to do as well as.
SearchResult searchEverything(const Run& start, Budget& budget);

} // namespace lc::dungeon
