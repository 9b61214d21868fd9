#pragma once

#include "core/games/platformer/rules/terrain.h"

/// The parts of one tick, which `step` plays in order.
namespace lc::platformer {

/// What all the parts work on.
struct Tick {
    const CompiledLevel& compiled;
    State& state;
    std::vector<Event>* events = nullptr;
    Terrain terrain{compiled, state};

    void add(const Event& event) const {
        if (events != nullptr)
            events->push_back(event);
    }
    void addAt(Event::Kind kind, Point cell, int detail = 0) const { add({kind, detail, Box::ofCell(cell).centre()}); }
    void placePlayer(const Box& box) const {
        state.x = box.left;
        state.y = box.top;
    }
};

struct PlayerMove {
    /// How far the player's own move took the box down.
    int dropped = 0;
    bool isCrushed = false;
};

/// The player is carried, runs, and then climbs, or jumps and falls.
PlayerMove movePlayer(const Tick& tick, Keys keys);
/// Sends the player up, as a spring or an enemy does. It counts as the jump from the ground.
void throwPlayer(State& state, int speed);

/// Crumbling blocks age, cannons fire, and shots and walkers move.
void movePieces(const Tick& tick);

/// Starts the crumbling blocks that a box stands on. Gives whether it stands on a spring.
bool standOn(const Tick& tick, const Box& box, Actor actor);
void startCrumbling(const Tick& tick, Point cell);
/// The first cell with that role that `after` touches, unless `before` touched one too.
std::optional<Point> enteredCell(const Terrain& terrain, const Box& before, const Box& after, Role role);
void flipSwitch(const Tick& tick, Point cell, Actor actor);
/// Where a box that has moved from `before` comes out, if it has entered a portal; else the box itself.
Box throughPortal(const Tick& tick, const Box& before, const Box& box, Actor actor);
/// The player takes keys, opens doors, and enters portals and switches.
void touchPieces(const Tick& tick, const Box& before);

/// What kills the player now, if anything does. Enemies and shots that are landed on are defeated instead.
Death meetDangers(const Tick& tick, const Box& swept, int dropped);

} // namespace lc::platformer
