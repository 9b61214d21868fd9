#include "ui/games/dungeon/renderer.h"

#include "ui/art/avatars.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/piece_sprites.h"
#include "ui/games/dungeon/sprite_drawing.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace lc::dungeon {
namespace {

// In turns of the clock.
constexpr qreal fadeTime = 5;
constexpr qreal wakeTime = 3;
constexpr qreal longestEffect = 20;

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
    paintLoot(painter, camera, time);
    m_effects.paint(painter, camera, time / turnsPerSecond);
    paintFloatingTexts(painter, camera, time);
}

QPointF Renderer::stalkerOffset(QPoint cell, qreal time) const {
    const Board& board = m_run.board();
    const qreal age = time - m_turnAt;
    for (const StalkerEvent& event : m_stalkerEvents) {
        const QPointF way(QPoint(board.pointOf(event.to) - board.pointOf(event.from)));
        if (event.kind == StalkerEvent::Stepped && event.to == board.cellOf(cell) && !isMotionReduced())
            return way * (std::clamp(age / glideTime, 0.0, 1.0) - 1);
        if (event.kind == StalkerEvent::Woke && event.to == board.cellOf(cell))
            return {0, -0.3 * pulse(age, wakeTime)};
        if (event.kind == StalkerEvent::Struck && event.from == board.cellOf(cell))
            return way * 0.3 * pulse(age - counterAttackDelay, lungeTime);
    }
    return {};
}

void Renderer::paintEntity(QPainter& painter, const Camera& camera, QPoint cell, qreal time, int flameFrame) const {
    const Tile tile = m_known.tileAt(cell);
    const QPoint toHero = m_run.place() - cell;
    const bool isLit = KnownMap::reaches(toHero);
    const qreal sinceBlow = cell == m_blowCell ? time - m_blowAt : longestEffect;
    const int frame = isLit ? flameFrame / 2 + cell.x() + cell.y() : 0;
    const QPointF standing = cell + (tile == Stalker ? stalkerOffset(cell, time) : QPointF());
    QPointF place = standing + QPointF(toHero) * 0.3 * pulse(sinceBlow - counterAttackDelay, lungeTime);
    if (isItem(tile) && !isMotionReduced())
        place.ry() -= frame % 2 / 16.0;
    const QRect box = boxOf(camera, tile, place);
    const QString name = tile == Boss ? "dungeon-dragon" : thingSpriteAt(m_run, m_known, cell);
    const QColor tint = !isLit                                ? unlitTint()
                        : sinceBlow < 1 && !isMotionReduced() ? withAlpha(art_colours::white, 0.8)
                                                              : QColor(Qt::transparent);
    drawTinted(painter, box.topLeft(), spritePixmap(name, frame, box.width()), tint);
    if (!isEnemy(tile))
        return;
    const qreal share = 1.0 * m_run.entityAt(m_run.board().cellOf(cell)).left / statsOf(tile).health;
    if (isLit || share < 1)
        paintHealthBar(painter, boxOf(camera, tile, standing), camera.side(), share, art_colours::red);
}

QPixmap Renderer::avatarPicture(const HeroPosition& position, qreal time, int side) const {
    const Direction facing = position.facing();
    const QString pose = facing == Direction::Up ? "up" : facing == Direction::Down ? "down" : "right";
    const int frame = time - position.movedAt() < 2 * glideTime ? static_cast<int>(time / 1.5) % 2 : 0;
    return spritePixmap(avatarSprite(m_avatar, pose), frame, side, facing == Direction::Left);
}

void Renderer::paintAvatar(QPainter& painter, const Camera& camera, const HeroPosition& position, qreal time) const {
    const bool isJustHit = &position == &m_hero && pulse(time - m_hurtAt, 1.5) > 0;
    drawTinted(painter, camera.pixelOf(position.lungeAt(time)).toPoint(), avatarPicture(position, time, camera.side()),
               withAlpha(art_colours::red, isJustHit ? 0.7 : 0));
}

void Renderer::paintHero(QPainter& painter, const Camera& camera, qreal time) const {
    const int side = camera.side();
    if (m_run.outcome() == Outcome::Died && time - m_hurtAt > counterAttackDelay) {
        painter.drawPixmap(camera.pixelOf(QPoint(m_run.place())).toPoint(), spritePixmap("dungeon-grave", 0, side));
        return;
    }
    if (const qreal glow = pulse(time - m_strongerAt, floatingTextTime); glow > 0) {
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

void Renderer::paintLoot(QPainter& painter, const Camera& camera, qreal time) const {
    const qreal progress = (time - m_lootAt) / floatingTextTime;
    if (progress < 0 || progress >= 1)
        return;
    const qreal risen = isMotionReduced() ? 0.4 : 0.5 * progress * (2 - progress);
    painter.setOpacity(std::min(1.0, 4 - 4 * progress));
    painter.drawPixmap(camera.pixelOf(m_lootCell - QPointF(0, risen)).toPoint(),
                       spritePixmap(m_loot, 0, camera.side()));
    painter.setOpacity(1);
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
