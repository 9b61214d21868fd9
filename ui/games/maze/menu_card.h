#pragma once

#include "ui/games/maze/maze_renderer.h"
#include "ui/games/maze/runner_sprites.h"

#include <QAbstractButton>

namespace lc::race {

/// A large button with a scene from a maze, a title and two lines of text.
class MenuCard : public QAbstractButton {
    Q_OBJECT

public:
    struct Scene {
        MazeRenderer renderer;
        QList<RunnerSprite> sprites;
        /// The place in cells that stays in sight where there is no room for all.
        QPointF focus;
    };

    explicit MenuCard(const QString& title, QWidget* parent = nullptr);

    /// `badge` stands beside the title, and may be empty.
    void setContent(Scene scene, const QString& badge, const QString& detail);
    QSize sizeHint() const override { return {280, 380}; }
    QSize minimumSizeHint() const override { return {150, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage pictureOf(Scene& scene, QSize size) const;

    std::optional<Scene> m_scene;
    QString m_badge;
    QString m_detail;
};

} // namespace lc::race
