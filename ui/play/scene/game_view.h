#pragma once

#include <QGraphicsView>

namespace lc {

class GameScene;

/// Shows a scene with one of its units on each device pixel, so that tiles meet without seams at any scale.
class GameView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GameView(QWidget* parent = nullptr);

    void showScene(GameScene* scene);
    /// From 0, for none, to 1, for nothing to see.
    void setDarkness(qreal darkness);

signals:
    /// Places are in the scene's units.
    void pressed(QPointF place);
    void dragged(QPointF place);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void fitScene();

    qreal m_ratio = 1;
    qreal m_darkness = 0;
};

} // namespace lc
