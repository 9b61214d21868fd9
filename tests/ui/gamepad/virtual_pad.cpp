#include "tests/ui/gamepad/virtual_pad.h"

#include "core/games/games.h"
#include "ui/gamepad/gamepads.h"

#include <QApplication>
#include <QRandomGenerator>

namespace lc::test {
namespace {

/// Lets through what other threads send, and no timer.
void waitWithoutTimers(const std::function<bool()>& isDone) {
    for (const QDeadlineTimer deadline(60'000); !isDone(); QThread::usleep(500)) {
        if (deadline.hasExpired())
            qFatal("The gamepads' thread does not answer");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
}

} // namespace

VirtualPad::VirtualPad(const Studio& studio, const Model& model) : m_studio(studio) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
    description.vendor_id = model.vendor;
    description.product_id = model.product;
    description.name = model.name;
    description.userdata = &m_reads;
    description.Update = [](void* reads) { ++*static_cast<std::atomic<int>*>(reads); };
    const qsizetype before = studio.window().gamepads().names().size();
    m_joystick = LC_SDL(SDL_JoystickOpen)(LC_SDL(SDL_JoystickAttachVirtualEx)(&description));
    if (m_joystick == nullptr)
        qFatal("SDL makes no virtual joystick: %s", LC_SDL(SDL_GetError)());
    waitWithoutTimers([&] { return studio.window().gamepads().names().size() > before; });
    deliver();
}

VirtualPad::~VirtualPad() {
    const qsizetype before = m_studio.window().gamepads().names().size();
    LC_SDL(SDL_LockJoysticks)();
    for (int index = LC_SDL(SDL_NumJoysticks)() - 1; index >= 0; --index) {
        if (LC_SDL(SDL_JoystickGetDeviceInstanceID)(index) == LC_SDL(SDL_JoystickInstanceID)(m_joystick))
            LC_SDL(SDL_JoystickDetachVirtual)(index);
    }
    LC_SDL(SDL_JoystickClose)(m_joystick);
    LC_SDL(SDL_UnlockJoysticks)();
    waitWithoutTimers([&] { return m_studio.window().gamepads().names().size() < before; });
}

void VirtualPad::deliver() {
    // A read may be under way, and the one after it is over only when a third begins.
    const int enough = m_reads + 3;
    waitWithoutTimers([&] { return m_reads >= enough; });
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        Studio::settle();
    }
}

void VirtualPad::hold(SDL_GameControllerButton button, bool isDown) {
    LC_SDL(SDL_JoystickSetVirtualButton)(m_joystick, button, isDown ? SDL_PRESSED : SDL_RELEASED);
    deliver();
}

void VirtualPad::tap(SDL_GameControllerButton button) {
    hold(button);
    hold(button, false);
}

void VirtualPad::move(const QString& directions) {
    for (const QChar direction : directions)
        tap(static_cast<SDL_GameControllerButton>(SDL_CONTROLLER_BUTTON_DPAD_UP + QString("UDLR").indexOf(direction)));
}

void VirtualPad::tilt(QPointF stick) {
    const QPoint value = (stick * SDL_JOYSTICK_AXIS_MAX).toPoint();
    LC_SDL(SDL_LockJoysticks)();
    LC_SDL(SDL_JoystickSetVirtualAxis)(m_joystick, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(value.x()));
    LC_SDL(SDL_JoystickSetVirtualAxis)(m_joystick, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(value.y()));
    LC_SDL(SDL_UnlockJoysticks)();
    deliver();
}

void VirtualPad::pullRightTrigger(bool isPulled) {
    const Sint16 value = isPulled ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
    LC_SDL(SDL_JoystickSetVirtualAxis)(m_joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, value);
    deliver();
}

bool VirtualPad::reach(const QString& text) {
    const QList<QAbstractButton*> buttons = QApplication::activeWindow()->findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
        return button->isVisible() && (button->text().remove('&') == text || button->accessibleName() == text);
    });
    // As a person does: towards it, and now and then along the other axis, to get round what is in the way.
    QRandomGenerator random(1);
    for (int step = 0; found != buttons.end() && step < 80; ++step) {
        const QWidget* focus = QApplication::focusWidget();
        if (focus == *found)
            return true;
        const QPoint way =
            (*found)->mapToGlobal((*found)->rect().center()) - focus->mapToGlobal(focus->rect().center());
        const bool isLevel = !focus->inherits("QTabBar") &&
                             random.bounded(std::abs(way.x()) + std::abs(way.y()) + 1) < std::abs(way.x());
        move(isLevel ? (way.x() < 0 ? "L" : "R") : way.y() < 0 ? "U" : "D");
    }
    return false;
}

bool VirtualPad::choose(const QString& text) {
    if (!reach(text))
        return false;
    tap(padA);
    m_studio.regainFocus();
    return true;
}

void PadStudio::readPads() const {
    if (!sdlLibrary().load())
        qFatal("%s", qPrintable(sdlLibrary().errorString()));
    window().gamepads().start();
    waitWithoutTimers([] { return LC_SDL(SDL_WasInit)(SDL_INIT_GAMECONTROLLER) != 0; });
}

void PadStudio::play(const Level& level) const {
    window().play({.levels = {{{}, level}}});
    settle();
}

void PadStudio::pass(int ticks) const {
    for (int tick = 0; tick < ticks; ++tick)
        playPage().ticker().pass(1.0 / findLevelGame(playPage().gameId())->traits.ticksPerSecond + 1e-9);
    settle();
}

QString PadStudio::focusText() {
    const auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    return button != nullptr ? button->text().remove('&') : QString();
}

} // namespace lc::test
