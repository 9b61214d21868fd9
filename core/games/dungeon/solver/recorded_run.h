#pragma once

#include "core/games/dungeon/solver/router.h"

namespace lc::dungeon {

/// A run with the steps that it has taken since some point.
struct RecordedRun {
    Run run;
    QList<Direction> directions;
    int potionsDrunk = 0;

    Events step(Direction direction);
    /// Up to the last step of a route of the router's last walk. False if it does not get there, which with
    /// `stopsForStalkers` includes that one comes up beside the hero.
    bool walk(const Router& router, const Route& route, bool stopsForStalkers);
    /// Strikes the enemy that way until it falls or its next counterattack would be fatal. Gives the number of strikes.
    int fight(Direction direction);
};

/// The way to a stalker that is awake and beside the hero.
std::optional<Direction> stalkerBeside(const Run& run);
/// Whether the enemy in a cell would survive the next strike, and kill with its answer.
bool isFatalToStrike(const Run& run, int cell);
/// False for a door without its key, and a shrine that would refuse.
bool canUse(const Hero& hero, Tile tile);

} // namespace lc::dungeon
