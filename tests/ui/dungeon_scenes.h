#pragma once

#include "tests/support/drawn_dungeon.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"
#include "ui/games/dungeon/dungeon_scene.h"

#include <QPainter>

/// Plays a dungeon's scene with no window.
namespace lc::test::dungeon_scenes {

using dungeon::DungeonScene;

inline std::unique_ptr<DungeonScene> sceneOf(const Level& level) {
    auto scene = std::make_unique<DungeonScene>(level, "knight");
    scene->setViewSize({900, 640}, 1);
    return scene;
}
inline void pass(DungeonScene& scene, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        scene.tick();
        scene.frame(0, 1.0 / dungeon::turnsPerSecond);
    }
}
inline QPointF placeOf(const GameScene& scene, QPoint cell) {
    return scene.camera().pixelOf(cell + QPointF(0.5, 0.5));
}
inline QImage pictureOf(DungeonScene& scene) {
    scene.frame(0, 0);
    QImage picture(scene.camera().viewSize(), QImage::Format_RGB32);
    QPainter painter(&picture);
    scene.render(&painter);
    return picture;
}
struct Played {
    dungeon::Run run;
    dungeon::KnownMap known;
};
/// What the rules make of the turns that the scene has taken.
inline Played playedIn(const Level& level, const DungeonScene& scene) {
    dungeon::Run run(dungeon::boardOf(level));
    dungeon::KnownMap known(run);
    for (const auto way : must(dungeon::directionsOf(scene.replay()))) {
        run.step(way);
        known.reveal(run);
    }
    return {run, known};
}

} // namespace lc::test::dungeon_scenes
