#pragma once

#include "ui/games/maze/maze_renderer.h"
#include "ui/games/maze/runner_sprites.h"
#include "ui/play/scene/camera.h"
#include "ui/play/scene/effects.h"

#include <QWidget>

namespace lc::race {

/// A message across the middle of a maze.
struct Announcement {
    /// Large, in the pixel font. With these there is no band behind, so that the maze can be studied.
    QString digits;
    QString title;
    QString text;
    std::optional<RunnerSprite> runner;
};

/// Shows a maze and its runners, in whole device pixels. It follows a place once the maze outgrows it, and then
/// points to the finish. It decides nothing.
class MazeView : public QWidget {
    Q_OBJECT

public:
    explicit MazeView(QWidget* parent = nullptr);

    void setRenderer(MazeRenderer renderer);
    MazeRenderer& renderer() { return m_renderer; }
    const Camera& camera() const { return m_camera; }
    /// However small that makes the cells.
    void setShowsWhole(bool whole);
    bool showsWhole() const { return m_showsWhole; }
    /// Of names and announcements, for a view that is read from afar.
    void setTextScale(qreal scale) { m_textScale = scale; }
    /// Later ones are drawn over earlier ones, and are the first to get room for their names.
    void setRunners(const QList<RunnerSprite>& runners) { m_runners = runners; }
    const QList<RunnerSprite>& runners() const { return m_runners; }
    void setAnnouncement(const Announcement& announcement) { m_announcement = announcement; }
    void showConfetti();
    /// Moves on by that many seconds, towards a place in cells. With none, the camera is there at once.
    void frame(QPointF place, qreal seconds);
    /// Where the arrow to the finish is, in device pixels. Nothing while the finish is in sight.
    std::optional<QPointF> finishMarkerPlace() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCamera();
    qreal cellSide() const { return m_camera.side() * m_camera.shrink(); }
    QPointF pixelOf(QPointF place) const { return m_inset + m_camera.pixelOf(place); }
    QFont fontOf(qreal points, bool bold) const;
    void paintRunners(QPainter& painter) const;
    void paintNames(QPainter& painter) const;
    void paintFinishMarker(QPainter& painter) const;
    void paintAnnouncement(QPainter& painter) const;

    MazeRenderer m_renderer;
    Camera m_camera;
    Effects m_effects;
    QList<RunnerSprite> m_runners;
    Announcement m_announcement;
    QImage m_picture;
    /// Room for the outer walls, which stand beyond the cells that the camera knows of.
    QPoint m_inset;
    QPointF m_followed;
    bool m_showsWhole = false;
    qreal m_textScale = 1;
    qreal m_now = 0;
};

} // namespace lc::race
