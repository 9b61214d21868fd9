#pragma once

#include "ui/games/puzzle/input_controller.h"
#include "ui/play/scene/camera.h"

class QPainter;

namespace lc::puzzle {

/// A vent that is offered, or out of view, or both.
struct VentMark {
    QPoint vent;
    /// In the scene. At its edge for a vent out of view.
    QRectF box;
    bool isOutOfView = false;
    /// 0 for none.
    int digit = 0;
    bool isChosen = false;
};

QList<VentMark> ventMarks(const Run& run, const InputController& input, const Camera& camera);
void paintVentMarks(QPainter& painter, const QList<VentMark>& marks, const Camera& camera, bool offered, qreal seconds);

} // namespace lc::puzzle
