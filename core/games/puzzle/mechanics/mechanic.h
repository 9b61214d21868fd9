#pragma once

#include "core/games/puzzle/rules/tiles.h"

namespace lc::puzzle {

/// What a generated level can be built on. Seeds depend on the order.
enum class Mechanic { Ice, Belts, Keys, CoinDoors, Switches, Cracks, Pits, Plates, Lasers, Crates, Chasers };

/// A bit for each mechanic.
using MechanicSet = unsigned;

constexpr MechanicSet bitOf(Mechanic mechanic) {
    return 1U << static_cast<unsigned>(mechanic);
}
constexpr bool has(MechanicSet set, Mechanic mechanic) {
    return (set & bitOf(mechanic)) != 0;
}

struct MechanicRow {
    Mechanic mechanic;
    const char* id;
    const char* title;
    /// The tile that stands for it.
    Tile tile;
};

/// In the order in which the built-in worlds teach them.
inline constexpr std::array<MechanicRow, 11> mechanicTable{{
    {Mechanic::Crates, "crates", QT_TRANSLATE_NOOP("Puzzle", "Crates"), Crate},
    {Mechanic::Pits, "pits", QT_TRANSLATE_NOOP("Puzzle", "Pits"), Pit},
    {Mechanic::Cracks, "cracks", QT_TRANSLATE_NOOP("Puzzle", "Cracks"), Cracked},
    {Mechanic::Keys, "keys", QT_TRANSLATE_NOOP("Puzzle", "Keys"), KeyRed},
    {Mechanic::CoinDoors, "coins", QT_TRANSLATE_NOOP("Puzzle", "Coin doors"), CoinDoor},
    {Mechanic::Ice, "ice", QT_TRANSLATE_NOOP("Puzzle", "Ice"), Ice},
    {Mechanic::Belts, "belts", QT_TRANSLATE_NOOP("Puzzle", "Belts"), BeltRight},
    {Mechanic::Plates, "plates", QT_TRANSLATE_NOOP("Puzzle", "Plates"), Plate},
    {Mechanic::Switches, "switches", QT_TRANSLATE_NOOP("Puzzle", "Switches"), Switch},
    {Mechanic::Lasers, "lasers", QT_TRANSLATE_NOOP("Puzzle", "Lasers"), LaserRight},
    {Mechanic::Chasers, "chasers", QT_TRANSLATE_NOOP("Puzzle", "Chasers"), Chaser},
}};

constexpr bool isBelt(Tile tile) {
    return behaviourOf(tile).slides && tile != Ice;
}

} // namespace lc::puzzle
