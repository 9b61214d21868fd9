#pragma once

#include <QColor>
#include <QHash>
#include <QImage>

namespace lc::race {

/// What a maze's walls are made of.
struct MazeTheme {
    QString pattern;
    QColor light;
    QColor top;
    QColor seam;
    QColor front;
    /// That of the built-in theme which has these walls, if one has.
    QString name;

    /// The themes repeat; 1 is the hedge garden.
    static MazeTheme numbered(int number);
    /// The walls of a built-in theme. Any other name gives the hedge garden.
    static MazeTheme named(const QString& name);
};

/// The pictures of a theme's cells. Each holds the walls on its cell's top and left, so it starts `wallHalf` before it.
class ThemeTiles {
public:
    /// In pixels of the art.
    static constexpr int artSide = 24;
    static constexpr int wallHalf = 3;

    /// Everything that a picture depends on.
    enum Part {
        TopWall = 1,
        LeftWall = 2,
        /// The walls of the neighbours that meet the top left corner.
        WestWall = 4,
        NorthWall = 8,
        /// Not carved yet.
        Solid = 16,
        SolidWest = 32,
        SolidNorth = 64,
        Outside = 128,
        Visited = 256,
        Start = 512,
        Finish = 1024,
        Odd = 2048,
        Rare = 4096,
        SolidBeyond = 8192,
    };

    explicit ThemeTiles(MazeTheme theme) : m_theme(std::move(theme)) {}

    const MazeTheme& theme() const { return m_theme; }
    const QImage& pictureOf(int parts, int side);

private:
    QImage groundOf(int parts) const;
    QImage artOf(int parts) const;

    MazeTheme m_theme;
    int m_side = 0;
    QHash<int, QImage> m_art;
    QHash<int, QImage> m_scaled;
};

} // namespace lc::race
