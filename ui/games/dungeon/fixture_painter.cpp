#include "ui/games/dungeon/fixture_painter.h"

#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/piece_sprites.h"
#include "ui/games/dungeon/sprite_drawing.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>

namespace lc::dungeon {
namespace {

// In turns of the clock.
constexpr qreal blockTime = 2;
constexpr qreal doorTime = 4;
constexpr qreal trapFrameTime = 1.5;

} // namespace

void FixturePainter::show(const Events& events, qreal time) {
    if (isMotionReduced())
        return;
    if (events.switched || events.has(StalkerEvent::Switched))
        m_motion.switchedAt = time;
    if (events.unlocked != Empty) {
        m_motion.door = m_run.board().thingAt(m_run.cell());
        m_motion.openedAt = time;
    }
    QList<int> traps = events.trapped ? QList{m_run.cell()} : QList<int>();
    for (const StalkerEvent& event : events.stalkers) {
        if (event.kind == StalkerEvent::Trapped)
            traps.append(event.to);
    }
    if (!traps.isEmpty()) {
        m_motion.traps = traps;
        m_motion.sprungAt = time;
    }
}

void FixturePainter::paint(QPainter& painter, const Camera& camera, qreal time, int flameFrame) const {
    if (m_run.board().rulesVersion() == 1)
        return;
    const QRect cells = camera.visibleCells();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (m_known.tileAt(QPoint(x, y)) == Unseen)
                continue;
            paintFixture(painter, camera, {x, y}, time, flameFrame);
            if (time - m_motion.openedAt < doorTime)
                paintOpeningDoor(painter, camera, {x, y}, time);
        }
    }
}

void FixturePainter::paintFixture(QPainter& painter, const Camera& camera, QPoint cell, qreal time,
                                  int flameFrame) const {
    QString name = fixtureSpriteAt(m_run, m_known, cell);
    const bool isLit = KnownMap::reaches(m_run.place() - cell);
    int frame = isLit ? flameFrame : 0;
    if (isBlock(m_known.tileAt(cell)) && time - m_motion.switchedAt < blockTime) {
        name = "dungeon-block-moving";
    } else if (m_motion.traps.contains(m_run.board().cellOf(cell))) {
        const int sprung = static_cast<int>(std::max(0.0, time - m_motion.sprungAt) / trapFrameTime);
        if (const QString springing = "dungeon-trap-springing"; sprung < frameCount(springing)) {
            name = springing;
            frame = sprung;
        }
    }
    if (name.isEmpty())
        return;
    drawTinted(painter, camera.pixelOf(cell).toPoint(), spritePixmap(name, frame, camera.side()),
               isLit ? QColor(Qt::transparent) : unlitTint());
}

void FixturePainter::paintOpeningDoor(QPainter& painter, const Camera& camera, QPoint cell, qreal time) const {
    const Board& board = m_run.board();
    if (board.thingAt(board.cellOf(cell)) != m_motion.door)
        return;
    // It slides up into its frame.
    const int side = camera.side();
    const int raised = qRound(side * std::max(0.0, time - m_motion.openedAt) / doorTime);
    if (raised < side) {
        painter.drawPixmap(camera.pixelOf(cell).toPoint(),
                           spritePixmap(spriteOfEntity(board.at(board.cellOf(cell)), 0), 0, side),
                           QRect(0, raised, side, side - raised));
    }
}

} // namespace lc::dungeon
