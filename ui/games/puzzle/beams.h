#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/art/route_painter.h"

namespace lc::puzzle {

/// The part of a laser's beam that is in view.
struct Beam {
    /// The first and the last cell that it lights.
    QPoint first;
    QPoint last;
    QPoint direction;
    /// Whether it ends at `last`, and does not just leave the view.
    bool endsInView = false;
};

/// Costs by the cells in view, and by the way back to the lasers that shine into them.
QList<Beam> beamsIn(const Run& run, const QRect& cells);
/// `time` is in ticks.
void paintBeams(QPainter& painter, const BoardSpace& space, const QList<Beam>& beams, qreal time);
/// If a beam killed the hero: that beam, made wide and bright, and a ring round its laser.
void paintFatalBeam(QPainter& painter, const BoardSpace& space, const Run& run, qreal time);

} // namespace lc::puzzle
