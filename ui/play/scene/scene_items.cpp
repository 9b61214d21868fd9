#include "ui/play/scene/scene_items.h"

#include "ui/art/sprites.h"
#include "ui/play/scene/game_scene.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleOptionGraphicsItem>

namespace lc {

TileLayer::TileLayer(const Game& game, Grid grid, QGraphicsItem* parent)
    : QGraphicsItem(parent), m_grid(std::move(grid)), m_tiles(game) {
    setFlag(ItemUsesExtendedStyleOption);
}

void TileLayer::showFrame(int side, int frame) {
    if (side != m_tiles.side())
        prepareGeometryChange();
    m_tiles.setSide(side);
    m_frame = frame;
    update();
}

QRectF TileLayer::boundingRect() const {
    return {QPointF(), QSizeF(m_grid.size() * m_tiles.side())};
}

void TileLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) {
    const int side = m_tiles.side();
    const QRect exposed = option->exposedRect.toAlignedRect();
    const QRect cells = QRect(QPoint(exposed.left() / side, exposed.top() / side),
                              QPoint(exposed.right() / side, exposed.bottom() / side)) &
                        m_grid.rect();
    if (cells.isEmpty())
        return;
    // Rows that are shrunk one by one would leave seams.
    if (qFuzzyCompare(painter->deviceTransform().m22(), 1))
        m_tiles.paint(*painter, m_grid, cells, m_frame);
    else
        painter->drawImage(cells.topLeft() * side, m_tiles.paint(m_grid, cells, m_frame));
}

void SpriteItem::showSprite(const QString& name, int frame, QPointF place, int side, bool mirrored) {
    const auto* game = qobject_cast<const GameScene*>(scene());
    const ThemeScope theme(game != nullptr ? game->theme() : nullptr);
    const QPixmap picture = spritePixmap(name, frame, side, mirrored);
    if (picture.cacheKey() != pixmap().cacheKey())
        setPixmap(picture);
    setPos((place * side).toPoint());
    show();
}

QRectF DrawnLayer::boundingRect() const {
    constexpr int beyondAnyScreen = 1 << 15;
    return {0, 0, beyondAnyScreen, beyondAnyScreen};
}

void DrawnLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    m_draw(*painter);
}

QPixmap spritePixmap(const QString& name, int frame, int side, bool mirrored) {
    const int shown = frame % std::max(1, frameCount(name));
    const QString key =
        name + '/' +
        QString::number(((qint64{ThemeScope::number()} * 65'536 + side) * 256 + shown) * 2 + int{mirrored});
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(scaledCrisply(sprite(name, shown).mirrored(mirrored, false), {side, side}));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace lc
