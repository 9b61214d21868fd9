#pragma once

#include "ui/settings/pad_map.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QPointF>
#include <QTimer>

union SDL_Event;

namespace lc {

/// Reads every gamepad through SDL. It lives on a thread of its own, which makes all calls to SDL: on Windows and macOS
/// the devices report to the thread that opened them. A process can have one at a time.
class PadReader : public QObject {
    Q_OBJECT

public:
    PadReader() = default;
    ~PadReader() override;

    /// Loads SDL, which may take a while.
    void start();
    /// While nobody wants their input, pads are read less often.
    void setInBackground(bool inBackground);

signals:
    void failed(const QString& message);
    void plugged(int pad, const QString& name, lc::PadFamily family);
    void unplugged(int pad);
    /// A trigger is a button too.
    void buttonChanged(int pad, lc::PadButton button, bool isDown);
    /// The d-pad while it is pressed, and otherwise the left stick, from -1 to 1 with no dead zone.
    void pushed(int pad, QPointF push);

private:
    struct Pad {
        QPointF stick;
        /// In the order of SDL's buttons: up, down, left, right.
        std::array<bool, 4> dPad{};
        std::array<bool, 2> triggers{};
        QPointF reported;
    };

    static int noticeEvent(void* reader, SDL_Event* event);
    void watchDeviceFolder();
    void poll();
    void schedule();
    void open(int deviceIndex);
    void close(int id);
    void readButton(int id, int button, bool isDown);
    void readAxis(int id, int axis, qreal value);
    void reportPush(int id);

    QHash<int, Pad> m_pads;
    QTimer m_timer{this};
    /// Whether the system tells of new devices, so that nothing need be polled without a pad.
    bool m_isToldOfDevices = false;
    QDeadlineTimer m_searchEnd;
    bool m_isInBackground = false;
    bool m_isStarted = false;
};

} // namespace lc
