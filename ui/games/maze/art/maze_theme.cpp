#include "ui/games/maze/art/maze_theme.h"

#include "ui/art/sprites.h"

#include <QPainter>

#include <array>

namespace lc::race {
namespace {

constexpr int numberedThemes = 6;
constexpr int wallWidth = 2 * ThemeTiles::wallHalf;
constexpr int wallDepth = 5;
constexpr int frontDepth = 3;

// The shades in which the patterns are drawn.
constexpr QRgb patternLight = 0xffa5b0e4;
constexpr QRgb patternTop = 0xff7782c0;
constexpr QRgb patternSeam = 0xff6972b0;

/// Whether the top of a wall covers that pixel, which may lie just outside the picture.
bool isWallTop(int parts, int x, int y) {
    const bool inCorner = x < wallWidth;
    const bool inRow = y < wallDepth;
    if (x < 0)
        return (parts & (inRow ? ThemeTiles::WestWall : ThemeTiles::SolidWest)) != 0;
    if (y < 0)
        return (parts & (inCorner ? ThemeTiles::NorthWall : ThemeTiles::SolidNorth)) != 0;
    constexpr int anyWall = ThemeTiles::TopWall | ThemeTiles::LeftWall | ThemeTiles::WestWall | ThemeTiles::NorthWall;
    if (inCorner)
        return (parts & (inRow ? anyWall : ThemeTiles::LeftWall)) != 0;
    return (parts & (inRow ? ThemeTiles::TopWall : ThemeTiles::Solid)) != 0;
}

/// How far below the top of a wall that pixel is, or 0 if there is none near.
int depthBelowWall(int parts, int x, int y) {
    const int depth = y - wallDepth + 1;
    return depth > 0 && depth <= frontDepth + 2 && isWallTop(parts, x, wallDepth - 1) ? depth : 0;
}

/// Whether that pixel has only uncarved cells about it.
bool isUncarved(int parts, int x, int y) {
    const bool inCorner = x < wallWidth;
    const bool inRow = y < wallDepth;
    const int needed = ThemeTiles::Solid | (inCorner ? ThemeTiles::SolidWest : 0) |
                       (inRow ? ThemeTiles::SolidNorth : 0) | (inCorner && inRow ? ThemeTiles::SolidBeyond : 0);
    return (parts & needed) == needed;
}

QColor topColour(const MazeTheme& theme, int parts, int x, int y, QRgb pattern) {
    if (!isWallTop(parts, x, y - 1) || !isWallTop(parts, x - 1, y))
        return pattern == patternSeam ? theme.top : theme.light;
    if (!isWallTop(parts, x + 1, y))
        return theme.seam;
    return pattern == patternLight  ? mixed(theme.top, theme.light, 0.6)
           : pattern == patternSeam ? theme.seam
           : pattern == patternTop  ? theme.top
                                    : QColor(pattern);
}

int frameOf(int parts) {
    return ((parts & ThemeTiles::Odd) != 0 ? 1 : 0) + ((parts & ThemeTiles::Rare) != 0 ? 2 : 0);
}

} // namespace

MazeTheme MazeTheme::numbered(int number) {
    static const std::array<MazeTheme, numberedThemes> themes{{
        {"race-maze-leaves", QColor(0x68e35f), QColor(0x2a9f50), QColor(0x1f7a4d), QColor(0x15524a)},
        {"race-maze-stones", QColor(0xf7dc8c), QColor(0xd9a04a), QColor(0xb3702f), QColor(0x7b4431)},
        {"race-maze-crystal", QColor(0xc9f7f5), QColor(0x4fb4e8), QColor(0x3a86d8), QColor(0x2a4fa8), "frost"},
        {"race-maze-leaves", QColor(0xffb347), QColor(0xd9622b), QColor(0xa5382f), QColor(0x6b2433), "ember"},
        {"race-maze-stones", QColor(0xa5b0e4), QColor(0x7782c0), QColor(0x5c64a3), QColor(0x42467c)},
        {"race-maze-crystal", QColor(0xffb8e0), QColor(0xb45ce0), QColor(0x8f42c8), QColor(0x5a2a90), "candy"},
    }};
    return themes.at(static_cast<size_t>(std::max(0, number - 1)) % themes.size());
}

MazeTheme MazeTheme::named(const QString& name) {
    // Not among the numbered ones, which would give the levels of Endless other walls.
    if (name == "forest")
        return {"race-maze-stones", QColor(0xb4cf74), QColor(0x6f7f3e), QColor(0x4a5230), QColor(0x3d3322), name};
    for (int number = 1; number <= numberedThemes; ++number) {
        if (numbered(number).name == name)
            return numbered(number);
    }
    return numbered(1);
}

const QImage& ThemeTiles::pictureOf(int parts, int side) {
    if (std::exchange(m_side, side) != side)
        m_scaled.clear();
    QImage& scaled = m_scaled[parts];
    if (scaled.isNull()) {
        QImage& art = m_art[parts];
        if (art.isNull())
            art = artOf(parts);
        scaled = scaledCrisply(art, {side, side});
    }
    return scaled;
}

QImage ThemeTiles::groundOf(int parts) const {
    QImage ground(artSide, artSide, QImage::Format_RGB32);
    ground.fill(art_colours::ink);
    if ((parts & Outside) != 0)
        return ground;
    QPainter painter(&ground);
    painter.drawImage(0, 0, sprite("race-maze-ground", frameOf(parts)));
    painter.fillRect(ground.rect(), withAlpha(m_theme.front, 0.12));
    if ((parts & Visited) != 0)
        painter.fillRect(ground.rect(), withAlpha(m_theme.light, 0.09));
    if ((parts & (Start | Finish)) != 0)
        painter.drawImage(0, 0, sprite((parts & Start) != 0 ? "race-maze-start" : "race-maze-finish"));
    return ground;
}

QImage ThemeTiles::artOf(int parts) const {
    QImage art = groundOf(parts);
    const QImage pattern = sprite(m_theme.pattern, frameOf(parts));
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < artSide; ++x) {
            const int depth = depthBelowWall(parts, x, y);
            QColor colour = art.pixelColor(x, y);
            if (isWallTop(parts, x, y)) {
                colour = topColour(m_theme, parts, x, y, pattern.pixel(x, y));
                // What is not carved yet lies in the shade, so that the maze stands out from it.
                if (isUncarved(parts, x, y))
                    colour = mixed(mixed(colour, m_theme.front, 0.65), art_colours::ink, 0.12);
            } else if (depth > 0 && depth <= frontDepth) {
                const bool isJoint = pattern.pixel(x, depth) == patternSeam || depth == frontDepth;
                colour = mixed(m_theme.front, art_colours::ink, isJoint ? 0.3 : 0);
            } else if (depth > 0 || (x >= wallWidth && x < wallWidth + 2 && isWallTop(parts, wallWidth - 1, y))) {
                colour = mixed(colour, art_colours::ink, 0.6);
            }
            art.setPixelColor(x, y, colour);
        }
    }
    return art;
}

} // namespace lc::race
