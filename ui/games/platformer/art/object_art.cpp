#include "ui/games/platformer/art/object_art.h"

#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules/rules.h"
#include "core/level/free_objects.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/platformer/art/hero_art.h"
#include "ui/games/platformer/art/platform_art.h"

#include <QBitArray>
#include <QPainter>
#include <QtMath>

namespace lc::platformer {
namespace {

Viewport sightOf(const BoardSpace& space, qreal seconds = 0) {
    return {space.rectOf(space.cells), space.side, seconds, {}};
}

/// In the order of the level, so that what overlaps does not flicker.
QList<int> indexesIn(const BoxTree& tree, const Box& area) {
    QList<int> indexes;
    tree.forEachIn(area, [&indexes](int index) { indexes.append(index); });
    std::ranges::sort(indexes);
    return indexes;
}

std::optional<QPointF> flagFootOf(const CompiledLevel& compiled) {
    const std::optional<Box>& area = compiled.goal().area;
    if (!area)
        return std::nullopt;
    const Box probe = Box::at(area->centre().x(), area->top, 1, 1);
    const int reach = area->height() + unitsPerTile;
    const int room = compiled.isBlocked(probe) ? reach : compiled.roomDown(probe, reach);
    return room < reach ? std::optional(inTiles(QPoint(probe.left, probe.bottom + room))) : std::nullopt;
}

/// The corners of the goal's area, and when it is open, motes that rise in it.
void paintGoalArea(QPainter& painter, const Viewport& sight, const QRect& box, bool isOpen) {
    const int dot = dotAt(sight.side);
    const QRect seen = box & sight.area;
    painter.fillRect(seen, isOpen ? withAlpha(arcade::white, 0.2) : withAlpha(arcade::ink, 0.12));
    const int arm = std::min({4 * dot, box.width() / 2, box.height() / 2});
    const QColor colour = isOpen ? arcade::white : withAlpha(arcade::pale, 0.8);
    for (const bool isRight : {false, true}) {
        for (const bool isLow : {false, true}) {
            for (const QSize size : {QSize(arm, dot), QSize(dot, arm)}) {
                painter.fillRect(QRect(QPoint(isRight ? box.right() + 1 - size.width() : box.left(),
                                              isLow ? box.bottom() + 1 - size.height() : box.top()),
                                       size),
                                 colour);
            }
        }
    }
    for (int mote = 0; isOpen && !isMotionReduced() && mote < 10; ++mote) {
        const qreal rise = std::fmod(sight.seconds * (0.3 + mote % 3 * 0.1) + mote * 0.37, 1);
        painter.fillRect(box.left() + (box.width() - dot) * (mote * 7 % 10) / 9,
                         box.bottom() - qRound(rise * box.height()), dot, dot,
                         withAlpha(mote % 2 == 0 ? arcade::gold : arcade::white, 2 - 2 * rise));
    }
}

} // namespace

Box boxOf(const Viewport& sight, int margin) {
    const auto units = [&sight](int pixel, int more) {
        return (qFloor(1.0 * pixel / sight.side) + more) * unitsPerTile;
    };
    return {units(sight.area.left(), -margin), units(sight.area.top(), -margin), units(sight.area.right(), margin + 1),
            units(sight.area.bottom(), margin + 1)};
}

QString collectibleSprite(Collectible::Kind kind) {
    static const QStringList names{"coin", "platformer-protein", "platformer-dumbbell", "platformer-badge"};
    return names.at(kind);
}

ObjectArt::ObjectArt(const Level& level)
    : m_compiled(CompiledLevel::of(level)), m_backdrop(looksOf(level), level.grid.height()),
      m_flagFoot(flagFootOf(*m_compiled)) {
    for (const Platform& platform : m_compiled->movingPlatforms()) {
        QList<QPointF>& track = m_tracks.emplace_back();
        for (const QPoint offset : platform.motion.track())
            track.append(inTiles(platform.box.centre() + offset));
    }
    if (const FreeObjects* objects = game().schema->objects(); objects != nullptr) {
        for (const FreeObject& object : objects->list(level)) {
            if (object.kind == "start")
                m_freeStart = object.box;
        }
    }
}

void ObjectArt::paintBackdrop(QPainter& painter, const BoardSpace& space) {
    m_backdrop.paint(painter, sightOf(space));
}

void ObjectArt::paintHero(QPainter& painter, const Viewport& sight, const QRectF& box) {
    const QSize size(sight.side, sight.side * 3 / 2);
    if (m_hero.size() != size)
        m_hero = scaledCrisply(heroImage({}, Pose::Standing), size);
    painter.drawImage(sight.pixelOf({box.center().x(), box.bottom()}) - QPoint(size.width() / 2, size.height()),
                      m_hero);
}

void ObjectArt::paintTallTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int frame) {
    const Viewport sight = sightOf(space);
    const QRect cells = space.cells.adjusted(-1, 0, 1, 1) & grid.rect();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile tile = grid.at({x, y});
            if (tile == Start)
                paintHero(painter, sight, QRectF(x, y, inTiles(playerWidth), 1));
            else if (tile == Monster)
                m_sprites.stand(painter, "platformer-monster-walking", frame, sight.pixelOf({x + 0.6, y + 1.0}),
                                space.side);
        }
    }
}

void ObjectArt::paintObjects(QPainter& painter, const BoardSpace& space, int tick) {
    const Viewport sight = sightOf(space, 1.0 * tick / ticksPerSecond);
    paintGoal(painter, sight, true);
    paintPlatforms(painter, sight, {tick, tick});
    paintCollectibles(painter, sight, nullptr);
    if (m_freeStart)
        paintHero(painter, sight, *m_freeStart);
}

std::optional<QPoint> ObjectArt::focus(const Grid& grid) const {
    if (const std::optional<Box>& start = m_compiled->start())
        return start->centreCell();
    return QPoint(0, grid.height());
}

void ObjectArt::paintPlatforms(QPainter& painter, const Viewport& sight, FrameTime moment) {
    const Box nearby = boxOf(sight, 1);
    const QList<int> moving = indexesIn(m_compiled->movingPlatformTree(), nearby);
    for (const int index : moving)
        paintTrack(painter, sight, m_tracks.at(index));
    for (const int index : indexesIn(m_compiled->platformTree(), nearby)) {
        const Platform& platform = m_compiled->platforms().at(index);
        const QRect box = sight.pixelsOf(inTiles(platform.box));
        if (platform.isGround)
            paintGround(painter, sight, box, m_sprites);
        else
            paintSlab(painter, sight, box, static_cast<QRgb>(platform.colour));
    }
    for (const int index : moving) {
        const Platform& platform = m_compiled->movingPlatforms().at(index);
        const Box before = platform.boxAt(moment.from);
        const Box after = platform.boxAt(moment.to);
        // The size is rounded apart from the place, or it would change from frame to frame.
        const QRect box(sight.pixelOf(moment.between({before.left, before.top}, {after.left, after.top})),
                        (inTiles(after).size() * sight.side).toSize());
        if (after.overlaps(nearby))
            paintMovingSlab(painter, sight, box, static_cast<QRgb>(platform.colour));
    }
}

void ObjectArt::paintGoal(QPainter& painter, const Viewport& sight, bool isOpen) {
    const std::optional<Box>& area = m_compiled->goal().area;
    if (!area || !area->overlaps(boxOf(sight, 4)))
        return;
    paintGoalArea(painter, sight, sight.pixelsOf(inTiles(*area)), isOpen);
    const QString name = QString(m_flagFoot ? "platformer-flag-" : "platformer-portal-") + (isOpen ? "open" : "shut");
    const QPointF foot = m_flagFoot ? *m_flagFoot + QPointF(0.5, 0) : inTiles(area->centre()) + QPointF(0, 1.25);
    m_sprites.stand(painter, name, sight.frameAt(isOpen ? 10 : 2), sight.pixelOf(foot), sight.side);
}

void ObjectArt::paintCollectibles(QPainter& painter, const Viewport& sight, const QBitArray* collected) {
    const bool bobs = collected != nullptr && !isMotionReduced();
    for (const int index : indexesIn(m_compiled->collectibleTree(), boxOf(sight, 1))) {
        const Collectible& thing = m_compiled->collectibles().at(index);
        if (collected != nullptr ? collected->testBit(index) : thing.kind == Collectible::Coin)
            continue;
        const QPointF centre = inTiles(thing.box.centre());
        const qreal bob = bobs ? 0.07 * std::sin(sight.seconds * 4 + centre.x() * 0.9) : 0;
        const QPoint foot = sight.pixelOf(centre + QPointF(0, 0.5 + bob));
        // A coin shows its face between two spins, since it is hard to see edge on.
        const int turn = (sight.frameAt(10) + qFloor(std::abs(centre.x()))) % 9;
        m_sprites.stand(painter, collectibleSprite(thing.kind), turn < frameCount("coin") ? turn : 0, foot, sight.side);
        const int glint = (sight.frameAt(10) + index * 7) % (thing.kind == Collectible::Badge ? 8 : 24);
        if (bobs && thing.kind != Collectible::Coin && glint < frameCount("sparkle"))
            m_sprites.stand(painter, "sparkle", glint, foot + sight.pixelOf({0.3, -0.45}), sight.side * 3 / 4);
    }
}

void ObjectArt::paintFlows(QPainter& painter, const Viewport& sight, FrameTime moment) {
    const Box nearby = boxOf(sight, 1);
    for (const int index : indexesIn(m_compiled->flowTree(), nearby)) {
        const MovingLava& flow = m_compiled->flows().at(index);
        const Box after = flow.boxAt(moment.to);
        if (!after.overlaps(nearby))
            continue;
        const bool beginsAgain = flow.tile == LavaDrip && flow.boxAt(moment.from).top > after.top;
        const Box before = beginsAgain ? after : flow.boxAt(moment.from);
        const QPoint corner = sight.pixelOf(moment.between({before.left, before.top}, {after.left, after.top}));
        m_sprites.paint(painter, "platformer-" + game().schema->tiles().at(flow.tile).id, sight.frameAt(10),
                        {corner, QSize(sight.side, sight.side)});
    }
}

} // namespace lc::platformer
