#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/settings/key_map.h"

namespace lc::puzzle {

/// Turns a person's keys and pointer into at most one move a tick. Presses that come faster wait their turn, and a
/// held direction repeats at a person's pace. Whatever is pressed while the run takes no input is dropped.
class InputController {
public:
    explicit InputController(const Run& run) : m_run(run) {}

    void press(Control control);
    void release(Control control);
    void pressDigit(int digit);
    /// On the hero it starts a drag, on a neighbour it steps there, and on an offered vent it jumps.
    void pressCell(QPoint cell);
    void dragTo(QPoint cell);
    void releaseAll();

    /// The move for the run's next tick.
    std::optional<Move> next();

    /// The vents that the digits stand for, from 1: all of them, or else the nearest nine.
    QList<QPoint> numberedVents() const;
    /// Where Use would jump. Nothing unless the hero is on a vent and there is another.
    std::optional<QPoint> chosenVent() const;

private:
    /// Which move it is depends on where the hero stands when it is played.
    using PendingMove = std::function<std::optional<Move>()>;

    void enqueue(const PendingMove& what);
    std::optional<Move> takePendingMove();

    const Run& m_run;
    QList<PendingMove> m_pending;
    /// The last one pressed is the one that repeats.
    QList<Control> m_held;
    int m_ticksToRepeat = 0;
    /// Where the drag's steps will have led.
    std::optional<QPoint> m_dragged;
    int m_ventsPassed = 0;
};

} // namespace lc::puzzle
