#pragma once

#include "ui/settings/key_map.h"

#include <QPointF>

#include <optional>

namespace lc {

/// What a player can do to a run. Places are in the scene's units.
class GameInput {
public:
    virtual ~GameInput() = default;

    virtual void press(Control control) = 0;
    /// The same from a gamepad, where a direction only moves: it has a button for all else.
    virtual void pressOnPad(Control control) { press(control); }
    virtual void release(Control control) = 0;
    virtual void pressDigit(int /*digit*/) {}
    virtual void pressPointer(QPointF /*place*/) {}
    virtual void dragPointer(QPointF /*place*/) {}
    /// Where the pointer rests, or nothing once it has left.
    virtual void hoverPointer(std::optional<QPointF> /*place*/) {}
    /// Releases every key and the pointer, and forgets moves that are not yet made.
    virtual void releaseAll() = 0;
    virtual bool hasHints() const { return false; }
    virtual void showHint() {}
    virtual bool usedHint() const { return false; }
    /// Whether it takes Control::Undo and Control::Redo. They act at once, and also on a run that is lost.
    virtual bool hasUndo() const { return false; }
    virtual bool canUndo() const { return false; }
    virtual bool canRedo() const { return false; }
    virtual bool usedUndo() const { return false; }
};

} // namespace lc
