#pragma once

#include "ui/settings/pad_map.h"

#include <QPointF>

class QWidget;

namespace lc {

/// What the d-pad and the stick do.
enum class PadMode {
    /// They move the focus, A activates and B goes back.
    Menu,
    /// One direction at a time, for steps on a grid.
    FourWays,
    /// Diagonals too. A direction that is already held when this mode begins counts.
    EightWays
};

/// For a widget that takes a gamepad's input itself while it or a child has the focus. Any other is worked as a menu.
class PadTarget {
public:
    virtual ~PadTarget() = default;

    virtual PadMode padMode() const { return PadMode::Menu; }
    /// The part that the focus stays inside, or null for the whole window.
    virtual QWidget* padMenuRoot() { return nullptr; }
    /// Is offered every press first, and gives true to keep it.
    virtual bool takePadButton(PadButton /*button*/) { return false; }
    /// In a menu it gets no directions, and Use only while it has the focus itself.
    virtual void pressPad(Control /*control*/) {}
    /// Follows every press, at the latest when the mode or the focus changes.
    virtual void releasePad(Control /*control*/) {}
    /// With the stick's true angle and a length of up to 1. Not in a menu.
    virtual void pushPad(QPointF /*push*/) {}
    /// The pad in use is gone, and all that it held is released.
    virtual void losePad() {}
};

} // namespace lc
