#pragma once

#include "ui/art/sprites.h"

namespace lc {

/// One of our own themes: other colours and ornaments for every game's ground and walls, and a tune.
struct BuiltInTheme {
    /// In files. Its tune has the same name, and its ornaments are the sprites theme-NAME-*.
    const char* name;
    /// Not yet translated.
    const char* title;
    /// From dark to light.
    std::array<QRgb, 2> floor;
    std::array<QRgb, 3> wall;
    /// In place of grass.
    std::array<QRgb, 2> cover;

    QString translatedTitle() const;
    /// Those that differ from the plain ones.
    SpriteFrames sprites() const;
};

const QList<BuiltInTheme>& builtInThemes();
/// Null for any other name.
const BuiltInTheme* findBuiltInTheme(const QString& name);

} // namespace lc
