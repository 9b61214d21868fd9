#pragma once

#include "ui/games/dungeon/fixture_painter.h"
#include "ui/games/dungeon/hero_position.h"
#include "ui/play/scene/effects.h"

#include <QColor>

namespace lc::dungeon {

// In turns of the clock.
/// From the hero's strike to the enemy's.
constexpr qreal counterAttackDelay = 1.4;
constexpr qreal floatingTextTime = 11;

/// Everything that stands on the map or flies over it: hero, ghost, enemies, items, numbers and sparks.
class Renderer {
public:
    Renderer(const Run& run, const KnownMap& known, QString avatar)
        : m_run(run), m_known(known), m_avatar(std::move(avatar)), m_fixtures(run, known) {}

    /// With the hero where the run stands, and no effects.
    void reset(Direction facing);
    /// After the run has taken that step.
    void show(Direction way, const Events& events, qreal time);
    HeroPosition& hero() { return m_hero; }
    const HeroPosition& hero() const { return m_hero; }
    QPixmap avatarPicture(const HeroPosition& position, qreal time, int side) const;
    std::optional<HeroPosition>& ghost() { return m_ghost; }
    /// Whether anything moves but flames and breathing.
    bool isBusy(qreal time) const;
    /// In cells.
    QPointF shake(qreal time) const;

    /// What lies under the marks of a path.
    void paintFixtures(QPainter& painter, const Camera& camera, qreal time, int flameFrame) const {
        m_fixtures.paint(painter, camera, time, flameFrame);
    }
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
    void addBurst(Effects::Kind kind, QPoint cell, qreal time);
    void showFind(QPoint entered, const Events& events, qreal time);
    void showMechanisms(QPoint entered, const Events& events, qreal time);
    void showStalkers(const Events& events, qreal time);
    /// How far from its cell a stalker is drawn, as it glides, starts up or strikes.
    QPointF stalkerOffset(QPoint cell, qreal time) const;
    void paintLoot(QPainter& painter, const Camera& camera, qreal time) const;
    void paintEntity(QPainter& painter, const Camera& camera, QPoint cell, qreal time, int flameFrame) const;
    void paintAvatar(QPainter& painter, const Camera& camera, const HeroPosition& position, qreal time) const;
    void paintHero(QPainter& painter, const Camera& camera, qreal time) const;
    void paintBlow(QPainter& painter, const Camera& camera, qreal time) const;
    void paintFloatingTexts(QPainter& painter, const Camera& camera, qreal time) const;

    const Run& m_run;
    const KnownMap& m_known;
    QString m_avatar;
    FixturePainter m_fixtures;
    HeroPosition m_hero;
    std::optional<HeroPosition> m_ghost;
    Effects m_effects;
    QList<FloatingText> m_floatingTexts;
    /// The latest exchange.
    Events m_blow;
    QPoint m_blowCell;
    qreal m_blowAt = -100;
    qreal m_hurtAt = -100;
    /// A new level, or a shrine's gift.
    qreal m_strongerAt = -100;
    /// What the stalkers did in the latest turn.
    std::vector<StalkerEvent> m_stalkerEvents;
    qreal m_turnAt = -100;
    /// What came out of the latest chest.
    QString m_loot;
    QPoint m_lootCell;
    qreal m_lootAt = -100;
};

} // namespace lc::dungeon
