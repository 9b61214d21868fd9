#pragma once

#include "ui/play/scene/camera.h"

#include <QList>

class QPainter;

namespace lc {

/// Sparks, smoke and confetti. Each is a function of its age, so that they slow down and stop with a replay.
/// With reduced motion only their text shows.
class Effects {
public:
    enum Kind { Dust, Coin, Warp, Explosion, Confetti, Puff, Updraught, Power, Splat, Frost, Rubble, Blast };

    /// `now` is in seconds, on any clock. `text` floats up from the cell.
    void add(Kind kind, QPoint cell, qreal now, const QString& text = {});
    /// The same at a place in cells.
    void addAt(Kind kind, QPointF place, qreal now, const QString& text = {});
    void clear() { m_bursts.clear(); }
    void paint(QPainter& painter, const Camera& camera, qreal now) const;
    /// How far an explosion has thrown the board, in cells.
    QPointF shake(qreal now) const;

private:
    struct Burst {
        Kind kind = Dust;
        QPointF place;
        qreal startTime = 0;
        QString text;
    };

    QList<Burst> m_bursts;
};

} // namespace lc
