#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/settings/key_map.h"

namespace lc::platformer {

/// Turns presses and releases, whenever they come, into the keys of each tick. No tap is lost between two ticks.
/// Up climbs at a ladder and jumps elsewhere. Only a level with ladders is ever given the keys for climbing.
class InputController {
public:
    void press(Control control);
    /// On a gamepad, Up climbs and never jumps.
    void pressOnPad(Control control);
    void release(Control control);
    /// Whether a key that moves the player is down, or was since the last tick.
    bool hasInput(const Run& run) const;
    bool looksDown(const Run& run) const { return m_downs > 0 && !run.state().isClimbing; }
    /// For the run's next tick. Of left and right together, the later one wins.
    Keys next(const Run& run);

private:
    int* countOf(Control control);
    bool nextJump();

    /// Several keys can stand for one control, so each is a count of those that are down.
    int m_lefts = 0;
    int m_rights = 0;
    int m_ups = 0;
    int m_jumps = 0;
    int m_downs = 0;
    /// -1 or 1: the direction pressed last, and one that no tick has seen yet.
    int m_latest = 0;
    int m_tap = 0;
    /// Presses that no tick has seen yet.
    int m_pendingUps = 0;
    int m_pendingJumps = 0;
    bool m_hasPendingDown = false;
    bool m_wasJumping = false;
    /// Up has been used to climb since it was pressed, so it does not jump at the ladder's top.
    bool m_upClimbs = false;
    bool m_isUpOnPad = false;
};

} // namespace lc::platformer
