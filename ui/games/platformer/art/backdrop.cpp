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

/// Calls `visit` for each block of a lattice from `origin` that the area touches, with its corner and its noise.
template <typename Visit>
void forEachBlock(const QRect& area, QPoint origin, QSize block, const Visit& visit) {
    const QRect span = area.translated(-origin);
    for (int y = qFloor(1.0 * span.top() / block.height()); y * block.height() <= span.bottom(); ++y) {
        for (int x = qFloor(1.0 * span.left() / block.width()); x * block.width() <= span.right(); ++x)
            visit(origin + QPoint(x * block.width(), y * block.height()), y, static_cast<int>(noiseAt(x, y) >> 1U));
    }
}

/// Columns of rock from floor to roof, with glow-worms on them, so that a tall cave is not bare in the middle.
void paintPillars(QPainter& painter, const Viewport& viewport, QPoint origin) {
    const int slice = viewport.side / 4;
    const int dot = dotAt(viewport.side);
    const QSize block(9 * viewport.side, slice);
    forEachBlock(viewport.area, origin, block, [&](QPoint corner, int row, int noise) {
        const auto column = static_cast<int>(noiseAt((corner.x() - origin.x()) / block.width(), 0) % 1000);
        const qreal middle = 3 + column % 30 / 10.0 + 0.25 * std::sin(row / 9.0 + column);
        const qreal half = 1.1 + 0.55 * std::sin(row / 13.0 + column) + 0.12 * std::sin(row / 2.3);
        const int left = corner.x() + qRound((middle - half) * viewport.side / dot) * dot;
        const int width = qRound(2 * half * viewport.side / dot) * dot;
        painter.fillRect(QRect(left, corner.y(), width, slice) & viewport.area, withAlpha(art_colours::ink, 0.16));
        if (noise % 7 == 0) {
            painter.fillRect(corner.x() + noise / 7 % 90 * block.width() / 100, corner.y(), dot, std::min(dot, slice),
                             withAlpha(art_colours::teal, 0.35 + 0.25 * std::sin(viewport.seconds * 1.3 + noise % 63)));
        }
    });
}

} // namespace

Backdrop::Backdrop(Appearance appearance, int boardHeight)
    : m_appearance(std::move(appearance)), m_ridges(ridgesOf(m_appearance.scenery)),
      m_horizon(boardHeight + std::max(0, fullHeight - boardHeight) * 0.3),
      m_daylight(std::clamp((qGray(static_cast<QRgb>(m_appearance.colour)) - 30) / 130.0, 0.0, 1.0)) {}

QPoint Backdrop::originOf(const Viewport& viewport, qreal parallax) const {
    return viewport.pixelOf({0, m_horizon}) + viewport.scroll * (1 - parallax);
}

QColor Backdrop::skyAt(int tilesUp) const {
    const QColor sky(static_cast<QRgb>(m_appearance.colour));
    const qreal height = std::clamp(2.0 * tilesUp / skyTiles - 1.1, -0.7, 1.0);
    const QColor glow = mixed(mixed(sky, art_colours::pale, 0.5), art_colours::white, m_daylight);
    return height < 0 ? mixed(sky, glow, -height * 0.7)
                      : mixed(sky, mixed(art_colours::ink, 0x2f5fce, m_daylight), height * 0.3);
}

void Backdrop::paintSky(QPainter& painter, const Viewport& viewport, int bottom) const {
    const QRect area(viewport.area.topLeft(), QPoint(viewport.area.right(), std::min(bottom, viewport.area.bottom())));
    const int horizon = originOf(viewport, skyParallax).y();
    for (int y = area.top(); y <= area.bottom();) {
        const int band = qFloor((horizon - y - 1.0) / viewport.side);
        const int end = std::min(horizon - band * viewport.side, area.bottom() + 1);
        painter.fillRect(area.left(), y, area.width(), end - y, skyAt(band));
        y = end;
    }
}

void Backdrop::paintStars(QPainter& painter, const Viewport& viewport) const {
    const int block = 3 * viewport.side;
    const int dot = dotAt(viewport.side);
    forEachBlock(viewport.area, originOf(viewport, skyParallax / 2), {block, block},
                 [&](QPoint corner, int, int noise) {
                     const QPoint place = corner + QPoint(noise % 89 + 5, noise / 89 % 89 + 5) * block / 100;
                     const qreal twinkle = 0.6 + 0.3 * std::sin(viewport.seconds * 1.7 + noise % 63);
                     const QColor colour = withAlpha(art_colours::white, twinkle * (1 - 2 * m_daylight));
                     painter.fillRect(place.x(), place.y(), dot, dot, colour);
                     if (noise % 7 == 0) {
                         const QColor rays = withAlpha(colour, colour.alphaF() / 2);
                         painter.fillRect(place.x() - dot, place.y(), 3 * dot, dot, rays);
                         painter.fillRect(place.x(), place.y() - dot, dot, 3 * dot, rays);
                     }
                 });
}

void Backdrop::paintClouds(QPainter& painter, const Viewport& viewport) {
    const QSize block = QSize(11, 4) * viewport.side;
    const QPoint origin = originOf(viewport, cloudParallax) - viewport.pixelOf({viewport.seconds * 0.12, 0});
    // Between towers and peaks, a low cloud would show in scraps.
    const int lowestRow = m_appearance.scenery == "hills" ? -3 : -4;
    painter.setOpacity(0.1 + 0.55 * m_daylight);
    forEachBlock(viewport.area, origin, block, [&](QPoint corner, int row, int noise) {
        if (row > lowestRow || noise % 5 > 2)
            return;
        const QPoint foot = corner + viewport.pixelOf({2 + noise / 5 % 70 / 10.0, 2 + noise / 350 % 20 / 10.0});
        m_sprites.paintStanding(painter, noise % 3 == 0 ? "platformer-cloud" : "platformer-far-cloud", 0, foot,
                                viewport.side, noise % 2 == 0);
    });
    painter.setOpacity(1);
}

void Backdrop::paintRidge(QPainter& painter, const Viewport& viewport, const Ridge& ridge, QPoint origin, int upwards,
                          int end) const {
    const QColor body = mixed(skyAt(8), mixed(art_colours::ink, ridge.tint, m_daylight), ridge.strength);
    const bool hasLamps = m_appearance.scenery == "city" && m_daylight < 0.7;
    const QColor light =
        hasLamps ? mixed(body, art_colours::gold, 0.3) : mixed(body, art_colours::white, 0.05 + 0.17 * m_daylight);
    const auto fill = [&](int left, int right, int from, int to, const QColor& colour) {
        const QRect box = QRect(left, std::min(from, to), right - left, std::abs(to - from)) & viewport.area;
        if (left < right && from != to && !box.isEmpty())
            painter.fillRect(box, colour);
    };
    const auto pixels = [&viewport](int dots) { return dots * viewport.side / dotsPerTile; };
    const auto rowOf = [&](int height) { return origin.y() + upwards * pixels(height); };
    if ((end - rowOf(ridge.solidHeight)) * upwards < 0)
        fill(viewport.area.left(), viewport.area.right() + 1, rowOf(ridge.solidHeight), end, body);

    const int period = pixels(Ridge::period);
    const int first = origin.x() + qFloor(1.0 * (viewport.area.left() - origin.x()) / period) * period;
    for (int left = first; left <= viewport.area.right(); left += period) {
        for (const QList<QRect>* runs : {&ridge.body, &ridge.lights}) {
            for (const QRect& run : *runs) {
                fill(left + pixels(run.left()), left + pixels(run.right() + 1), rowOf(run.top()),
                     rowOf(run.bottom() + 1), runs == &ridge.body ? body : light);
            }
        }
    }
}

void Backdrop::paint(QPainter& painter, const Viewport& viewport) {
    // Each layer stops where the next one hides it.
    const auto hiddenFrom = [&](qsizetype next) {
        if (next >= m_ridges.size())
            return viewport.area.bottom() + 1;
        const Ridge& ridge = m_ridges.at(next);
        return originOf(viewport, ridge.parallax).y() - ridge.solidHeight * viewport.side / dotsPerTile;
    };
    paintSky(painter, viewport, hiddenFrom(0));
    if (m_appearance.scenery == "cave") {
        if (viewport.side >= smallestDetailedSide)
            paintPillars(painter, viewport, originOf(viewport, skyParallax));
        for (const Ridge& ridge : std::as_const(m_ridges)) {
            const QPoint roof = originOf(viewport, ridge.parallax) + viewport.pixelOf({13, -std::max(m_horizon, 21.0)});
            paintRidge(painter, viewport, ridge, roof, 1, viewport.area.top());
        }
    } else if (!m_ridges.isEmpty() && viewport.side >= smallestDetailedSide) {
        if (m_daylight < 0.5)
            paintStars(painter, viewport);
        paintClouds(painter, viewport);
    }
    for (qsizetype layer = 0; layer < m_ridges.size(); ++layer) {
        const Ridge& ridge = m_ridges.at(layer);
        paintRidge(painter, viewport, ridge, originOf(viewport, ridge.parallax), -1, hiddenFrom(layer + 1));
    }
    painter.setOpacity(0.85);
    for (const Ornament& ornament : std::as_const(m_appearance.ornaments)) {
        if (const QRect box = viewport.pixelsOf(ornament.box); box.intersects(viewport.area))
            m_sprites.paint(painter, "platformer-" + ornament.kind, 0, box);
    }
    painter.setOpacity(1);
}

} // namespace lc::platformer
