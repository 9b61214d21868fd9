#pragma once

#include "core/games/dungeon/rules/tiles.h"

#include <vector>

namespace lc::dungeon {

/// One thing that a stalker did, or that happened to it.
struct StalkerEvent {
    enum Kind { Woke, Stepped, Teleported, Switched, Trapped, Died, Struck };

    Kind kind = Woke;
    /// Cells. They differ for a step and a jump, and for a blow, which goes to the hero's.
    int from = 0;
    int to = 0;
    /// The health that a trap took from it, or that it took from the hero.
    int damage = 0;
};

/// What one turn did.
struct Events {
    bool stepped = false;
    /// The enemy that was struck, or Empty.
    Tile enemy = Empty;
    int dealt = 0;
    int taken = 0;
    bool killed = false;
    /// By that kill, or by a stalker's death in a trap.
    bool levelledUp = false;
    /// The item that was picked up, or Empty.
    Tile item = Empty;
    /// The chest or shrine that was used up, or Empty. A potion underfoot may be drunk on the same turn.
    Tile used = Empty;
    int healed = 0;
    /// The weapon or armour out of a chest, or Empty.
    Tile loot = Empty;
    /// The door that a key opened, or Empty.
    Tile unlocked = Empty;
    /// The door for which there was no key, or the shrine for which there was too little health, or Empty.
    Tile refused = Empty;
    /// These three are of the hero's own step.
    bool switched = false;
    bool trapped = false;
    bool teleported = false;
    /// What followed the hero's action, in order.
    std::vector<StalkerEvent> stalkers;

    bool has(StalkerEvent::Kind kind) const {
        return std::any_of(stalkers.begin(), stalkers.end(),
                           [kind](const StalkerEvent& event) { return event.kind == kind; });
    }
};

} // namespace lc::dungeon
