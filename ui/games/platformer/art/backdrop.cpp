#include "ui/games/platformer/art/backdrop.h"

#include "ui/art/sprites.h"

#include <QPainter>
#include <QtMath>

namespace lc::platformer {
namespace {

/// The landscape suits a board of this height, and sinks on a lower one.
constexpr int fullHeight = 20;
constexpr int skyTiles = 24;
constexpr qreal skyParallax = 0.08;
constexpr qreal cloudParallax = 0.18;
/// Stars and clouds would be mere noise on smaller tiles.
constexpr int smallestDetailedSide = 4;

/// Calls `visit` for each block of a lattice from `origin` that the area touches, with its corner and its luck.
template <typename Visit>
void forEachBlock(const QRect& area, QPoint origin, QSize block, const Visit& visit) {
    const QRect span = area.translated(-origin);
    for (int y = qFloor(1.0 * span.top() / block.height()); y * block.height() <= span.bottom(); ++y) {
        for (int x = qFloor(1.0 * span.left() / block.width()); x * block.width() <= span.right(); ++x)
            visit(origin + QPoint(x * block.width(), y * block.height()), y, static_cast<int>(scatterAt(x, y) >> 1U));
    }
}

/// Columns of rock from floor to roof, with glow-worms on them, so that a tall cave is not bare in the middle.
void paintPillars(QPainter& painter, const Viewport& sight, QPoint origin) {
    const int slice = sight.side / 4;
    const int dot = dotAt(sight.side);
    const QSize block(9 * sight.side, slice);
    forEachBlock(sight.area, origin, block, [&](QPoint corner, int row, int luck) {
        const auto column = static_cast<int>(scatterAt((corner.x() - origin.x()) / block.width(), 0) % 1000);
        const qreal middle = 3 + column % 30 / 10.0 + 0.25 * std::sin(row / 9.0 + column);
        const qreal half = 1.1 + 0.55 * std::sin(row / 13.0 + column) + 0.12 * std::sin(row / 2.3);
        const int left = corner.x() + qRound((middle - half) * sight.side / dot) * dot;
        const int width = qRound(2 * half * sight.side / dot) * dot;
        painter.fillRect(QRect(left, corner.y(), width, slice) & sight.area, withAlpha(arcade::ink, 0.16));
        if (luck % 7 == 0) {
            painter.fillRect(corner.x() + luck / 7 % 90 * block.width() / 100, corner.y(), dot, std::min(dot, slice),
                             withAlpha(arcade::teal, 0.35 + 0.25 * std::sin(sight.seconds * 1.3 + luck % 63)));
        }
    });
}

} // namespace

Backdrop::Backdrop(Appearance looks, int boardHeight)
    : m_looks(std::move(looks)), m_ridges(ridgesOf(m_looks.scenery)),
      m_horizon(boardHeight + std::max(0, fullHeight - boardHeight) * 0.3),
      m_daylight(std::clamp((qGray(static_cast<QRgb>(m_looks.colour)) - 30) / 130.0, 0.0, 1.0)) {}

QPoint Backdrop::originOf(const Viewport& sight, qreal parallax) const {
    return sight.pixelOf({0, m_horizon}) + sight.scroll * (1 - parallax);
}

QColor Backdrop::skyAt(int tilesUp) const {
    const QColor sky(static_cast<QRgb>(m_looks.colour));
    const qreal height = std::clamp(2.0 * tilesUp / skyTiles - 1.1, -0.7, 1.0);
    const QColor glow = mixed(mixed(sky, arcade::pale, 0.5), arcade::white, m_daylight);
    return height < 0 ? mixed(sky, glow, -height * 0.7)
                      : mixed(sky, mixed(arcade::ink, 0x2f5fce, m_daylight), height * 0.3);
}

void Backdrop::paintSky(QPainter& painter, const Viewport& sight, int bottom) const {
    const QRect area(sight.area.topLeft(), QPoint(sight.area.right(), std::min(bottom, sight.area.bottom())));
    const int horizon = originOf(sight, skyParallax).y();
    for (int y = area.top(); y <= area.bottom();) {
        const int band = qFloor((horizon - y - 1.0) / sight.side);
        const int end = std::min(horizon - band * sight.side, area.bottom() + 1);
        painter.fillRect(area.left(), y, area.width(), end - y, skyAt(band));
        y = end;
    }
}

void Backdrop::paintStars(QPainter& painter, const Viewport& sight) const {
    const int block = 3 * sight.side;
    const int dot = dotAt(sight.side);
    forEachBlock(sight.area, originOf(sight, skyParallax / 2), {block, block}, [&](QPoint corner, int, int luck) {
        const QPoint place = corner + QPoint(luck % 89 + 5, luck / 89 % 89 + 5) * block / 100;
        const qreal twinkle = 0.6 + 0.3 * std::sin(sight.seconds * 1.7 + luck % 63);
        const QColor colour = withAlpha(arcade::white, twinkle * (1 - 2 * m_daylight));
        painter.fillRect(place.x(), place.y(), dot, dot, colour);
        if (luck % 7 == 0) {
            const QColor rays = withAlpha(colour, colour.alphaF() / 2);
            painter.fillRect(place.x() - dot, place.y(), 3 * dot, dot, rays);
            painter.fillRect(place.x(), place.y() - dot, dot, 3 * dot, rays);
        }
    });
}

void Backdrop::paintClouds(QPainter& painter, const Viewport& sight) {
    const QSize block = QSize(11, 4) * sight.side;
    const QPoint origin = originOf(sight, cloudParallax) - sight.pixelOf({sight.seconds * 0.12, 0});
    // Between towers and peaks, a low cloud would show in scraps.
    const int lowestRow = m_looks.scenery == "hills" ? -3 : -4;
    painter.setOpacity(0.1 + 0.55 * m_daylight);
    forEachBlock(sight.area, origin, block, [&](QPoint corner, int row, int luck) {
        if (row > lowestRow || luck % 5 > 2)
            return;
        const QPoint foot = corner + sight.pixelOf({2 + luck / 5 % 70 / 10.0, 2 + luck / 350 % 20 / 10.0});
        m_sprites.stand(painter, luck % 3 == 0 ? "platformer-cloud" : "platformer-far-cloud", 0, foot, sight.side,
                        luck % 2 == 0);
    });
    painter.setOpacity(1);
}

void Backdrop::paintRidge(QPainter& painter, const Viewport& sight, const Ridge& ridge, QPoint origin, int upwards,
                          int end) const {
    const QColor body = mixed(skyAt(8), mixed(arcade::ink, ridge.tint, m_daylight), ridge.strength);
    const bool hasLamps = m_looks.scenery == "city" && m_daylight < 0.7;
    const QColor light =
        hasLamps ? mixed(body, arcade::gold, 0.3) : mixed(body, arcade::white, 0.05 + 0.17 * m_daylight);
    const auto fill = [&](int left, int right, int from, int to, const QColor& colour) {
        const QRect box = QRect(left, std::min(from, to), right - left, std::abs(to - from)) & sight.area;
        if (left < right && from != to && !box.isEmpty())
            painter.fillRect(box, colour);
    };
    const auto pixels = [&sight](int dots) { return dots * sight.side / dotsPerTile; };
    const auto rowOf = [&](int height) { return origin.y() + upwards * pixels(height); };
    if ((end - rowOf(ridge.solidHeight)) * upwards < 0)
        fill(sight.area.left(), sight.area.right() + 1, rowOf(ridge.solidHeight), end, body);

    const int period = pixels(Ridge::period);
    const int first = origin.x() + qFloor(1.0 * (sight.area.left() - origin.x()) / period) * period;
    for (int left = first; left <= sight.area.right(); left += period) {
        for (const QList<QRect>* runs : {&ridge.body, &ridge.lights}) {
            for (const QRect& run : *runs) {
                fill(left + pixels(run.left()), left + pixels(run.right() + 1), rowOf(run.top()),
                     rowOf(run.bottom() + 1), runs == &ridge.body ? body : light);
            }
        }
    }
}

void Backdrop::paint(QPainter& painter, const Viewport& sight) {
    // Each layer stops where the next one hides it.
    const auto hiddenFrom = [&](qsizetype next) {
        if (next >= m_ridges.size())
            return sight.area.bottom() + 1;
        const Ridge& ridge = m_ridges.at(next);
        return originOf(sight, ridge.parallax).y() - ridge.solidHeight * sight.side / dotsPerTile;
    };
    paintSky(painter, sight, hiddenFrom(0));
    if (m_looks.scenery == "cave") {
        if (sight.side >= smallestDetailedSide)
            paintPillars(painter, sight, originOf(sight, skyParallax));
        for (const Ridge& ridge : std::as_const(m_ridges)) {
            const QPoint roof = originOf(sight, ridge.parallax) + sight.pixelOf({13, -std::max(m_horizon, 21.0)});
            paintRidge(painter, sight, ridge, roof, 1, sight.area.top());
        }
    } else if (!m_ridges.isEmpty() && sight.side >= smallestDetailedSide) {
        if (m_daylight < 0.5)
            paintStars(painter, sight);
        paintClouds(painter, sight);
    }
    for (qsizetype layer = 0; layer < m_ridges.size(); ++layer) {
        const Ridge& ridge = m_ridges.at(layer);
        paintRidge(painter, sight, ridge, originOf(sight, ridge.parallax), -1, hiddenFrom(layer + 1));
    }
    painter.setOpacity(0.85);
    for (const Ornament& ornament : std::as_const(m_looks.ornaments)) {
        if (const QRect box = sight.pixelsOf(ornament.box); box.intersects(sight.area))
            m_sprites.paint(painter, "platformer-" + ornament.kind, 0, box);
    }
    painter.setOpacity(1);
}

} // namespace lc::platformer
