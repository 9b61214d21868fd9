#include "ui/games/maze/running_screen.h"

#include "ui/games/maze/joystick.h"
#include "ui/games/maze/maze_view.h"
#include "ui/settings/preferences.h"

#include <QKeyEvent>

namespace lc::race {
namespace {

QPoint directionOf(std::optional<Control> control) {
    return {int{control == Control::Right} - int{control == Control::Left},
            int{control == Control::Down} - int{control == Control::Up}};
}

} // namespace

RunningScreen::RunningScreen(Preferences& preferences) : MazeScreen(preferences), m_joystick(new Joystick(&view())) {}

QPointF RunningScreen::push() const {
    QPointF keys;
    for (const HeldKey& held : m_held)
        keys = held.way.x() != 0 ? QPointF(held.way.x(), keys.y() * 0.9) : QPointF(keys.x() * 0.9, held.way.y());
    if (!m_held.isEmpty())
        return keys;
    return m_padPush.isNull() ? m_joystick->push() : m_padPush;
}

QString RunningScreen::controlsText() const {
    if (preferences().usesPad())
        return tr("Run to the flag with the left stick or the d-pad.");
    const KeyMap& keys = preferences()->keys;
    return tr("Run to the flag with the arrows or %1 %2 %3 %4, or drag the joystick.")
        .arg(keys.keyName(Control::Up), keys.keyName(Control::Left), keys.keyName(Control::Down),
             keys.keyName(Control::Right));
}

void RunningScreen::releaseInput() {
    m_held.clear();
    m_padPush = {};
    m_joystick->releaseInput();
}

void RunningScreen::keyPressEvent(QKeyEvent* event) {
    const QPoint way = directionOf(preferences()->keys.controlOf(*event));
    const int key = KeyMap::keyOf(*event);
    if (way.isNull() || hasCard()) {
        MazeScreen::keyPressEvent(event);
        return;
    }
    setFocus();
    if (std::ranges::find(m_held, key, &HeldKey::key) == m_held.end())
        m_held.append({key, way});
}

void RunningScreen::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        m_held.removeIf([key = KeyMap::keyOf(*event)](const HeldKey& held) { return held.key == key; });
}

void RunningScreen::focusOutEvent(QFocusEvent* /*event*/) {
    releaseInput();
}

} // namespace lc::race
