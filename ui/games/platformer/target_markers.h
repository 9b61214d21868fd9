#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/play/scene/camera.h"

class QPainter;

/// What is drawn over the level to guide the player, in the scene's own units.
namespace lc::platformer {

/// Something that the player still has to get to.
struct Target {
    /// In tiles.
    QPointF place;
    QString sprite;
};

/// The open goal, or the last few things that it waits for.
QList<Target> targetsOf(const Run& run);
/// An arrow at the edge of the screen for each target beyond it, unless one of them is in view.
void paintTargetArrows(QPainter& painter, const Camera& camera, const QList<Target>& targets);
/// Plain text on a panel near the top.
void paintBanner(QPainter& painter, const Camera& camera, const QFont& font, const QString& text, qreal opacity);
/// The last seconds of a time limit.
void paintLastSeconds(QPainter& painter, const Camera& camera, int seconds);

} // namespace lc::platformer
