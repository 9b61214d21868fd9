#include "ui/gamepad/pad_reader.h"

#include "ui/gamepad/sdl_library.h"

#include <QFile>
#include <QFileSystemWatcher>

namespace lc {
namespace {

constexpr int msBetweenReads = 8;
constexpr int msBetweenBackgroundReads = 100;
constexpr int msBetweenSearches = 1000;
/// A new device can be opened only once udev has given it its rights, and without udev SDL looks every 3 seconds.
constexpr std::chrono::seconds searchAfterNewDevice(5);
constexpr qreal triggerDown = 0.5;
constexpr qreal triggerUp = 0.3;

PadFamily familyOf(SDL_GameControllerType type) {
    switch (type) {
    case SDL_CONTROLLER_TYPE_XBOXONE:
        return PadFamily::Xbox;
    case SDL_CONTROLLER_TYPE_PS3:
        return PadFamily::PlayStation3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PadFamily::PlayStation4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PadFamily::PlayStation5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadFamily::Nintendo;
    default:
        return PadFamily::Xbox360;
    }
}

} // namespace

PadReader::~PadReader() {
    if (!m_isStarted)
        return;
    LC_SDL(SDL_DelEventWatch)(noticeEvent, this);
    LC_SDL(SDL_Quit)();
}

void PadReader::start() {
    if (!sdlLibrary().load()) {
        emit failed(sdlLibrary().errorString());
        return;
    }
    LC_SDL(SDL_SetMainReady)();
    LC_SDL(SDL_SetHintWithPriority)(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    // SDL has no window here, and so cannot know which is active.
    LC_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // On Windows, the messages about devices otherwise need SDL's video loop.
    LC_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_THREAD, "1");
    if (LC_SDL(SDL_Init)(SDL_INIT_GAMECONTROLLER) != 0) {
        emit failed(LC_SDL(SDL_GetError)());
        return;
    }
    m_isStarted = true;
    LC_SDL(SDL_AddEventWatch)(noticeEvent, this);
    connect(&m_timer, &QTimer::timeout, this, &PadReader::poll);
    watchDeviceFolder();
    poll();
}

void PadReader::setInBackground(bool inBackground) {
    m_isInBackground = inBackground;
    if (m_isStarted)
        schedule();
}

/// Some of SDL's drivers add a device from another thread, between two polls. This is called on that thread.
int PadReader::noticeEvent(void* reader, SDL_Event* event) {
    if (event->type == SDL_JOYDEVICEADDED)
        QMetaObject::invokeMethod(static_cast<PadReader*>(reader), &PadReader::poll, Qt::QueuedConnection);
    return 0;
}

void PadReader::watchDeviceFolder() {
#if defined(Q_OS_LINUX)
    auto* watcher = new QFileSystemWatcher(this);
    // The folder comes and goes with the devices in it.
    const auto watch = [this, watcher] {
        const QString folder = QFile::exists("/dev/input") ? "/dev/input" : "/dev";
        m_isToldOfDevices = watcher->directories().contains(folder) || watcher->addPath(folder);
    };
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, [this, watch] {
        watch();
        m_searchEnd.setRemainingTime(searchAfterNewDevice);
        schedule();
    });
    watch();
#endif
}

void PadReader::schedule() {
    const bool isSearching = !m_searchEnd.hasExpired();
    const int interval = !m_pads.isEmpty() && !m_isInBackground ? msBetweenReads
                         : !m_pads.isEmpty() || isSearching     ? msBetweenBackgroundReads
                                                                : msBetweenSearches;
    if (m_pads.isEmpty() && m_isToldOfDevices && !isSearching)
        m_timer.stop();
    else if (!m_timer.isActive() || m_timer.interval() != interval)
        m_timer.start(interval);
}

void PadReader::poll() {
    for (SDL_Event event; LC_SDL(SDL_PollEvent)(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            open(event.cdevice.which);
        else if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            close(event.cdevice.which);
        else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP)
            readButton(event.cbutton.which, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        else if (event.type == SDL_CONTROLLERAXISMOTION)
            readAxis(event.caxis.which, event.caxis.axis, 1.0 * event.caxis.value / SDL_JOYSTICK_AXIS_MAX);
    }
    // Only now, since a stick's two axes come one after the other.
    for (const int id : m_pads.keys())
        reportPush(id);
    schedule();
}

void PadReader::open(int deviceIndex) {
    const int id = LC_SDL(SDL_JoystickGetDeviceInstanceID)(deviceIndex);
    SDL_GameController* controller = m_pads.contains(id) ? nullptr : LC_SDL(SDL_GameControllerOpen)(deviceIndex);
    if (controller == nullptr)
        return;
    m_pads.insert(id, {});
    emit plugged(id, LC_SDL(SDL_GameControllerName)(controller),
                 familyOf(LC_SDL(SDL_GameControllerGetType)(controller)));
}

void PadReader::close(int id) {
    if (!m_pads.remove(id))
        return;
    LC_SDL(SDL_GameControllerClose)(LC_SDL(SDL_GameControllerFromInstanceID)(id));
    emit unplugged(id);
}

void PadReader::readButton(int id, int button, bool isDown) {
    static const QHash<int, PadButton> buttons{{SDL_CONTROLLER_BUTTON_A, PadButton::A},
                                               {SDL_CONTROLLER_BUTTON_B, PadButton::B},
                                               {SDL_CONTROLLER_BUTTON_X, PadButton::X},
                                               {SDL_CONTROLLER_BUTTON_Y, PadButton::Y},
                                               {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftShoulder},
                                               {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightShoulder},
                                               {SDL_CONTROLLER_BUTTON_BACK, PadButton::Back},
                                               {SDL_CONTROLLER_BUTTON_START, PadButton::Start},
                                               {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::LeftStick},
                                               {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::RightStick}};
    if (!m_pads.contains(id))
        return;
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        m_pads[id].dPad.at(button - SDL_CONTROLLER_BUTTON_DPAD_UP) = isDown;
        reportPush(id);
    } else if (buttons.contains(button)) {
        emit buttonChanged(id, buttons[button], isDown);
    }
}

void PadReader::readAxis(int id, int axis, qreal value) {
    if (!m_pads.contains(id))
        return;
    Pad& pad = m_pads[id];
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad.stick.setX(value);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad.stick.setY(value);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const bool isLeft = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        bool& wasDown = pad.triggers.at(isLeft ? 0 : 1);
        const bool isDown = value > (wasDown ? triggerUp : triggerDown);
        if (std::exchange(wasDown, isDown) != isDown)
            emit buttonChanged(id, isLeft ? PadButton::LeftTrigger : PadButton::RightTrigger, isDown);
    }
}

void PadReader::reportPush(int id) {
    Pad& pad = m_pads[id];
    const auto [up, down, left, right] = pad.dPad;
    const QPointF dPad(int{right} - int{left}, int{down} - int{up});
    const QPointF push = dPad.isNull() ? pad.stick : dPad;
    if (std::exchange(pad.reported, push) != push)
        emit pushed(id, push);
}

} // namespace lc
