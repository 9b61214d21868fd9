#pragma once

#include "ui/art/board_painter.h"

#include <QGraphicsItem>

#include <functional>

/// The items that every game's scene is made of.
namespace lc {

/// All the tiles that stand still. Paints only what is exposed.
class TileLayer : public QGraphicsItem {
public:
    TileLayer(const Game& game, Grid grid, QGraphicsItem* parent);

    Grid& grid() { return m_grid; }
    BoardPainter& tiles() { return m_tiles; }
    void showFrame(int side, int frame);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Grid m_grid;
    BoardPainter m_tiles;
    int m_frame = 0;
};

/// Something that moves, a cell in size.
class SpriteItem : public QGraphicsPixmapItem {
public:
    using QGraphicsPixmapItem::QGraphicsPixmapItem;

    /// `place` is its corner, in cells.
    void showSprite(const QString& name, int frame, QPointF place, int side, bool mirrored = false);
};

/// Whatever a function draws, in the scene's own units and over all of it.
class DrawnLayer : public QGraphicsItem {
public:
    explicit DrawnLayer(std::function<void(QPainter&)> draw) : m_draw(std::move(draw)) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::function<void(QPainter&)> m_draw;
};

/// Cached, and crisp at that side.
QPixmap spritePixmap(const QString& name, int frame, int side, bool mirrored = false);

} // namespace lc
