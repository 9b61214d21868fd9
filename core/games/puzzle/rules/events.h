#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace lc::puzzle {

/// One thing that happened within a tick, for those who show a run. Cells are the board's numbers.
struct Event {
    enum Kind {
        /// The hero went from `from` to `cell`: by its own step, by one cell of a slide, or through a vent.
        Stepped,
        Slid,
        Jumped,
        /// The hero on `from` could not enter `cell`.
        Bumped,
        /// A crate went from `from` to `cell`.
        CratePushed,
        CrateSlid,
        /// The rest happened on `cell`. The crate filled a pit, or set off a bomb, and is gone.
        CrateFell,
        CrateExploded,
        TargetFilled,
        CoinTaken,
        KeyTaken,
        DoorOpened,
        FloorCollapsed,
        BlocksSwitched,
        /// These compare the end of the tick with its beginning, and have the hero's cell.
        GatesOpened,
        GatesClosed,
        CoinDoorsOpened,
        ExitOpened,
    };

    Kind kind = Stepped;
    int cell = 0;
    int from = 0;
};

/// In the order of Event::Kind, as the WebAssembly module reports them.
inline constexpr std::array eventNames{
    "step", "slide", "vent", "bump",     "push",   "crateSlide", "crateFall",  "crateExplosion", "target",
    "coin", "key",   "door", "collapse", "switch", "gatesOpen",  "gatesClose", "coinDoorsOpen",  "exitOpen"};
static_assert(eventNames.size() == Event::ExitOpened + 1);

/// In the order in which they happened.
using Events = std::vector<Event>;

inline bool happened(const Events& events, Event::Kind kind) {
    return std::any_of(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; });
}

} // namespace lc::puzzle
