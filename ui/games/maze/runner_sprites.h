#pragma once

#include <QColor>
#include <QFont>
#include <QPixmap>
#include <QPointF>

class QPainter;

/// How the runners in a maze are drawn. Lengths are in pixels.
namespace lc::race {

struct RunnerSprite {
    /// In cells.
    QPointF place;
    QString avatar;
    /// Null faces the viewer.
    QPointF heading;
    bool isMoving = false;
    /// Marked by a glow, a ring and an arrow.
    bool isOwn = false;
    bool isCrowned = false;
    QString name;
    /// Drawn in place of the avatar, if it is not empty.
    QString spriteName;
};

/// The side of a sprite in cells of that side.
int spriteSide(qreal cellSide);
void paintSprite(QPainter& painter, const QString& name, int frame, QPointF centre, int side, bool mirrored = false);
/// Without its name. `now` is in seconds, on any clock.
void paintRunner(QPainter& painter, const RunnerSprite& runner, QPointF centre, int side, qreal now);

} // namespace lc::race
