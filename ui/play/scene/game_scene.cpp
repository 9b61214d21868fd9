#include "ui/play/scene/game_scene.h"

#include "ui/art/sprites.h"

#include <QPainter>

namespace lc {

GameScene::GameScene(QSize board) : m_camera(board) {
    setItemIndexMethod(NoIndex);
    setBackgroundBrush(art_colours::ink);
}

void GameScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    for (const QRect& bare : QRegion(exposed.toAlignedRect()) - m_covered)
        painter->fillRect(bare, backgroundBrush());
}

void GameScene::setViewSize(QSize pixels, qreal pixelsPerPoint) {
    setSceneRect(QRectF({0, 0}, pixels));
    m_camera.setViewSize(pixels, pixelsPerPoint);
    frame(0, 0);
}

} // namespace lc
