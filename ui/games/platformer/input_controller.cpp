#include "ui/games/platformer/input_controller.h"

#include "core/games/platformer/rules/terrain.h"

#include <utility>

namespace lc::platformer {
namespace {

constexpr int mostPendingJumps = 2;

/// Whether a ladder crosses the player's middle between those heights.
bool hasLadderBetween(const Run& run, int top, int bottom) {
    const int middle = run.player().centre().x();
    return Terrain(run.compiled()).touched({middle, top, middle + 1, bottom}, Role::Climbs).has_value();
}

} // namespace

int* InputController::countOf(Control control) {
    switch (control) {
    case Control::Left:
        return &m_lefts;
    case Control::Right:
        return &m_rights;
    case Control::Up:
        return &m_ups;
    case Control::Use:
        return &m_jumps;
    case Control::Down:
        return &m_downs;
    default:
        return nullptr;
    }
}

void InputController::press(Control control) {
    int* const count = countOf(control);
    if (count == nullptr)
        return;
    ++*count;
    m_isUpOnPad = m_isUpOnPad && control != Control::Up;
    if (control == Control::Use)
        ++m_pendingJumps;
    else if (control == Control::Up)
        ++m_pendingUps;
    else if (control == Control::Down)
        m_hasPendingDown = true;
    else
        m_tap = m_latest = control == Control::Left ? -1 : 1;
}

void InputController::pressOnPad(Control control) {
    press(control);
    m_isUpOnPad = m_isUpOnPad || control == Control::Up;
}

void InputController::release(Control control) {
    if (int* const count = countOf(control); count != nullptr && *count > 0)
        --*count;
}

bool InputController::hasInput(const Run& run) const {
    const int feet = run.player().bottom;
    const bool climbsDown = (m_downs > 0 || m_hasPendingDown) && hasLadderBetween(run, feet, feet + 1);
    const bool goesUp = m_pendingUps + m_ups > 0 && (!m_isUpOnPad || hasLadderBetween(run, run.player().top, feet));
    return climbsDown || goesUp || m_tap != 0 || m_pendingJumps + m_lefts + m_rights + m_jumps > 0;
}

bool InputController::nextJump() {
    m_pendingJumps = std::min(m_pendingJumps, mostPendingJumps);
    // The rules know a fresh press only by a tick without the key before it.
    m_wasJumping = m_pendingJumps > 0 ? !m_wasJumping : m_jumps > 0 || (m_ups > 0 && !m_upClimbs);
    if (m_wasJumping && m_pendingJumps > 0)
        --m_pendingJumps;
    return m_wasJumping;
}

Keys InputController::next(const Run& run) {
    const int held = m_lefts > 0 && m_rights > 0 ? m_latest : int{m_rights > 0} - int{m_lefts > 0};
    const int direction = m_tap != 0 ? std::exchange(m_tap, 0) : held;
    const int upPresses = std::exchange(m_pendingUps, 0);
    const bool holdsDown = std::exchange(m_hasPendingDown, false) || m_downs > 0;
    if (upPresses > 0)
        m_upClimbs = m_isUpOnPad || hasLadderBetween(run, run.player().top, run.player().bottom);
    m_upClimbs = m_upClimbs || run.state().isClimbing;
    if (!m_upClimbs)
        m_pendingJumps += upPresses;
    const bool hasLadders = run.compiled().pieces().has(Role::Climbs);
    // Up is passed on while it jumps too, so that a jump at a ladder takes hold of it.
    return {.left = direction == -1,
            .right = direction == 1,
            .jump = nextJump(),
            .up = hasLadders && upPresses + m_ups > 0,
            .down = hasLadders && holdsDown};
}

} // namespace lc::platformer
