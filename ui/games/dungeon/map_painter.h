#pragma once

#include "core/games/dungeon/rules/known_map.h"
#include "ui/play/scene/camera.h"

#include <QHash>
#include <QImage>

class QPainter;

namespace lc::dungeon {

/// Paints the walls and floor that have been seen: warm where a flame lights them, cold and dim where they are only
/// remembered, and fading into the fog. The cost goes by the cells in view.
class MapPainter {
public:
    explicit MapPainter(const KnownMap& known) : m_known(known) {}

    /// `hero` is a corner in cells, and `flameFrame` counts the frames of the flames.
    void paint(QPainter& painter, const Camera& camera, QPointF hero, int flameFrame);

private:
    /// Of red, green and blue; 256 leaves the art as it is.
    using Light = std::array<int, 3>;

    bool isOpen(QPoint cell) const;
    bool holdsTorch(QPoint cell) const;
    const QImage& pictureOf(QPoint cell, int flameFrame);
    void addFlame(QPointF centre, qreal reach, qreal strength);
    void lightCorners(QPointF hero, int flameFrame);
    void paintCell(QPoint cell, int flameFrame);
    size_t cornerOf(QPoint corner) const;

    const KnownMap& m_known;
    QHash<int, QImage> m_pictures;
    QRect m_cells;
    std::vector<qreal> m_warmth;
    std::vector<Light> m_corners;
    QImage m_canvas;
};

} // namespace lc::dungeon
