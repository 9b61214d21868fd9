#include "ui/games/platformer/art/object_art.h"

#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/level/free_objects.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/platformer/art/hero_art.h"
#include "ui/games/platformer/art/platform_art.h"
#include "ui/games/platformer/sprites/goal_flag.h"

#include <QPainter>
#include <QtMath>

namespace lc::platformer {
namespace {

Viewport viewportOf(const BoardSpace& space, qreal seconds = 0) {
    return {space.rectOf(space.cells), space.side, seconds, {}};
}

/// In the order of the level, so that what overlaps does not flicker.
QList<int> indexesIn(const BoxTree& tree, const Box& area) {
    QList<int> indexes;
    tree.forEachIn(area, [&indexes](int index) { indexes.append(index); });
    std::ranges::sort(indexes);
    return indexes;
}

/// The corners of the goal's area, and when it is open, sparks that rise in it.
void paintGoalArea(QPainter& painter, const Viewport& viewport, const QRect& box, bool isOpen) {
    const int dot = dotAt(viewport.side);
    const QRect seen = box & viewport.area;
    painter.fillRect(seen, isOpen ? withAlpha(art_colours::white, 0.2) : withAlpha(art_colours::ink, 0.12));
    const int arm = std::min({4 * dot, box.width() / 2, box.height() / 2});
    const QColor colour = isOpen ? art_colours::white : withAlpha(art_colours::pale, 0.8);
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
    for (int spark = 0; isOpen && !isMotionReduced() && spark < 10; ++spark) {
        const qreal rise = std::fmod(viewport.seconds * (0.3 + spark % 3 * 0.1) + spark * 0.37, 1);
        painter.fillRect(box.left() + (box.width() - dot) * (spark * 7 % 10) / 9,
                         box.bottom() - qRound(rise * box.height()), dot, dot,
                         withAlpha(spark % 2 == 0 ? art_colours::gold : art_colours::white, 2 - 2 * rise));
    }
}

} // namespace

Box boxOf(const Viewport& viewport, int margin) {
    const auto units = [&viewport](int pixel, int more) {
        return (qFloor(1.0 * pixel / viewport.side) + more) * unitsPerTile;
    };
    return {units(viewport.area.left(), -margin), units(viewport.area.top(), -margin),
            units(viewport.area.right(), margin + 1), units(viewport.area.bottom(), margin + 1)};
}

QRect cellsOf(const Viewport& viewport, int margin) {
    const Box seen = boxOf(viewport, margin);
    return {QPoint(cellOf(seen.left), cellOf(seen.top)), QPoint(cellOf(seen.right - 1), cellOf(seen.bottom - 1))};
}

QString collectibleSprite(Collectible::Kind kind) {
    static const QStringList names{"coin", "platformer-protein", "platformer-dumbbell", "platformer-badge"};
    return names.at(kind);
}

ObjectArt::ObjectArt(const Level& level) : ObjectArt(level, appearanceOf(level)) {}

ObjectArt::ObjectArt(const Level& level, const Appearance& appearance)
    : m_compiled(compiledOf(level)), m_backdrop(appearance, level.grid.height()), m_signs(appearance.signs),
      m_pieceFrames(std::make_shared<PieceFrames>(m_compiled)), m_flagFoot(flagFootOf(*m_compiled)) {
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

void ObjectArt::prepare(BoardPainter& tiles) {
    for (const auto& row : tileTable) {
        if (row.since > 1)
            tiles.setFrameChooser(row.tile, std::bind_front(&PieceFrames::frameOf, m_pieceFrames));
        if (row.behaviour.role == Role::Carries || row.behaviour.role == Role::Slips ||
            row.behaviour.role == Role::Throws)
            tiles.setCovering(row.tile);
    }
}

QString ObjectArt::projectileOf(Tile tile) const {
    return behaviourOf(tile).role == Role::Fires ? "platformer-shot" : QString();
}

void ObjectArt::paintBackdrop(QPainter& painter, const BoardSpace& space) {
    m_backdrop.paint(painter, viewportOf(space));
}

void ObjectArt::paintHero(QPainter& painter, const Viewport& viewport, const QRectF& box) {
    const QSize size(viewport.side, viewport.side * 3 / 2);
    if (m_hero.size() != size)
        m_hero = scaledCrisply(heroImage({}, Pose::Standing), size);
    painter.drawImage(viewport.pixelOf({box.center().x(), box.bottom()}) - QPoint(size.width() / 2, size.height()),
                      m_hero);
}

void ObjectArt::paintTallTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int frame) {
    const Viewport viewport = viewportOf(space);
    const QRect cells = space.cells.adjusted(-1, 0, 1, 1) & grid.rect();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile tile = grid.at({x, y});
            if (tile == Start)
                paintHero(painter, viewport, QRectF(x, y, inTiles(playerWidth), 1));
            else if (tile == Monster)
                m_sprites.paintStanding(painter, "platformer-monster-walking", frame,
                                        viewport.pixelOf({x + 0.6, y + 1.0}), space.side);
            else if (tile == Portal)
                paintPairNumber(painter, space.side, grid, {x, y});
        }
    }
}

void ObjectArt::paintObjects(QPainter& painter, const BoardSpace& space, int tick) {
    const Viewport viewport = viewportOf(space, 1.0 * tick / ticksPerSecond);
    paintSigns(painter, viewport);
    paintGoal(painter, viewport, true);
    paintPlatforms(painter, viewport, {tick, tick});
    paintCollectibles(painter, viewport, nullptr);
    if (m_freeStart)
        paintHero(painter, viewport, *m_freeStart);
}

std::optional<QPoint> ObjectArt::focus(const Grid& grid) const {
    if (const std::optional<Box>& start = m_compiled->start())
        return start->centreCell();
    return QPoint(0, grid.height());
}

void ObjectArt::paintPlatforms(QPainter& painter, const Viewport& viewport, FrameTime time) {
    const Box nearby = boxOf(viewport, 1);
    const QList<int> moving = indexesIn(m_compiled->movingPlatformTree(), nearby);
    for (const int index : moving)
        paintTrack(painter, viewport, m_tracks.at(index));
    for (const int index : indexesIn(m_compiled->platformTree(), nearby)) {
        const Platform& platform = m_compiled->platforms().at(index);
        const QRect box = viewport.pixelsOf(inTiles(platform.box));
        if (platform.isGround)
            paintGround(painter, viewport, box, m_sprites);
        else
            paintSlab(painter, viewport, box, static_cast<QRgb>(platform.colour));
    }
    for (const int index : moving) {
        const Platform& platform = m_compiled->movingPlatforms().at(index);
        const Box before = platform.boxAt(time.from);
        const Box after = platform.boxAt(time.to);
        // The size is rounded apart from the place, or it would change from frame to frame.
        const QRect box(viewport.pixelOf(time.between({before.left, before.top}, {after.left, after.top})),
                        (inTiles(after).size() * viewport.side).toSize());
        if (after.overlaps(nearby))
            paintMovingSlab(painter, viewport, box, static_cast<QRgb>(platform.colour));
    }
}

void ObjectArt::paintSigns(QPainter& painter, const Viewport& viewport) {
    for (const Sign& sign : std::as_const(m_signs)) {
        const QRect box(viewport.pixelOf(sign.box.topLeft()), QSize(viewport.side, viewport.side));
        if (box.intersects(viewport.area))
            m_sprites.paint(painter, "platformer-sign", 0, box);
    }
}

void ObjectArt::paintPairNumber(QPainter& painter, int side, const Grid& grid, QPoint portal) {
    const int pair = side < dotsPerTile ? 0 : m_pieceFrames->pairOf(grid, portal);
    if (pair == 0)
        return;
    const QString figures = QString::number(pair);
    const QSize glyph = sprite("digits").size();
    const int width = static_cast<int>(figures.size()) * (glyph.width() + 1) + 1;
    const int scale = std::min(std::max(1, side / 20), side / width);
    if (scale == 0)
        return;
    QRect tag({}, QSize(width, glyph.height() + 2) * scale);
    tag.moveBottomRight((portal + QPoint(1, 1)) * side - QPoint(1, 1));
    painter.fillRect(tag, art_colours::ink);
    for (int place = 0; place < figures.size(); ++place) {
        m_sprites.paint(painter, "digits", figures[place].digitValue(),
                        {tag.topLeft() + QPoint(1 + place * (glyph.width() + 1), 1) * scale, glyph * scale});
    }
}

void ObjectArt::paintGoal(QPainter& painter, const Viewport& viewport, bool isOpen) {
    const std::optional<Box>& area = m_compiled->goal().area;
    if (!area || !area->overlaps(boxOf(viewport, 4)))
        return;
    paintGoalArea(painter, viewport, viewport.pixelsOf(inTiles(*area)), isOpen);
    const QString name = QString(m_flagFoot ? "platformer-flag-" : "platformer-gateway-") + (isOpen ? "open" : "shut");
    const QPointF foot =
        m_flagFoot ? inTiles(*m_flagFoot) + QPointF(0.5, 0) : inTiles(area->centre()) + QPointF(0, 1.25);
    m_sprites.paintStanding(painter, name, viewport.frameAt(isOpen ? 10 : 2), viewport.pixelOf(foot), viewport.side);
}

void ObjectArt::paintCollectibles(QPainter& painter, const Viewport& viewport, const BitSet* collected) {
    const bool bobs = collected != nullptr && !isMotionReduced();
    for (const int index : indexesIn(m_compiled->collectibleTree(), boxOf(viewport, 1))) {
        const Collectible& thing = m_compiled->collectibles().at(index);
        if (collected != nullptr ? collected->test(index) : thing.kind == Collectible::Coin)
            continue;
        const QPointF centre = inTiles(thing.box.centre());
        const qreal bob = bobs ? 0.07 * std::sin(viewport.seconds * 4 + centre.x() * 0.9) : 0;
        const QPoint foot = viewport.pixelOf(centre + QPointF(0, 0.5 + bob));
        // A coin shows its face between two spins, since it is hard to see edge on.
        const int turn = (viewport.frameAt(10) + qFloor(std::abs(centre.x()))) % 9;
        m_sprites.paintStanding(painter, collectibleSprite(thing.kind), turn < frameCount("coin") ? turn : 0, foot,
                                viewport.side);
        const int glint = (viewport.frameAt(10) + index * 7) % (thing.kind == Collectible::Badge ? 8 : 24);
        if (bobs && thing.kind != Collectible::Coin && glint < frameCount("sparkle"))
            m_sprites.paintStanding(painter, "sparkle", glint, foot + viewport.pixelOf({0.3, -0.45}),
                                    viewport.side * 3 / 4);
    }
}

void ObjectArt::paintMovingLava(QPainter& painter, const Viewport& viewport, FrameTime time) {
    const Box nearby = boxOf(viewport, 1);
    for (const int index : indexesIn(m_compiled->movingLavaTree(), nearby)) {
        const MovingLava& lava = m_compiled->movingLava().at(index);
        const Box after = lava.boxAt(time.to);
        if (!after.overlaps(nearby))
            continue;
        const bool beginsAgain = lava.tile == LavaDrip && lava.boxAt(time.from).top > after.top;
        const Box before = beginsAgain ? after : lava.boxAt(time.from);
        const QPoint corner = viewport.pixelOf(time.between({before.left, before.top}, {after.left, after.top}));
        m_sprites.paint(painter, "platformer-" + game().schema->tiles().at(lava.tile).id, viewport.frameAt(10),
                        {corner, QSize(viewport.side, viewport.side)});
    }
}

} // namespace lc::platformer
