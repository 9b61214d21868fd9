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
    /// On the hero it starts a drag, on a neighbour it steps or pushes there, and on an offered vent it jumps.
    /// Elsewhere it walks there, if `findsWays` and there is a plain way.
    void pressCell(QPoint cell, bool findsWays);
    /// A drag pushes only the crate that it began on, never steps into a pit or a beam, and slides or opens a door
    /// only if the pointer rests on that very cell.
    void dragTo(QPoint cell);
    void releaseAll();

    /// The move for the run's next tick.
    std::optional<Move> next();
    qsizetype pendingCount() const { return m_pending.size(); }
    /// Takes back the last key that has not been played yet, and the rest of the pointer's way.
    void dropLastPending();

    /// The vents that the digits stand for, from 1: all of them, or else the nearest nine.
    QList<QPoint> numberedVents() const;
    /// Where Use would jump. Nothing unless the hero is on a vent and there is another.
    std::optional<QPoint> chosenVent() const;

private:
    struct PendingMove {
        /// Which move it is depends on where the hero stands when it is played.
        std::function<std::optional<Move>()> choose;
        bool isPointed = false;
    };

    void enqueue(const std::function<std::optional<Move>()>& choose, bool isPointed = false);
    /// `isAimed` says that the pointer is on `to` itself.
    void enqueuePointedStep(QPoint from, QPoint to, bool isAimed);
    std::optional<Move> takePendingMove();

    const Run& m_run;
    QList<PendingMove> m_pending;
    /// The last one pressed is the one that repeats.
    QList<Control> m_held;
    int m_ticksToRepeat = 0;
    /// Where the drag's steps will have led.
    std::optional<QPoint> m_dragged;
    /// The way in which the drag may push, for as long as it keeps to it.
    QPoint m_pushHeading;
    int m_ventsPassed = 0;
};

} // namespace lc::puzzle
