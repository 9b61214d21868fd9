#pragma once

#include "ui/games/maze/maze_renderer.h"
#include "ui/games/maze/runner_sprites.h"
#include "ui/play/camera.h"
#include "ui/play/effects.h"

#include <QWidget>

namespace lc::race {

/// News across the middle of a maze.
struct Announcement {
    /// Large, in the arcade's lettering. With these there is no band behind, so that the maze can be studied.
    QString figures;
    QString title;
    QString text;
    std::optional<RunnerSprite> figure;
};

/// Shows a maze and those in it, in whole device pixels. It follows a place once the maze outgrows it, and then
/// points to the finish. It decides nothing.
class MazeView : public QWidget {
    Q_OBJECT

public:
    explicit MazeView(QWidget* parent = nullptr);

    void setGrounds(MazeRenderer grounds);
    MazeRenderer& grounds() { return m_grounds; }
    const Camera& camera() const { return m_camera; }
    /// However small that makes the cells.
    void setShowsWhole(bool whole);
    bool showsWhole() const { return m_showsWhole; }
    /// Later ones are drawn over earlier ones, and are the first to get room for their names.
    void setFigures(const QList<RunnerSprite>& figures) { m_figures = figures; }
    const QList<RunnerSprite>& figures() const { return m_figures; }
    void setRibbon(const Announcement& ribbon) { m_ribbon = ribbon; }
    void celebrate();
    /// Moves on by that many seconds, towards a place in cells. With none, the camera is there at once.
    void frame(QPointF place, qreal seconds);
    /// Where the pointer to the finish is, in device pixels. Nothing while the finish is in sight.
    std::optional<QPointF> pointer() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCamera();
    qreal cellSide() const { return m_camera.side() * m_camera.shrink(); }
    QPointF pixelOf(QPointF place) const { return m_inset + m_camera.pixelOf(place); }
    QFont fontOf(qreal points, bool bold) const;
    void paintFigures(QPainter& painter) const;
    void paintNames(QPainter& painter) const;
    void paintPointer(QPainter& painter) const;
    void paintRibbon(QPainter& painter) const;

    MazeRenderer m_grounds;
    Camera m_camera;
    Effects m_effects;
    QList<RunnerSprite> m_figures;
    Announcement m_ribbon;
    QImage m_picture;
    /// Room for the outer walls, which stand beyond the cells that the camera knows of.
    QPoint m_inset;
    QPointF m_followed;
    bool m_showsWhole = false;
    qreal m_now = 0;
};

} // namespace lc::race
