#pragma once

#include "core/level/level.h"

/// A theme is the key `theme` of a level or a pack: `{"name": …, "music": …, "sprites": {NAME: PNG}}`, all optional. It
/// is among a level's extras, so it changes no play, score or revision. docs/themes.md describes it.
namespace lc {

constexpr QLatin1String themeKey("theme");
constexpr int maxThemeSprites = 256;
constexpr int maxThemeFrames = 32;
/// Of all its pictures, as base64.
constexpr int maxThemeBytes = 200'000;

inline QJsonObject themeOf(const Level& level) {
    return level.extras[themeKey].toObject();
}

inline Level withTheme(Level level, const QJsonObject& theme) {
    if (theme.isEmpty())
        level.extras.remove(themeKey);
    else
        level.extras.insert(themeKey, theme);
    return level;
}

/// Why a theme is over a limit; empty if it is not.
QString themeFault(const QJsonObject& theme);

} // namespace lc
