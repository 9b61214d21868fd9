#include "ui/gamepad/gamepads.h"

#include "ui/gamepad/pad_reader.h"
#include "ui/gamepad/stick.h"
#include "ui/settings/preferences.h"

#include <QApplication>

namespace lc {

Gamepads::Gamepads(Preferences& preferences) : m_preferences(preferences), m_router(preferences) {
    connect(&m_router, &PadRouter::backRequested, this, &Gamepads::backRequested);
}

Gamepads::~Gamepads() {
    m_thread.quit();
    m_thread.wait();
}

void Gamepads::start() {
    auto* reader = new PadReader;
    reader->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, reader, &PadReader::start);
    connect(&m_thread, &QThread::finished, reader, &QObject::deleteLater);
    connect(qApp, &QGuiApplication::applicationStateChanged, reader,
            [reader](Qt::ApplicationState state) { reader->setInBackground(state != Qt::ApplicationActive); });
    connect(reader, &PadReader::failed, this, [this](const QString& message) {
        m_error = message;
        emit changed();
    });
    connect(reader, &PadReader::plugged, this, [this](int pad, const QString& name, PadFamily family) {
        m_pads.insert(pad, {name, family});
        // Only from now on, so that without a pad no event is looked at twice.
        qApp->installEventFilter(this);
        emit changed();
    });
    connect(reader, &PadReader::unplugged, this, &Gamepads::unplug);
    connect(reader, &PadReader::buttonChanged, this, &Gamepads::takeButton);
    connect(reader, &PadReader::pushed, this, &Gamepads::takePush);
    m_thread.setObjectName("gamepads");
    m_thread.start();
}

QStringList Gamepads::names() const {
    QStringList all;
    for (const Pad& pad : m_pads)
        all.append(pad.name);
    return all;
}

void Gamepads::use(int pad) {
    if (std::exchange(m_padInUse, pad) != pad)
        m_router.releaseAll();
    showDevice(m_pads[pad].family);
}

void Gamepads::showDevice(std::optional<PadFamily> family) {
    // A pad could not get out of the system's own file dialog. One that is open must stay the kind that it is.
    if (QApplication::activeModalWidget() == nullptr)
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs, family.has_value());
    m_preferences.setPadInUse(family);
}

void Gamepads::takeButton(int pad, PadButton button, bool isDown) {
    if (isDown && QApplication::activeWindow() != nullptr) {
        use(pad);
        m_router.press(button);
    } else if (!isDown && pad == m_padInUse) {
        m_router.release(button);
    }
}

void Gamepads::takePush(int pad, QPointF position) {
    const QPoint direction = fourWayDirection(position, m_pads[pad].direction);
    const bool isFresh = std::exchange(m_pads[pad].direction, direction) != direction && !direction.isNull();
    if (isFresh && QApplication::activeWindow() != nullptr)
        use(pad);
    if (pad == m_padInUse)
        m_router.push(position);
}

void Gamepads::unplug(int pad) {
    m_pads.remove(pad);
    emit changed();
    if (pad != m_padInUse)
        return;
    m_padInUse.reset();
    m_router.releaseAll();
    // Whoever has gone over to the keyboard plays on.
    if (!m_preferences.usesPad())
        return;
    showDevice(std::nullopt);
    m_router.losePad();
    emit padInUseUnplugged();
}

bool Gamepads::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The keys that a pad sends to menus are not spontaneous.
    if (event->spontaneous() && (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress))
        showDevice(std::nullopt);
    return false;
}

} // namespace lc
