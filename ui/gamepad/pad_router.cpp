#include "ui/gamepad/pad_router.h"

#include "ui/gamepad/focus_search.h"
#include "ui/gamepad/menu_navigation.h"
#include "ui/gamepad/pad_focus_frame.h"
#include "ui/gamepad/stick.h"
#include "ui/settings/preferences.h"

#include <QApplication>

namespace lc {
namespace {

constexpr int msToFirstRepeat = 400;
constexpr int msBetweenRepeats = 110;

QList<Control> controlsOf(QPoint direction) {
    QList<Control> controls;
    if (direction.x() != 0)
        controls.append(direction.x() < 0 ? Control::Left : Control::Right);
    if (direction.y() != 0)
        controls.append(direction.y() < 0 ? Control::Up : Control::Down);
    return controls;
}

QPoint directionOf(QPointF position, PadMode mode, QPoint before) {
    return mode == PadMode::EightWays ? eightWayDirection(position, before) : fourWayDirection(position, before);
}

} // namespace

PadRouter::PadRouter(Preferences& preferences) : m_preferences(preferences) {
    connect(&m_repeat, &QTimer::timeout, this, &PadRouter::repeatMove);
    // Queued, since a page is in the middle of changing when it moves the focus.
    connect(qApp, &QApplication::focusChanged, this, &PadRouter::followFocus, Qt::QueuedConnection);
    connect(&preferences, &Preferences::promptsChanged, this, &PadRouter::showFocus);
}

PadRouter::Context PadRouter::currentContext() {
    QWidget* window = QApplication::activeWindow();
    if (window == nullptr)
        return {};
    if (QWidget* popup = QApplication::activePopupWidget())
        return {.root = popup};
    if (QWidget* dialog = QApplication::activeModalWidget())
        window = dialog;
    for (QWidget* above = window->focusWidget(); above != nullptr && above != window; above = above->parentWidget()) {
        if (auto* target = dynamic_cast<PadTarget*>(above)) {
            QWidget* root = target->padMenuRoot();
            return {root != nullptr ? root : window, above, target->padMode()};
        }
    }
    return {.root = window};
}

void PadRouter::followFocus() {
    if (const Context now = currentContext(); now != m_context) {
        if (now.root != m_context.root || now.mode != m_context.mode)
            m_repeat.stop();
        releaseHeld();
        m_context = now;
        m_direction = directionOf(m_position, now.mode, m_direction.manhattanLength() > 1 ? QPoint() : m_direction);
        if (now.mode == PadMode::EightWays) {
            now.target()->pushPad(withoutDeadZone(m_position));
            changeDirection({}, m_direction);
        }
    }
    showFocus();
}

void PadRouter::showFocus() {
    QWidget* focus = QApplication::focusWidget();
    const bool isShown = m_preferences.usesPad() && m_context.mode == PadMode::Menu && focus != nullptr &&
                         focus->window()->windowType() != Qt::Popup && isPadControl(*focus);
    if (m_focusFrame && (!isShown || m_focusFrame->parentWidget() != focus))
        delete m_focusFrame;
    if (isShown && !m_focusFrame)
        m_focusFrame = new PadFocusFrame(focus);
}

void PadRouter::press(PadButton button) {
    followFocus();
    PadTarget* target = m_context.target();
    if (!m_context.root || (target != nullptr && target->takePadButton(button)))
        return;
    const std::optional<Control> control = m_preferences->pad.controlOf(button);
    if (m_context.mode == PadMode::Menu)
        pressInMenu(button);
    else if (control)
        pressControl(*control);
    else if (button == PadButton::B)
        goBackFrom(*m_context.root);
    followFocus();
}

void PadRouter::pressInMenu(PadButton button) {
    const std::optional<Control> control = m_preferences->pad.controlOf(button);
    if (button == PadButton::A) {
        if (m_context.targetWidget && m_context.targetWidget == m_context.root && m_context.root->hasFocus())
            pressControl(Control::Use);
        else
            activateInMenu(*m_context.root);
    } else if (button == PadButton::B) {
        if (!goBackFrom(*m_context.root))
            emit backRequested();
    } else if (button == PadButton::LeftShoulder || button == PadButton::RightShoulder) {
        changeTab(*m_context.root, button == PadButton::LeftShoulder ? -1 : 1);
    }
    if (button != PadButton::A && button != PadButton::B && control && control != Control::Use)
        pressControl(*control);
}

void PadRouter::release(PadButton button) {
    if (const std::optional<Control> control = m_preferences->pad.controlOf(button))
        releaseControl(*control);
}

void PadRouter::pressControl(Control control) {
    if (PadTarget* target = m_context.target()) {
        m_held.append(control);
        target->pressPad(control);
    }
}

void PadRouter::releaseControl(Control control) {
    if (PadTarget* target = m_context.target(); m_held.removeAll(control) > 0 && target != nullptr)
        target->releasePad(control);
}

void PadRouter::releaseHeld() {
    while (!m_held.isEmpty())
        releaseControl(m_held.last());
    if (PadTarget* target = m_context.target())
        target->pushPad({});
}

void PadRouter::push(QPointF position) {
    followFocus();
    m_position = position;
    const QPoint direction = directionOf(position, m_context.mode, m_direction);
    const QPoint before = std::exchange(m_direction, direction);
    if (m_context.mode != PadMode::Menu) {
        m_context.target()->pushPad(withoutDeadZone(position));
        changeDirection(before, direction);
    } else if (direction != before) {
        m_repeat.stop();
        if (direction.isNull() || !m_context.root)
            return;
        m_repeat.start(msToFirstRepeat);
        moveInMenu(*m_context.root, direction);
    }
}

void PadRouter::changeDirection(QPoint from, QPoint to) {
    const QList<Control> before = controlsOf(from);
    const QList<Control> now = controlsOf(to);
    for (const Control control : before) {
        if (!now.contains(control))
            releaseControl(control);
    }
    for (const Control control : now) {
        if (!before.contains(control))
            pressControl(control);
    }
}

void PadRouter::repeatMove() {
    followFocus();
    if (!m_repeat.isActive() || !m_context.root)
        return;
    m_repeat.start(msBetweenRepeats);
    moveInMenu(*m_context.root, m_direction);
}

void PadRouter::releaseAll() {
    m_repeat.stop();
    m_position = m_direction = {};
    releaseHeld();
}

void PadRouter::losePad() {
    releaseAll();
    followFocus();
    if (PadTarget* target = m_context.target())
        target->losePad();
}

} // namespace lc
