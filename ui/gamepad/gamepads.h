#pragma once

#include "ui/gamepad/pad_router.h"

#include <QMap>
#include <QThread>

namespace lc {

/// The pads that are plugged in. Whichever was last pressed works the program, and the prompts follow it until a key
/// or the mouse is used. It costs nothing until it is started.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(Preferences& preferences);
    ~Gamepads() override;

    /// Loads SDL and reads the pads, on another thread.
    void start();
    QStringList names() const;
    /// Why no pad can be read. Empty if they can.
    QString error() const { return m_error; }

signals:
    /// The names or the error.
    void changed();
    void padInUseUnplugged();
    /// B was pressed where Esc does nothing.
    void backRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Pad {
        QString name;
        PadFamily family = PadFamily::Xbox;
        /// So that a stick which stays pushed counts as one use.
        QPoint direction;
    };

    void use(int pad);
    void showDevice(std::optional<PadFamily> family);
    void takeButton(int pad, PadButton button, bool isDown);
    void takePush(int pad, QPointF position);
    void unplug(int pad);

    Preferences& m_preferences;
    PadRouter m_router;
    QThread m_thread;
    QMap<int, Pad> m_pads;
    std::optional<int> m_padInUse;
    QString m_error;
};

} // namespace lc
