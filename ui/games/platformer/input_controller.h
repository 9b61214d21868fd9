#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/settings/key_map.h"

namespace lc::platformer {

/// Turns presses and releases, whenever they come, into the keys of each tick. No tap is lost between two ticks.
class InputController {
public:
    void press(Control control);
    void release(Control control);
    /// Whether a key of the game is down, or was since the last tick.
    bool hasInput() const { return m_tap != 0 || m_pendingJumps > 0 || m_lefts + m_rights + m_jumps > 0; }
    bool looksDown() const { return m_downs > 0; }
    /// Of left and right together, the later one wins.
    Keys next();

private:
    int* countOf(Control control);

    /// Several keys can stand for one control, so each is a count of those that are down.
    int m_lefts = 0;
    int m_rights = 0;
    int m_jumps = 0;
    int m_downs = 0;
    /// -1 or 1: the direction pressed last, and one that no tick has seen yet.
    int m_latest = 0;
    int m_tap = 0;
    int m_pendingJumps = 0;
    bool m_wasJumping = false;
};

} // namespace lc::platformer
