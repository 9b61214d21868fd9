#include "ui/games/platformer/art/platformer_art.h"

#include "core/games/platformer/platformer_game.h"
#include "ui/art/avatars.h"
#include "ui/games/platformer/art/hero_art.h"
#include "ui/games/platformer/art/object_art.h"

#include <QPainter>

namespace lc::platformer {
namespace {

/// In white, for the page to tint by its sky.
QImage maskOf(const QList<QRect>& runs, int height) {
    QImage mask(Ridge::period, height, QImage::Format_ARGB32_Premultiplied);
    mask.fill(Qt::transparent);
    QPainter painter(&mask);
    for (const QRect& run : runs)
        painter.fillRect(run.left(), height - 1 - run.bottom(), run.width(), run.height(), Qt::white);
    painter.end();
    return mask;
}

QList<QImage> everyPoseOf(const QString& avatar) {
    QList<QImage> frames;
    for (int frame = 0; frame < (static_cast<int>(Pose::Climbing) + 1) * heroFrames; ++frame)
        frames.append(heroImage(avatar, static_cast<Pose>(frame / heroFrames), frame % heroFrames));
    return frames;
}

PageArt platformerPageArt(const QString& theme) {
    PageArt art;
    if (!theme.isEmpty())
        return art;
    art.sprites["platformer-hero"] = everyPoseOf({});
    for (const Avatar& avatar : allAvatars())
        art.sprites["platformer-hero@" + avatar.id] = everyPoseOf(avatar.id);
    QJsonObject sceneries;
    for (const Setting::Option& scenery : sceneryKinds()) {
        QJsonArray layers;
        for (const Ridge& ridge : ridgesOf(scenery.id)) {
            int height = ridge.solidHeight + 1;
            for (const QRect& run : ridge.body + ridge.lights)
                height = std::max(height, run.bottom() + 1);
            const QString name = QString("platformer-ridge-%1-%2").arg(scenery.id).arg(layers.size());
            art.sprites[name] = {maskOf(ridge.body + QList{QRect(0, 0, Ridge::period, ridge.solidHeight)}, height),
                                 maskOf(ridge.lights, height)};
            layers.append(QJsonObject{{"sprite", name},
                                      {"tint", static_cast<int>(ridge.tint.rgb() & 0xffffffU)},
                                      {"strength", ridge.strength},
                                      {"parallax", ridge.parallax}});
        }
        sceneries.insert(scenery.id, layers);
    }
    art.figures.insert("sceneries", sceneries);
    for (const char* physics : {"classic", "athletic"}) {
        const Appearance usual = appearanceOf({.properties = {{"physics", physics}}});
        art.figures.insert(physics, QJsonObject{{"color", usual.colour}, {"scenery", usual.scenery}});
    }
    return art;
}

} // namespace

GameArt gameArt() {
    return {
        .game = &game(),
        .levelArt = [](const Level& level) -> std::unique_ptr<LevelArt> { return std::make_unique<ObjectArt>(level); },
        .pageArt = platformerPageArt};
}

} // namespace lc::platformer
