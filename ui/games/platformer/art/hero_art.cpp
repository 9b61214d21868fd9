#include "ui/games/platformer/art/hero_art.h"

#include "ui/art/own_avatar.h"
#include "ui/art/sprite_theme.h"

#include <QPainter>

#include <array>

namespace lc::platformer {
namespace {

constexpr QSize heroSize(16, 24);

int bodyFrame(Pose pose, int frame) {
    constexpr std::array firstFrames{0, 2, 8, 9, 10, 11, 12};
    const int count = pose == Pose::Standing || pose == Pose::Climbing ? 2 : pose == Pose::Running ? heroFrames : 1;
    return firstFrames.at(static_cast<size_t>(pose)) + frame % count;
}

/// The body is drawn in the scout's colours.
QImage withOutfit(QImage body, const QImage& outfit) {
    const QImage drawn = sprite("platformer-outfit-scout");
    QHash<QRgb, QRgb> colours;
    for (int part = 0; part < outfit.width(); ++part)
        colours.insert(drawn.pixel(part, 0), outfit.pixel(part, 0));
    for (int y = 0; y < body.height(); ++y) {
        for (int x = 0; x < body.width(); ++x)
            body.setPixel(x, y, colours.value(body.pixel(x, y), body.pixel(x, y)));
    }
    return body;
}

QImage headOf(const QString& avatar) {
    const QImage own = ownAvatarImage(avatar);
    if (own.isNull())
        return sprite(frameCount("platformer-head-" + avatar) > 0 ? "platformer-head-" + avatar
                                                                  : "platformer-head-scout");
    QImage head(heroSize.width(), 12, QImage::Format_ARGB32_Premultiplied);
    head.fill(Qt::transparent);
    QPainter painter(&head);
    painter.fillRect(3, 0, 10, 12, art_colours::ink);
    painter.fillRect(2, 1, 12, 10, art_colours::ink);
    painter.fillRect(3, 1, 10, 10, art_colours::pale);
    painter.drawImage(3, 1, own.scaled(10, 10, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.end();
    return head;
}

} // namespace

QImage heroImage(const QString& avatar, Pose pose, int frame) {
    if (const QList<QImage> own = ThemeScope::framesOf("platformer-hero"); !own.isEmpty())
        return own[pose == Pose::Running || pose == Pose::Climbing ? frame % own.size() : 0];
    const int shown = bodyFrame(pose, frame);
    const QImage body = withOutfit(sprite("platformer-body", shown), sprite("platformer-outfit-" + avatar));
    const bool isCrouched = shown == 1 || shown == 3 || shown == 6;
    QImage hero(heroSize, QImage::Format_ARGB32_Premultiplied);
    hero.fill(Qt::transparent);
    QPainter painter(&hero);
    painter.drawImage(0, heroSize.height() - body.height(), body);
    painter.drawImage(0, isCrouched ? 1 : 0, headOf(avatar));
    painter.end();
    return hero;
}

} // namespace lc::platformer
