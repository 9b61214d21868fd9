#include "ui/art/board_painter.h"

#include "core/games/games.h"
#include "ui/art/sprites.h"

#include <QPainter>

#include <bit>

namespace lc {

QString spriteOf(const GameMode& game, const QString& name) {
    const QString own = game.id() + '-' + name;
    return frameCount(own) > 0 ? own : name;
}

BoardPainter::BoardPainter(const GameMode& game, int side)
    : m_floor(spriteOf(game, "floor")), m_floorShadow(spriteOf(game, "floor-shadow")), m_side(side) {
    for (const TileKind& kind : game.tiles()) {
        const QString name = spriteOf(game, kind.id);
        m_looks.append({name, std::max(1, frameCount(name)), kind.traits});
    }
}

void BoardPainter::setSide(int side) {
    if (std::exchange(m_side, side) != side)
        m_pictures.clear();
}

void BoardPainter::setSprite(Tile tile, const QString& name) {
    m_looks[tile].sprite = name;
    m_looks[tile].frames = std::max(1, frameCount(name));
    m_pictures.clear();
}

void BoardPainter::setOpacity(Tile tile, qreal opacity) {
    if (std::exchange(m_looks[tile].opacity, opacity) != opacity)
        m_pictures.removeIf([&](const auto& entry) { return std::bit_cast<Face>(entry.key()).tile == tile; });
}

void BoardPainter::setTraitOpacity(TileKind::Trait trait, qreal opacity) {
    for (int tile = 0; tile < m_looks.size(); ++tile) {
        if ((m_looks[tile].traits & trait) != 0)
            setOpacity(static_cast<Tile>(tile), opacity);
    }
}

BoardPainter::Face BoardPainter::faceOf(const Grid& grid, QPoint cell, int frame) const {
    const Tile tile = grid.at(cell);
    const Look& look = m_looks[tile];
    const auto joins = [&](int across, int down) {
        const QPoint other = cell + QPoint(across, down);
        return grid.contains(other) && (m_looks[grid.at(other)].traits & TileKind::Joining) != 0;
    };
    if ((look.traits & TileKind::Joining) != 0) {
        const int mask = int{joins(0, -1)} + 2 * int{joins(1, 0)} + 4 * int{joins(0, 1)} + 8 * int{joins(-1, 0)};
        return {tile, static_cast<quint8>(mask)};
    }
    // Wear goes by place alone, or it would give hidden tiles away.
    const int place = cell.x() * 7 + cell.y() * 13 + cell.x() * cell.y();
    const int floor = (cell.x() + cell.y()) % 2 + (place % 17 == 5 ? 2 : 0);
    return {tile, static_cast<quint8>(frame % look.frames), static_cast<quint8>(floor), joins(0, -1)};
}

const QImage& BoardPainter::pictureOf(Face face) {
    QImage& picture = m_pictures[std::bit_cast<quint32>(face)];
    if (picture.isNull()) {
        QImage small = sprite(m_floor, face.floor).copy();
        QPainter painter(&small);
        if (face.shaded)
            painter.drawImage(0, 0, sprite(m_floorShadow));
        painter.setOpacity(m_looks[face.tile].opacity);
        painter.drawImage(0, 0, sprite(m_looks[face.tile].sprite, face.frame));
        painter.end();
        picture = scaledCrisply(small, {m_side, m_side}).convertToFormat(QImage::Format_RGB32);
    }
    return picture;
}

QImage BoardPainter::paint(const Grid& grid, const QRect& cells, int frame) {
    QImage image(cells.size() * m_side, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    const qsizetype rowBytes = qsizetype{m_side} * 4;
    const qsizetype stride = image.bytesPerLine();
    uchar* const pixels = image.bits();
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const uchar* source = pictureOf(faceOf(grid, cells.topLeft() + QPoint(x, y), frame)).constBits();
            uchar* target = pixels + stride * y * m_side + rowBytes * x;
            for (int row = 0; row < m_side; ++row)
                std::memcpy(target + row * stride, source + row * rowBytes, static_cast<size_t>(rowBytes));
        }
    }
    return image;
}

QImage tilePicture(const GameMode& game, Tile tile, int side) {
    const Grid grid({1, 1}, tile);
    return BoardPainter(game, side).paint(grid, grid.rect());
}

QImage thumbnail(const Level& level, QSize box, bool secrets) {
    const Grid& grid = level.grid;
    if (grid.size().isEmpty() || box.isEmpty())
        return {};
    const int side = std::min(box.width() / grid.width(), box.height() / grid.height());
    // Small whole cells would leave much of the box empty, so those boards are drawn larger and scaled down.
    const bool exact = side >= 8;
    BoardPainter painter(gameOf(level), exact ? side : side + 1);
    painter.setTraitOpacity(TileKind::Secret, secrets ? 1 : 0);
    const QImage image = painter.paint(grid, grid.rect());
    const QSize fitted = image.size().scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1});
    return exact ? image : image.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace lc
