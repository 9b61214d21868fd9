#include "ui/play/scene/game_scene.h"

#include "ui/art/sprites.h"

#include <QPainter>

namespace lc {

GameScene::GameScene(const Level& level) : m_camera(level.grid.size()), m_hints(level) {
    setItemIndexMethod(NoIndex);
    setBackgroundBrush(art_colours::ink);
    connect(&m_hints, &HintSearch::finished, this, [this] {
        // A run that is over has nothing to lose by going back, so it is not asked.
        if (m_hints.rewindTick() && result().outcome == Outcome::Died)
            showHint();
        else
            emit hintChanged();
    });
}

void GameScene::showHint() {
    if (m_hints.state() == HintSearch::State::Seeking)
        return;
    if (const std::optional<int> tick = m_hints.rewindTick()) {
        m_hints.drop();
        m_hints.markUsed();
        rewindTo(*tick);
        emit soundRequested(Sound::Undo);
    }
    seekHint();
    emit hintChanged();
}

QString GameScene::usedHintNotice() {
    return tr("You used a hint, so this run is not ranked.");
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
