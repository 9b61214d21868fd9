#pragma once

#include "core/games/dungeon/rules/run.h"

/// The planner's model of a dungeon, which has fights and no steps. It allows all that the rules allow, and a little
/// more: walking is free, a potion is drunk just when it is needed and is never wasted, and a level is taken whenever
/// the hero likes once the experience is there. The rules come close to that, since a killing strike costs nothing and
/// can be put off.
namespace lc::dungeon {

constexpr int mostStages = 16;
constexpr int mostPhases = 8;

/// A stretch of a run in which the hero's strength and reach stay the same.
struct Stage {
    /// Its health counts only in the first stage of a phase.
    Hero hero;
    /// How many levels have been gained before it. The stages of one phase share their health.
    int phase = 0;
    /// How many have been in reach so far.
    int potions = 0;
    /// The cells of the gear and keys in reach.
    std::vector<int> items;
    /// The cell of the guard, trap, chest or shrine with which it ends; or 0, if it ends with a level or the run.
    int opened = 0;
    /// What that takes from the hero's health, and gives.
    int toll = 0;
    int healing = 0;
};

/// An enemy that the hero can get at.
struct Foe {
    /// Its place in Board::things.
    int thing = 0;
    Tile tile = Empty;
    EntityState state;
    int firstStage = 0;
    /// The stage by whose end it must have fallen, if it must.
    std::optional<int> deadline;
};

/// One order in which levels are gained and ways are opened.
struct Schedule {
    std::vector<Stage> stages;
    /// The last is the one that the plan is to beat.
    std::vector<Foe> foes;
};

/// When one foe is struck.
struct FoePlan {
    /// The stage of each strike that it answers.
    std::vector<int> strikes;
    /// From the end of this stage, one more strike kills it.
    std::optional<int> killStage;
};
/// By foe.
using FightPlan = std::vector<FoePlan>;

} // namespace lc::dungeon
