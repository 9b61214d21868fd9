#pragma once

#include "core/level/level.h"
#include "core/level/setting.h"

#include <QJsonArray>
#include <QRectF>

namespace lc::platformer {

/// A picture behind the level.
struct Ornament {
    /// One of ornamentKinds(). Its sprite is called platformer-KIND.
    QString kind;
    /// In tiles: a square of two, times the element's `scale`.
    QRectF box;
    /// Its place in `background.elements`.
    int element = 0;
};

/// A post with the author's words, which show when the player is near.
struct Sign {
    /// In tiles: a square of one.
    QRectF box;
    QString text;
    /// Its place in `signs`.
    int entry = 0;
};

/// What a level shows that does not affect play. It is kept in Level::extras, under `background`, `ui` and `signs`.
struct Appearance {
    /// The sky, as 0xRRGGBB.
    int colour = 0;
    /// The far landscape: one of sceneryKinds().
    QString scenery;
    /// From back to front, without those for which we have no art.
    QList<Ornament> ornaments;
    QString instruction;
    /// Without those that have no place, or are past the limit.
    QList<Sign> signs;
};

constexpr int ornamentPixels = 64;
constexpr double minOrnamentScale = 0.25;
constexpr double maxOrnamentScale = 8;
constexpr int maxOrnaments = 2000;
constexpr int maxInstructionLength = 200;
constexpr int maxSigns = 200;
constexpr int maxSignLength = 200;

/// Whatever is missing or unreadable gets its default.
Appearance appearanceOf(const Level& level);
/// Sets one member of `background` or `ui`. An undefined value takes it out.
Level withAppearanceValue(Level level, const QString& group, const QString& name, const QJsonValue& value);
/// `background.elements`, as the file has them.
QJsonArray elementsOf(const Level& level);
/// `signs`, as the file has them.
QJsonArray signEntriesOf(const Level& level);
/// The whole text of one of them.
QString textOfSign(const QJsonValue& entry);
/// cloud, sun, moon, star, mountain, tree, bush, rock and crystal.
QList<Setting::Option> ornamentKinds();
/// hills, mountains, city, cave and none.
QList<Setting::Option> sceneryKinds();

} // namespace lc::platformer
