#include "ui/games/platformer/input_controller.h"

#include <utility>

namespace lc::platformer {

int* InputController::countOf(Control control) {
    switch (control) {
    case Control::Left:
        return &m_lefts;
    case Control::Right:
        return &m_rights;
    case Control::Up:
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
    if (count == &m_jumps)
        m_pendingJumps = std::min(m_pendingJumps + 1, 2);
    else if (count != &m_downs)
        m_tap = m_latest = count == &m_lefts ? -1 : 1;
}

void InputController::release(Control control) {
    if (int* const count = countOf(control); count != nullptr && *count > 0)
        --*count;
}

Keys InputController::next() {
    const int held = m_lefts > 0 && m_rights > 0 ? m_latest : int{m_rights > 0} - int{m_lefts > 0};
    const int direction = m_tap != 0 ? std::exchange(m_tap, 0) : held;
    // The rules know a fresh press only by a tick without the key before it.
    m_wasJumping = m_pendingJumps > 0 ? !m_wasJumping : m_jumps > 0;
    if (m_wasJumping && m_pendingJumps > 0)
        --m_pendingJumps;
    return {.left = direction<0, .right = direction> 0, .jump = m_wasJumping};
}

} // namespace lc::platformer
