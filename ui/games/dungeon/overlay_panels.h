#pragma once

#include "ui/games/dungeon/entity_info.h"

#include <QImage>

class QPainter;

namespace lc::dungeon {

/// What lies over the map: the hero's bars, the minimap, the log and the panel about an enemy or item. Each keeps out
/// of the hero's way.
class OverlayPanels {
public:
    OverlayPanels(const Run& run, const KnownMap& known, const Camera& camera)
        : m_run(run), m_known(known), m_camera(camera) {}

    /// Draws the minimap anew, after a turn.
    void redrawMinimap();
    /// The cell that the minimap shows at a pixel.
    std::optional<QPoint> cellOnMap(QPointF pixel) const;

    void paint(QPainter& painter, const QList<LogMessage>& log, const std::optional<EntityInfo>& info) const;

private:
    /// In points, as everything here is drawn.
    QSizeF viewSize() const { return QSizeF(m_camera.viewSize()) / m_camera.pixelsPerPoint(); }
    QRectF boxOfCell(QPoint cell) const;
    /// In a corner; in the one across from it while the hero is there.
    QRectF cornerBox(QSizeF size, bool right, bool bottom) const;
    QRect cellsToMap() const;
    QRectF mapBox() const;

    void paintMap(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintLog(QPainter& painter, const QList<LogMessage>& log) const;
    void paintEntityInfo(QPainter& painter, const EntityInfo& info) const;

    const Run& m_run;
    const KnownMap& m_known;
    const Camera& m_camera;
    QRect m_mapped;
    QImage m_map;
    QList<QPoint> m_marks;
};

} // namespace lc::dungeon
