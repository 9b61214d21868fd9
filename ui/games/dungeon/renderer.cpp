#include "ui/games/dungeon/renderer.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/names.h"
#include "core/games/dungeon/rules_adapter.h"
#include "ui/art/avatars.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace lc::dungeon {
namespace {

// In turns of the clock.
constexpr qreal glideTime = 1.15;
constexpr qreal lungeTime = 1.8;
/// From the hero's strike to the enemy's.
constexpr qreal counterAttackDelay = 1.4;
constexpr qreal fadeTime = 5;
constexpr qreal floatingTextTime = 11;
constexpr qreal longestEffect = 20;

/// From 0 up to 1 and back, over that time.
qreal pulse(qreal age, qreal lasts) {
    return age < 0 || age > lasts || isMotionReduced() ? 0 : std::sin(age / lasts * std::numbers::pi);
}

void drawTinted(QPainter& painter, QPoint corner, QPixmap picture, const QColor& tint) {
    if (tint.alpha() > 0) {
        QPainter over(&picture);
        over.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        over.fillRect(picture.rect(), tint);
    }
    painter.drawPixmap(corner, picture);
}

/// The boss is drawn two cells wide, with its feet in its cell.
QRect boxOf(const Camera& camera, Tile tile, QPointF place) {
    const int side = camera.side() * (tile == Boss ? 2 : 1);
    return {camera.pixelOf(place - (tile == Boss ? QPointF(0.5, 1) : QPointF())).toPoint(), QSize(side, side)};
}

void paintHealthBar(QPainter& painter, const QRect& over, int side, qreal share, const QColor& colour) {
    const int grain = std::max(1, side / 16);
    const QRect bar(over.left() + 2 * grain, over.top() - 2 * grain, over.width() - 4 * grain, 3 * grain / 2 + 1);
    painter.fillRect(bar.adjusted(-grain, -grain, grain, grain), art_colours::ink);
    painter.fillRect(bar, art_colours::brick);
    painter.fillRect(QRect(bar.topLeft(), QSize(std::max(1, qRound(bar.width() * share)), bar.height())), colour);
}

} // namespace

void HeroPosition::stand(QPoint cell, Direction facing) {
    *this = {};
    m_from = m_cell = cell;
    m_facing = facing;
}

void HeroPosition::follow(Direction way, QPoint cell, qreal time) {
    m_from = placeAt(time);
    m_lunges = cell == m_cell;
    m_cell = cell;
    m_facing = way;
    m_movedAt = time;
}

QPointF HeroPosition::placeAt(qreal time) const {
    return m_from + (m_cell - m_from) * (isMotionReduced() ? 1 : std::clamp((time - m_movedAt) / glideTime, 0.0, 1.0));
}

QPointF HeroPosition::lungeAt(qreal time) const {
    return placeAt(time) + QPointF(offsetOf(m_facing)) * (m_lunges ? 0.28 * pulse(time - m_movedAt, lungeTime) : 0);
}

QString weaponSprite(int weapons) {
    return "dungeon-weapon-" + QString::number(std::min(weapons, namedWeapons - 1));
}

QString spriteOfEntity(Tile tile, int weapons) {
    return tile == Weapon ? weaponSprite(weapons + 1) : "dungeon-" + game().schema->tiles()[tile].id;
}

void Renderer::reset(Direction facing) {
    m_hero.stand(m_run.place(), facing);
    m_effects.clear();
    m_floatingTexts.clear();
    m_blowAt = m_levelUpAt = -100;
}

void Renderer::addFloatingText(const QString& text, const QColor& colour, QPointF place, qreal startTime) {
    m_floatingTexts.removeIf(
        [startTime](const FloatingText& old) { return startTime - old.startTime > 2 * floatingTextTime; });
    m_floatingTexts.append({text, colour, place, startTime});
}

void Renderer::show(Direction way, const Events& events, qreal time) {
    const QPoint hero = m_run.place();
    const QPointF ahead(offsetOf(way));
    const auto burst = [&](Effects::Kind kind, QPoint cell) {
        if (!isMotionReduced())
            m_effects.add(kind, cell, time / turnsPerSecond);
    };
    m_hero.follow(way, hero, time);
    if (events.enemy != Empty) {
        m_blow = events;
        m_blowCell = hero + offsetOf(way);
        m_blowAt = time;
        // To either side, so that the two numbers of an exchange never cover each other.
        const QPointF apart(ahead.x() == 0 ? 0.6 : 0.2 * ahead.x(), 0);
        addFloatingText(QString::number(events.dealt), art_colours::white, m_blowCell + apart, time);
        if (events.taken > 0)
            addFloatingText(QString::number(-events.taken), art_colours::red, hero - apart, time + counterAttackDelay);
    }
    if (events.killed)
        burst(events.enemy == Boss ? Effects::Confetti : Effects::Coin, m_blowCell);
    if (events.killed && events.enemy == Boss)
        burst(Effects::Explosion, m_blowCell);
    if (events.levelledUp) {
        m_levelUpAt = time;
        burst(Effects::Warp, hero);
        addFloatingText(DungeonStrings::tr("Level %1!").arg(m_run.hero().level), art_colours::gold,
                        hero - QPointF(0, 0.7), time + 2);
    }
    if (events.item == Potion)
        addFloatingText('+' + QString::number(events.healed), art_colours::green, hero, time);
    else if (events.item != Empty)
        addFloatingText(events.item == Weapon ? weaponName(m_run.hero().weapons) : game().schema->tiles()[Armour].title,
                        art_colours::teal, hero, time);
    if (events.item != Empty)
        burst(Effects::Warp, hero);
}

bool Renderer::isBusy(qreal time) const {
    return time - m_hero.movedAt() < longestEffect;
}

QPointF Renderer::shake(qreal time) const {
    const qreal age = time - m_blowAt - counterAttackDelay;
    const qreal force = m_blow.enemy == Boss ? 0.12 : std::min(0.08, m_blow.taken / 150.0);
    return QPointF(std::sin(age * 7), std::cos(age * 5)) * force * pulse(age, 2.5);
}

void Renderer::paint(QPainter& painter, const Camera& camera, qreal time, int flameFrame) const {
    const QRect cells = camera.visibleCells().adjusted(-1, -1, 1, 1);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (isThing(m_known.tileAt(QPoint(x, y))))
                paintEntity(painter, camera, {x, y}, time, flameFrame);
        }
    }
    if (m_ghost && !m_run.isOver() && KnownMap::reaches(m_ghost->cell() - m_run.place())) {
        // It does not glide in from the fog.
        const bool cameFromFog = m_known.tileAt(m_ghost->cell() - offsetOf(m_ghost->facing())) == Unseen;
        painter.setOpacity(0.4);
        paintAvatar(painter, camera, *m_ghost, cameFromFog ? time + longestEffect : time);
        painter.setOpacity(1);
    }
    paintHero(painter, camera, time);
    paintBlow(painter, camera, time);
    m_effects.paint(painter, camera, time / turnsPerSecond);
    paintFloatingTexts(painter, camera, time);
}

void Renderer::paintEntity(QPainter& painter, const Camera& camera, QPoint cell, qreal time, int flameFrame) const {
    const Tile tile = m_known.tileAt(cell);
    const QPoint toHero = m_run.place() - cell;
    const bool isLit = KnownMap::reaches(toHero);
    const qreal sinceBlow = cell == m_blowCell ? time - m_blowAt : longestEffect;
    const int frame = isLit ? flameFrame / 2 + cell.x() + cell.y() : 0;
    QPointF place = cell + QPointF(toHero) * 0.3 * pulse(sinceBlow - counterAttackDelay, lungeTime);
    if (!isEnemy(tile) && !isMotionReduced())
        place.ry() -= frame % 2 / 16.0;
    const QRect box = boxOf(camera, tile, place);
    const QString name = tile == Boss ? "dungeon-dragon" : spriteOfEntity(tile, m_run.hero().weapons);
    const QColor tint = !isLit                                ? withAlpha(art_colours::floor, 0.55)
                        : sinceBlow < 1 && !isMotionReduced() ? withAlpha(art_colours::white, 0.8)
                                                              : QColor(Qt::transparent);
    drawTinted(painter, box.topLeft(), spritePixmap(name, frame % frameCount(name), box.width()), tint);
    if (!isEnemy(tile))
        return;
    const qreal share = 1.0 * m_run.entityAt(m_run.board().cellOf(cell)).left / statsOf(tile).health;
    if (isLit || share < 1)
        paintHealthBar(painter, boxOf(camera, tile, cell), camera.side(), share, art_colours::red);
}

void Renderer::paintAvatar(QPainter& painter, const Camera& camera, const HeroPosition& position, qreal time) const {
    const Direction facing = position.facing();
    const QString pose = facing == Direction::Up ? "up" : facing == Direction::Down ? "down" : "right";
    const int frame = time - position.movedAt() < 2 * glideTime ? static_cast<int>(time / 1.5) % 2 : 0;
    const qreal sinceCounterAttack = time - m_blowAt - counterAttackDelay;
    const bool isJustHit = &position == &m_hero && m_blow.taken > 0 && sinceCounterAttack >= 0 &&
                           sinceCounterAttack < 1.5 && !isMotionReduced();
    drawTinted(painter, camera.pixelOf(position.lungeAt(time)).toPoint(),
               spritePixmap(avatarSprite(m_avatar, pose), frame, camera.side(), facing == Direction::Left),
               withAlpha(art_colours::red, isJustHit ? 0.7 : 0));
}

void Renderer::paintHero(QPainter& painter, const Camera& camera, qreal time) const {
    const int side = camera.side();
    if (m_run.outcome() == Outcome::Died && time - m_blowAt > 2 * counterAttackDelay) {
        painter.drawPixmap(camera.pixelOf(QPoint(m_run.place())).toPoint(), spritePixmap("dungeon-grave", 0, side));
        return;
    }
    if (const qreal glow = pulse(time - m_levelUpAt, floatingTextTime); glow > 0) {
        const QPointF feet = camera.pixelOf(m_hero.placeAt(time) + QPointF(0.5, 1));
        QLinearGradient beam(feet, feet - QPointF(0, 3 * side));
        beam.setStops({{0, withAlpha(art_colours::gold, 0.75 * glow)}, {1, withAlpha(art_colours::gold, 0)}});
        for (const qreal width : {1.3 * side * glow, 0.7 * side * glow})
            painter.fillRect(QRectF(feet.x() - width / 2, feet.y() - 3 * side, width, 3 * side), beam);
    }
    const bool facesLeft = m_hero.facing() == Direction::Left;
    const QPointF hand = m_hero.lungeAt(time) + QPointF(facesLeft ? -0.42 : 0.67, 0.1);
    painter.drawPixmap(camera.pixelOf(hand).toPoint(),
                       spritePixmap(weaponSprite(m_run.hero().weapons), 0, side * 3 / 4, facesLeft));
    paintAvatar(painter, camera, m_hero, time);
}

void Renderer::paintBlow(QPainter& painter, const Camera& camera, qreal time) const {
    const qreal age = time - m_blowAt;
    if (age >= fadeTime || isMotionReduced())
        return;
    if (m_blow.killed) {
        const QRect box = boxOf(camera, m_blow.enemy, m_blowCell);
        const QString name = m_blow.enemy == Boss ? "dungeon-dragon" : spriteOfEntity(m_blow.enemy, 0);
        painter.setOpacity(1 - age / fadeTime);
        drawTinted(painter, box.topLeft(), spritePixmap(name, 0, box.width()), withAlpha(art_colours::white, 0.6));
        painter.setOpacity(1);
    }
    const auto flash = [&](const QString& name, QPoint cell, qreal since) {
        if (const int frame = qFloor(since * 1.3); frame >= 0 && frame < frameCount(name))
            painter.drawPixmap(camera.pixelOf(cell).toPoint(), spritePixmap(name, frame, camera.side()));
    };
    flash("dungeon-slash", m_blowCell, age);
    if (m_blow.enemy == Boss && m_blow.taken > 0)
        flash("dungeon-breath", m_hero.cell(), age - counterAttackDelay);
}

void Renderer::paintFloatingTexts(QPainter& painter, const Camera& camera, qreal time) const {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(std::max(camera.side() * 0.42, 14 * camera.pixelsPerPoint())));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const FloatingText& shown : m_floatingTexts) {
        const qreal progress = (time - shown.startTime) / floatingTextTime;
        if (progress < 0 || progress >= 1)
            continue;
        const qreal risen = isMotionReduced() ? 0.4 : 0.9 * progress * (2 - progress);
        QPainterPath letters;
        letters.addText({}, font, shown.text);
        letters.translate(camera.pixelOf(shown.place + QPointF(0.5, 0.1 - risen)) - letters.boundingRect().center());
        painter.setOpacity(std::min(1.0, 4 - 4 * progress));
        painter.strokePath(letters,
                           QPen(art_colours::ink, font.pixelSize() / 4.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, shown.colour);
    }
    painter.restore();
}

} // namespace lc::dungeon
