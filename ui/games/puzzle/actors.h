#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/play/scene/scene_items.h"

/// What moves on a puzzle's board. Times are in ticks, with a fraction.
namespace lc::puzzle {

/// A hero who slides from cell to cell and faces where they go.
class HeroItem : public SpriteItem {
public:
    HeroItem(QString avatar, QGraphicsItem* parent) : SpriteItem(parent), m_avatar(std::move(avatar)) {}

    void stand(QPoint cell);
    void follow(const Move& move, const Events& events, QPoint cell, int tick);
    QPointF placeAt(qreal time) const;
    void showAt(qreal time, int side);

private:
    QString m_avatar;
    QPointF m_from;
    QPoint m_cell;
    QPoint m_facing{0, 1};
    bool m_bumped = false;
    int m_movedAt = -100;
};

/// The dangers in view, an item each. They are half way between two cells on the tick when the rules move them.
class DangerItems {
public:
    explicit DangerItems(QGraphicsItem* parent) : m_parent(parent) {}

    void showAt(const Run& run, qreal time, int side, const QRect& visibleCells);

private:
    QGraphicsItem* m_parent;
    QList<SpriteItem*> m_items;
    std::optional<Dangers> m_ahead;
    int m_aheadOfPhase = -1;
};

} // namespace lc::puzzle
