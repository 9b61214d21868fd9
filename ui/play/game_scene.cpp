#include "ui/play/game_scene.h"

#include "ui/art/sprites.h"
#include "ui/games/dungeon/dungeon_scene.h"
#include "ui/games/platformer/platformer_scene.h"
#include "ui/games/puzzle/puzzle_scene.h"

#include <QPainter>

namespace lc {
namespace {

struct SceneKind {
    decltype(&GameScene::of) make = nullptr;
    QList<HelpEntry> (*lessons)(const KeyMap&) = nullptr;
};

template <typename Scene>
SceneKind kindOf() {
    return {[](const Level& level, const QString& avatar) -> std::unique_ptr<GameScene> {
                return std::make_unique<Scene>(level, avatar);
            },
            &Scene::lessons};
}

SceneKind sceneKind(const QString& mode) {
    static const QHash<QString, SceneKind> kinds{
        {"puzzle", kindOf<puzzle::PuzzleScene>()},
        {"dungeon", kindOf<dungeon::DungeonScene>()},
        {"platformer", kindOf<platformer::PlatformerScene>()},
    };
    return kinds[mode];
}

} // namespace

std::unique_ptr<GameScene> GameScene::of(const Level& level, const QString& avatar) {
    return sceneKind(level.mode).make(level, avatar);
}

QList<HelpEntry> GameScene::lessonsOf(const QString& mode, const KeyMap& keys) {
    return sceneKind(mode).lessons(keys);
}

GameScene::GameScene(QSize board) : m_camera(board) {
    setItemIndexMethod(NoIndex);
    setBackgroundBrush(arcade::ink);
}

void GameScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    for (const QRect& bare : QRegion(exposed.toAlignedRect()) - m_covered)
        painter->fillRect(bare, backgroundBrush());
}

void GameScene::setRoom(QSize pixels, qreal pixelsPerPoint) {
    setSceneRect(QRectF({0, 0}, pixels));
    m_camera.setRoom(pixels, pixelsPerPoint);
    frame(0, 0);
}

} // namespace lc
