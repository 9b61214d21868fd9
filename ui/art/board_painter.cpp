#include "ui/art/board_painter.h"

#include "ui/art/sprites.h"

#include <QPainter>

#include <numeric>
#include <span>

namespace lc {
namespace {

constexpr int joinedAllRound = 15;
/// Most of a side view is air, which is skipped; but small tiles are too many to draw one by one.
constexpr int smallestSideDrawnAlone = 12;

QImage::Format formatOf(bool isSeeThrough) {
    return isSeeThrough ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
}

/// After how many frames both have come round. A sprite that is missing has none.
int framesOfBoth(const QString& first, const QString& second) {
    return std::lcm(std::max(1, frameCount(first)), std::max(1, frameCount(second)));
}

} // namespace

QString spriteOf(const Game& game, const QString& name) {
    const QString own = game.id + '-' + name;
    return frameCount(own) > 0 ? own : name;
}

BoardPainter::BoardPainter(const Game& game, int side)
    : m_floor(spriteOf(game, "floor")), m_floorShadow(spriteOf(game, "floor-shadow")),
      m_isSideView(qAlpha(sprite(m_floor).pixel(0, 0)) == 0), m_side(side) {
    for (const TileKind& kind : game.schema->tiles()) {
        TileLook look;
        look.sprite = spriteOf(game, kind.id);
        look.traits = kind.traits;
        if (kind.isStacked()) {
            look.thing = kind.thing;
            look.floor = kind.floor;
            look.floorSprite = m_looks[kind.floor].sprite;
            if (frameCount(look.sprite) == 0)
                look.sprite = m_looks[kind.thing].sprite;
        } else if (frameCount(look.sprite + "-deep") > 0) {
            look.deepSprite = look.sprite + "-deep";
            // No grass grows under a liquid.
            look.isCovering = true;
        }
        look.frames = framesOfBoth(look.sprite, look.floorSprite);
        m_looks.push_back(std::move(look));
    }
}

void BoardPainter::setSide(int side) {
    if (std::exchange(m_side, side) == side)
        return;
    for (TileLook& look : m_looks)
        look.pictures.clear();
}

void BoardPainter::setSprite(Tile tile, const QString& name) {
    for (TileLook& look : m_looks) {
        const bool isPart = look.thing != emptyTile && (look.thing == tile || look.floor == tile);
        QString& shown = isPart && look.floor == tile ? look.floorSprite : look.sprite;
        if ((isPart || &look == &m_looks[tile]) && std::exchange(shown, name) != name) {
            look.frames = framesOfBoth(look.sprite, look.floorSprite);
            look.pictures.clear();
        }
    }
}

void BoardPainter::setOpacity(Tile tile, qreal opacity) {
    for (TileLook& look : m_looks) {
        const bool isOnFloor = look.thing != emptyTile && look.thing == tile;
        if ((isOnFloor || &look == &m_looks[tile]) && std::exchange(look.opacity, opacity) != opacity)
            look.pictures.clear();
    }
}

void BoardPainter::setTraitOpacity(TileTraits::Trait trait, qreal opacity) {
    for (TileLook& look : m_looks) {
        if ((look.traits & trait) != 0 && std::exchange(look.opacity, opacity) != opacity)
            look.pictures.clear();
    }
}

inline BoardPainter::CellKey BoardPainter::keyOf(const Grid& grid, QPoint cell, int frame, QPoint corner) const {
    const Tile tile = grid.at(cell);
    const TileLook& look = m_looks[tile];
    const auto joins = [&](int across, int down) {
        const QPoint other = cell + QPoint(across, down);
        // Seen from the side, the ground goes on beyond the edge.
        if (!grid.contains(other))
            return m_isSideView;
        const TileLook& next = m_looks[grid.at(other)];
        return (next.traits & TileTraits::Joining) != 0 || (down < 0 && next.isCovering);
    };
    const QPoint onBoard = corner + cell;
    const int place = std::abs(onBoard.x() * 7 + onBoard.y() * 13 + onBoard.x() * onBoard.y());
    if ((look.traits & TileTraits::Joining) != 0) {
        const int mask = int{joins(0, -1)} + 2 * int{joins(1, 0)} + 4 * int{joins(0, 1)} + 8 * int{joins(-1, 0)};
        // Further sets of 16 frames are variants.
        const int variant = look.frames < 32 ? 0 : (place % 1009) * (place % 997) % 101 % (look.frames / 16);
        return {tile, static_cast<quint8>(mask + 16 * variant)};
    }
    const auto shown = static_cast<quint8>(look.frames == 1 ? 0 : frame % look.frames);
    if (m_isSideView) {
        if (look.chooseFrame)
            return {tile, static_cast<quint8>(look.chooseFrame(grid, cell, frame))};
        const bool isDeep = !look.deepSprite.isEmpty() && cell.y() > 0 && grid.at(cell - QPoint(0, 1)) == tile;
        return {tile, shown, 0, isDeep};
    }
    // The floor's worn variants depend on the place alone, or they would reveal hidden tiles.
    const int floor = (cell.x() + cell.y()) % 2 + (place % 17 == 5 ? 2 : 0);
    return {tile, shown, static_cast<quint8>(floor), joins(0, -1)};
}

inline const BoardPainter::Picture& BoardPainter::pictureOf(CellKey key) {
    const std::vector<Picture>& pictures = m_looks[key.tile].pictures;
    return key.slot() < pictures.size() && pictures[key.slot()].pixels != nullptr ? pictures[key.slot()]
                                                                                  : makePicture(key);
}

const BoardPainter::Picture& BoardPainter::makePicture(CellKey key) {
    QImage small = sprite(m_floor, key.floor).copy();
    QPainter painter(&small);
    TileLook& look = m_looks[key.tile];
    if (key.shaded && !m_isSideView)
        painter.drawImage(0, 0, sprite(m_floorShadow));
    if (look.floor != emptyTile)
        painter.drawImage(0, 0, sprite(look.floorSprite, key.frame));
    painter.setOpacity(look.opacity);
    painter.drawImage(0, 0, sprite(key.shaded && m_isSideView ? look.deepSprite : look.sprite, key.frame));
    painter.end();
    const QImage image = scaledCrisply(small, {m_side, m_side}).convertToFormat(formatOf(m_isSideView));
    look.pictures.resize(std::max(look.pictures.size(), key.slot() + 1));
    return look.pictures[key.slot()] = {image, image.constBits()};
}

template <int Side>
void BoardPainter::copyTinyTiles(QImage& image, const Grid& grid, const QRect& cells) {
    std::array<const uchar*, 256> pictures{};
    constexpr size_t rowBytes = Side * sizeof(QRgb);
    for (int y = 0; y < cells.height() * Side; ++y) {
        uchar* target = image.scanLine(y);
        const Tile* const tiles = grid.tiles().constData() + grid.indexOf(cells.topLeft() + QPoint(0, y / Side));
        for (const Tile tile : std::span(tiles, cells.width())) {
            if (pictures[tile] == nullptr) {
                const bool joins = (m_looks[tile].traits & TileTraits::Joining) != 0;
                pictures[tile] = pictureOf({tile, static_cast<quint8>(joins ? joinedAllRound : 0)}).pixels;
            }
            std::memcpy(target, pictures[tile] + y % Side * rowBytes, rowBytes);
            target += rowBytes;
        }
    }
}

void BoardPainter::copyInto(QImage& image, const Grid& grid, const QRect& cells, int frame) {
    switch (m_side) {
    case 1:
        return copyTinyTiles<1>(image, grid, cells);
    case 2:
        return copyTinyTiles<2>(image, grid, cells);
    case 3:
        return copyTinyTiles<3>(image, grid, cells);
    default:
        break;
    }
    const qsizetype rowBytes = qsizetype{m_side} * 4;
    const qsizetype stride = image.bytesPerLine();
    uchar* const pixels = image.bits();
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const uchar* source = pictureOf(keyOf(grid, cells.topLeft() + QPoint(x, y), frame)).pixels;
            uchar* target = pixels + stride * y * m_side + rowBytes * x;
            for (int row = 0; row < m_side; ++row)
                std::memcpy(target + row * stride, source + row * rowBytes, static_cast<size_t>(rowBytes));
        }
    }
}

QImage BoardPainter::paint(const Grid& grid, const QRect& cells, int frame) {
    QImage image(cells.size() * m_side, formatOf(m_isSideView));
    if (!image.isNull())
        copyInto(image, grid, cells, frame);
    return image;
}

void BoardPainter::paint(QPainter& painter, const Grid& grid, const QRect& cells, int frame) {
    if (m_isSideView && m_side >= smallestSideDrawnAlone) {
        paintOver(painter, grid, cells, {}, frame);
        return;
    }
    // A row at a time, so that a large picture is not in memory twice, and the row is still in the processor's cache.
    QImage row(QSize(cells.width(), 1) * m_side, formatOf(m_isSideView));
    for (int y = cells.top(); y <= cells.bottom() && !row.isNull(); ++y) {
        copyInto(row, grid, {cells.left(), y, cells.width(), 1}, frame);
        painter.drawImage(QPoint(cells.left(), y) * m_side, row);
    }
}

void BoardPainter::paintPiece(QPainter& painter, const Grid& piece, QPoint corner, int frame) {
    paintOver(painter, piece, piece.rect().adjusted(1, 1, -1, -1), corner, frame);
}

void BoardPainter::paintOver(QPainter& painter, const Grid& grid, const QRect& cells, QPoint corner, int frame) {
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (QPoint cell(cells.left(), y); cell.x() <= cells.right(); ++cell.rx()) {
            if (const Tile tile = grid.at(cell); tile != emptyTile && m_looks[tile].opacity > 0)
                painter.drawImage((corner + cell) * m_side, pictureOf(keyOf(grid, cell, frame, corner)).image);
        }
    }
}

QImage tilePicture(const Game& game, Tile tile, int side) {
    Grid grid({3, 3});
    grid.set({1, 1}, tile);
    return BoardPainter(game, side).paint(grid, {1, 1, 1, 1});
}

} // namespace lc
