#include "ui/play/scene/game_view.h"

#include "ui/art/sprites.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/play/scene/game_scene.h"

#include <QMouseEvent>
#include <QtMath>

namespace lc {

GameView::GameView(QWidget* parent) : QGraphicsView(parent) {
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    // The second half of a double click on "Next level" must not skip the preview.
    StaleInputFilter::protect(*this);
}

void GameView::showScene(GameScene* scene) {
    setScene(scene);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent, scene != nullptr);
    fitScene();
}

void GameView::setDarkness(qreal darkness) {
    if (std::exchange(m_darkness, darkness) != darkness)
        viewport()->update();
}

void GameView::fitScene() {
    m_ratio = devicePixelRatioF();
    setTransform(QTransform::fromScale(1 / m_ratio, 1 / m_ratio));
    if (auto* game = qobject_cast<GameScene*>(scene()))
        game->setViewSize({qFloor(width() * m_ratio), qFloor(height() * m_ratio)}, m_ratio);
}

void GameView::resizeEvent(QResizeEvent* event) {
    fitScene();
    QGraphicsView::resizeEvent(event);
}

void GameView::paintEvent(QPaintEvent* event) {
    // Qt 6.4 sends no event when the window moves to a screen of another density.
    if (!qFuzzyCompare(m_ratio, devicePixelRatioF()))
        fitScene();
    const auto* game = qobject_cast<GameScene*>(scene());
    const ThemeScope theme(game != nullptr ? game->theme() : nullptr);
    QGraphicsView::paintEvent(event);
    if (m_darkness > 0)
        QPainter(viewport()).fillRect(rect(), withAlpha(art_colours::ink, m_darkness));
}

void GameView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit pressed(event->position() * m_ratio);
}

void GameView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void GameView::leaveEvent(QEvent* /*event*/) {
    if (auto* game = qobject_cast<GameScene*>(scene()))
        game->hoverPointer({});
}

void GameView::mouseMoveEvent(QMouseEvent* event) {
    if (auto* game = qobject_cast<GameScene*>(scene()))
        game->hoverPointer(event->position() * m_ratio);
    if (event->buttons().testFlag(Qt::LeftButton))
        emit dragged(event->position() * m_ratio);
}

void GameView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace lc
