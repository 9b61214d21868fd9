#include "ui/games/dungeon/renderer.h"

#include "core/games/dungeon/names.h"
#include "core/games/dungeon/rules_adapter.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/piece_sprites.h"
#include "ui/games/dungeon/run_text.h"

// The part of Renderer that sets effects going when a turn has been taken.
namespace lc::dungeon {

void Renderer::reset(Direction facing) {
    m_hero.stand(m_run.place(), facing);
    m_fixtures.reset();
    m_effects.clear();
    m_floatingTexts.clear();
    m_stalkerEvents.clear();
    m_blowAt = m_hurtAt = m_strongerAt = m_lootAt = -100;
}

void Renderer::addFloatingText(const QString& text, const QColor& colour, QPointF place, qreal startTime) {
    m_floatingTexts.removeIf(
        [startTime](const FloatingText& old) { return startTime - old.startTime > 2 * floatingTextTime; });
    m_floatingTexts.append({text, colour, place, startTime});
}

void Renderer::addBurst(Effects::Kind kind, QPoint cell, qreal time) {
    if (!isMotionReduced())
        m_effects.add(kind, cell, time / turnsPerSecond);
}

void Renderer::show(Direction way, const Events& events, qreal time) {
    const QPoint hero = m_run.place();
    const QPoint entered = m_hero.cell() + offsetOf(way);
    m_hero.follow(way, hero, time);
    m_fixtures.show(events, time);
    if (events.enemy != Empty) {
        m_blow = events;
        m_blowCell = entered;
        m_blowAt = time;
        // To either side, so that the two numbers of an exchange never cover each other.
        const QPointF apart(offsetOf(way).x() == 0 ? 0.6 : 0.2 * offsetOf(way).x(), 0);
        addFloatingText(QString::number(events.dealt), art_colours::white, m_blowCell + apart, time);
        if (events.taken > 0) {
            m_hurtAt = time + counterAttackDelay;
            addFloatingText(QString::number(-events.taken), art_colours::red, hero - apart, m_hurtAt);
        }
    }
    if (events.killed)
        addBurst(events.enemy == Boss ? Effects::Confetti : Effects::Coin, m_blowCell, time);
    if (events.killed && events.enemy == Boss)
        addBurst(Effects::Explosion, m_blowCell, time);
    if (events.levelledUp) {
        m_strongerAt = time;
        addBurst(Effects::Warp, hero, time);
        addFloatingText(DungeonStrings::tr("Level %1!").arg(m_run.hero().level), art_colours::gold,
                        hero - QPointF(0, 0.7), time + 2);
    }
    showFind(entered, events, time);
    showMechanisms(entered, events, time);
    showStalkers(events, time);
}

void Renderer::showFind(QPoint entered, const Events& events, qreal time) {
    const QPoint hero = m_run.place();
    if (events.healed > 0)
        addFloatingText('+' + QString::number(events.healed), art_colours::green, hero, time);
    if (isItem(events.item)) {
        addBurst(Effects::Warp, hero, time);
        if (events.item != Potion) {
            addFloatingText(events.item == Weapon ? weaponName(m_run.hero().weapons) : titleOf(events.item),
                            art_colours::teal, hero, time);
        }
    }
    if (events.loot != Empty) {
        m_loot = spriteOfEntity(events.loot, m_run.hero().weapons - 1);
        m_lootCell = entered;
        m_lootAt = time;
        addBurst(Effects::Coin, entered, time);
    }
    if (events.used == Shrine) {
        m_hurtAt = m_strongerAt = time;
        addBurst(Effects::Power, entered, time);
        addFloatingText(QString::number(-balance::shrineCost), art_colours::red,
                        hero + QPointF(0, events.healed > 0 ? 0.5 : 0), time);
    }
}

void Renderer::showMechanisms(QPoint entered, const Events& events, qreal time) {
    if (events.unlocked != Empty || events.switched)
        addBurst(Effects::Puff, entered, time);
    if (events.trapped) {
        m_hurtAt = time + glideTime;
        addFloatingText(QString::number(-balance::trapDamage), art_colours::red, entered, m_hurtAt);
    }
    if (events.teleported) {
        addBurst(Effects::Warp, entered, time);
        addBurst(Effects::Warp, m_run.place(), time);
    }
}

void Renderer::showStalkers(const Events& events, qreal time) {
    m_stalkerEvents = events.stalkers;
    m_turnAt = time;
    int struck = 0;
    for (const StalkerEvent& event : events.stalkers) {
        const QPoint cell = m_run.board().pointOf(event.from);
        if (event.kind == StalkerEvent::Woke)
            addFloatingText("!", art_colours::gold, cell - QPointF(0, 0.3), time);
        else if (event.kind == StalkerEvent::Trapped)
            addFloatingText(QString::number(event.damage), art_colours::white, cell, time + glideTime);
        else if (event.kind == StalkerEvent::Died)
            addBurst(Effects::Coin, cell, time);
        else if (event.kind == StalkerEvent::Teleported)
            addBurst(Effects::Warp, cell, time);
        else if (event.kind == StalkerEvent::Struck)
            struck += event.damage;
    }
    if (struck > 0) {
        m_hurtAt = time + counterAttackDelay;
        addFloatingText(QString::number(-struck), art_colours::red, m_hero.cell() + QPointF(0, 0.4), m_hurtAt);
    }
}

} // namespace lc::dungeon
