#include "ui/games/dungeon/map_painter.h"

#include "ui/art/sprites.h"

#include <QPainter>
#include <QtMath>

namespace lc::dungeon {
namespace {

constexpr int artSide = 16;
constexpr qreal heroReach = balance::sight + 1.2;
constexpr int torchReach = 3;
constexpr int torchFrames = 3;
constexpr std::array remembered{104.0, 108.0, 132.0};
constexpr std::array flameLit{500.0, 360.0, 170.0};

enum Decoration { Bare, Doorway, Bones, Moss, Cracks, Banner, Torch };

/// Depends on the place alone, so that it reveals nothing hidden.
quint32 noiseAt(QPoint cell) {
    const quint32 mixed = static_cast<quint32>(cell.x()) * 0x9E3779B1U + static_cast<quint32>(cell.y()) * 0x85EBCA6BU;
    return ((mixed ^ (mixed >> 15U)) * 0xC2B2AE35U) >> 16U;
}

} // namespace

bool MapPainter::isOpen(QPoint cell) const {
    const Tile tile = m_known.tileAt(cell);
    return tile != Wall && tile != Unseen;
}

bool MapPainter::holdsTorch(QPoint cell) const {
    return (cell.x() + 2 * cell.y()) % 6 == 0 && m_known.tileAt(cell) == Wall && isOpen(cell + QPoint(0, 1));
}

const QImage& MapPainter::pictureOf(QPoint cell, int flameFrame) {
    const bool isWall = m_known.tileAt(cell) == Wall;
    const auto noise = static_cast<int>(noiseAt(cell));
    int frame = noise % 4;
    int decoration = noise % 97 == 0 ? Bones : noise % 23 == 0 ? Moss : noise % 19 == 0 ? Cracks : Bare;
    if (isWall) {
        const bool showsFace = isOpen(cell + QPoint(0, 1));
        // A side wall's edge runs on up beside the face of the far wall, which closes the corner.
        const auto joins = [&](int across) {
            return !isOpen(cell + QPoint(across, 0)) && (showsFace || !isOpen(cell + QPoint(across, 1)));
        };
        frame = int{!isOpen(cell + QPoint(0, -1))} + 2 * int{joins(1)} + 4 * int{!showsFace} + 8 * int{joins(-1)};
        decoration = holdsTorch(cell)               ? Torch + (flameFrame + noise) % torchFrames
                     : showsFace && noise % 11 == 0 ? Banner
                                                    : Bare;
    } else if (m_known.tileAt(cell) == Door) {
        decoration = Doorway;
    }
    const bool isShaded = !isWall && m_known.tileAt(cell + QPoint(0, -1)) == Wall;
    QImage& picture = m_pictures[((decoration * 16 + frame) * 2 + int{isWall}) * 2 + int{isShaded}];
    if (picture.isNull()) {
        static const QStringList decorations{
            {}, "dungeon-door", "dungeon-bones", "dungeon-moss", "dungeon-cracks", "dungeon-banner", "dungeon-torch"};
        picture = sprite(isWall ? "dungeon-wall" : "dungeon-floor", frame).copy();
        QPainter painter(&picture);
        if (isShaded)
            painter.drawImage(0, 0, sprite("dungeon-floor-shadow"));
        if (decoration != Bare)
            painter.drawImage(0, 0,
                              sprite(decorations[std::min<int>(decoration, Torch)], std::max(0, decoration - Torch)));
    }
    return picture;
}

size_t MapPainter::cornerOf(QPoint corner) const {
    const QPoint offset = corner - m_cells.topLeft();
    return static_cast<size_t>(offset.y()) * (m_cells.width() + 1) + offset.x();
}

void MapPainter::addFlame(QPointF centre, qreal reach, qreal strength) {
    const QRect lit = QRectF(centre.x() - reach, centre.y() - reach, 2 * reach + 1, 2 * reach + 1).toAlignedRect() &
                      m_cells.adjusted(0, 0, 1, 1);
    for (int y = lit.top(); y <= lit.bottom(); ++y) {
        for (int x = lit.left(); x <= lit.right(); ++x) {
            const qreal nearness = std::max(0.0, 1 - std::hypot(x - centre.x(), y - centre.y()) / reach);
            m_warmth[cornerOf({x, y})] += strength * nearness * nearness * (3 - 2 * nearness);
        }
    }
}

void MapPainter::lightCorners(QPointF hero, int flameFrame) {
    m_warmth.assign(cornerOf(m_cells.bottomRight() + QPoint(1, 1)) + 1, 0);
    m_corners.assign(m_warmth.size(), {});
    const auto flicker = [flameFrame](QPoint cell) {
        return 0.94 + 0.03 * (noiseAt(cell + QPoint(flameFrame, 0)) % 3);
    };
    addFlame(hero + QPointF(0.5, 0.5), heroReach, flicker({}));
    const QRect around = m_cells.adjusted(-torchReach, -torchReach, torchReach, torchReach);
    for (int y = around.top(); y <= around.bottom(); ++y) {
        for (int x = around.left(); x <= around.right(); ++x) {
            if (!holdsTorch({x, y}))
                continue;
            // Out of range it is drawn as remembered too.
            const qreal nearness =
                std::clamp(balance::sight + 2 - std::hypot(x - hero.x(), y - hero.y()), 0.0, 2.0) / 2;
            addFlame({x + 0.5, y + 1.0}, torchReach, (0.2 + 0.3 * nearness) * flicker({x, y}));
        }
    }
    for (int y = m_cells.top(); y <= m_cells.bottom() + 1; ++y) {
        for (int x = m_cells.left(); x <= m_cells.right() + 1; ++x) {
            int seen = 0;
            for (const QPoint cell : {QPoint(x - 1, y - 1), QPoint(x, y - 1), QPoint(x - 1, y), QPoint(x, y)})
                seen += m_known.tileAt(cell) != Unseen ? 1 : 0;
            const qreal clarity = seen == 4 ? 1 : seen == 3 ? 0.45 : 0.2;
            const qreal warmth = std::min(1.1, m_warmth[cornerOf({x, y})]);
            for (size_t colour = 0; colour < 3 && seen > 0; ++colour) {
                m_corners[cornerOf({x, y})].at(colour) =
                    qRound(clarity * std::lerp(remembered.at(colour), flameLit.at(colour), warmth));
            }
        }
    }
}

void MapPainter::paintCell(QPoint cell, int flameFrame) {
    constexpr int patch = 4;
    constexpr int across = 2 * artSide / patch;
    const std::array corners{m_corners[cornerOf(cell)], m_corners[cornerOf(cell + QPoint(1, 0))],
                             m_corners[cornerOf(cell + QPoint(0, 1))], m_corners[cornerOf(cell + QPoint(1, 1))]};
    const auto* art = reinterpret_cast<const QRgb*>(pictureOf(cell, flameFrame).constBits());
    const QPoint place = (cell - m_cells.topLeft()) * artSide;
    const qsizetype stride = m_canvas.width();
    QRgb* const canvas = reinterpret_cast<QRgb*>(m_canvas.scanLine(place.y())) + place.x();
    const QRgb fog = art_colours::ink.rgb();
    // Light comes in patches of a few pixels, which suits the art and is cheap.
    for (int top = 0; top < artSide; top += patch) {
        for (int left = 0; left < artSide; left += patch) {
            const int east = 2 * left / patch + 1;
            const int south = 2 * top / patch + 1;
            const auto light = [&](size_t colour) {
                return ((corners[0][colour] * (across - east) + corners[1][colour] * east) * (across - south) +
                        (corners[2][colour] * (across - east) + corners[3][colour] * east) * south) /
                       (across * across);
            };
            const int red = light(0);
            const int green = light(1);
            const int blue = light(2);
            for (int pixel = 0; pixel < patch * patch; ++pixel) {
                const int x = left + pixel % patch;
                const int y = top + pixel / patch;
                const QRgb colour = art[y * artSide + x];
                canvas[y * stride + x] = qRgb(qMin(255, qRed(fog) + qRed(colour) * red / 256),
                                              qMin(255, qGreen(fog) + qGreen(colour) * green / 256),
                                              qMin(255, qBlue(fog) + qBlue(colour) * blue / 256));
            }
        }
    }
}

void MapPainter::paint(QPainter& painter, const Camera& camera, QPointF hero, int flameFrame) {
    m_cells = camera.visibleCells();
    if (m_cells.isEmpty())
        return;
    if (m_canvas.size() != m_cells.size() * artSide)
        m_canvas = QImage(m_cells.size() * artSide, QImage::Format_RGB32);
    m_canvas.fill(art_colours::ink);
    lightCorners(hero, flameFrame);
    for (int y = m_cells.top(); y <= m_cells.bottom(); ++y) {
        QRect seen;
        for (int x = m_cells.left(); x <= m_cells.right(); ++x) {
            if (m_known.tileAt(QPoint(x, y)) == Unseen)
                continue;
            paintCell({x, y}, flameFrame);
            seen |= QRect(x, y, 1, 1);
        }
        if (!seen.isEmpty()) {
            painter.drawImage(QRect(camera.pixelOf(seen.topLeft()).toPoint(), seen.size() * camera.side()), m_canvas,
                              QRect((seen.topLeft() - m_cells.topLeft()) * artSide, seen.size() * artSide));
        }
    }
}

} // namespace lc::dungeon
