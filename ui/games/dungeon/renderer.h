#pragma once

#include "core/games/dungeon/rules/known_map.h"
#include "ui/play/scene/effects.h"

#include <QColor>

namespace lc::dungeon {

/// Where the hero or a ghost is drawn. Times are in turns of the scene's clock.
class HeroPosition {
public:
    void stand(QPoint cell, Direction facing = Direction::Down);
    void follow(Direction way, QPoint cell, qreal time);

    QPoint cell() const { return m_cell; }
    Direction facing() const { return m_facing; }
    /// Of its corner, in cells. It glides after a step.
    QPointF placeAt(qreal time) const;
    /// The same, thrown forward by a strike or a bump.
    QPointF lungeAt(qreal time) const;
    qreal movedAt() const { return m_movedAt; }

private:
    QPointF m_from;
    QPoint m_cell;
    Direction m_facing = Direction::Down;
    bool m_lunges = false;
    qreal m_movedAt = -100;
};

QString spriteOfEntity(Tile tile, int weapons);
QString weaponSprite(int weapons);

/// Everything that stands on the map or flies over it: hero, ghost, enemies, items, numbers and sparks.
class Renderer {
public:
    Renderer(const Run& run, const KnownMap& known, QString avatar)
        : m_run(run), m_known(known), m_avatar(std::move(avatar)) {}

    /// With the hero where the run stands, and no effects.
    void reset(Direction facing);
    /// After the run has taken that step.
    void show(Direction way, const Events& events, qreal time);
    HeroPosition& hero() { return m_hero; }
    std::optional<HeroPosition>& ghost() { return m_ghost; }
    /// Whether anything moves but flames and breathing.
    bool isBusy(qreal time) const;
    /// In cells.
    QPointF shake(qreal time) const;

    void paint(QPainter& painter, const Camera& camera, qreal time, int flameFrame) const;

private:
    /// Words or figures that rise from a place.
    struct FloatingText {
        QString text;
        QColor colour;
        QPointF place;
        qreal startTime = 0;
    };

    void addFloatingText(const QString& text, const QColor& colour, QPointF place, qreal startTime);
    void paintEntity(QPainter& painter, const Camera& camera, QPoint cell, qreal time, int flameFrame) const;
    void paintAvatar(QPainter& painter, const Camera& camera, const HeroPosition& position, qreal time) const;
    void paintHero(QPainter& painter, const Camera& camera, qreal time) const;
    void paintBlow(QPainter& painter, const Camera& camera, qreal time) const;
    void paintFloatingTexts(QPainter& painter, const Camera& camera, qreal time) const;

    const Run& m_run;
    const KnownMap& m_known;
    QString m_avatar;
    HeroPosition m_hero;
    std::optional<HeroPosition> m_ghost;
    Effects m_effects;
    QList<FloatingText> m_floatingTexts;
    /// The latest exchange.
    Events m_blow;
    QPoint m_blowCell;
    qreal m_blowAt = -100;
    qreal m_levelUpAt = -100;
};

} // namespace lc::dungeon
