#include "ui/art/platformer/course_art.h"

#include "core/level/free_objects.h"
#include "core/platformer/platformer_mode.h"
#include "core/platformer/rules.h"
#include "ui/art/motion.h"
#include "ui/art/platformer/hero_art.h"
#include "ui/art/platformer/slabs.h"
#include "ui/art/sprites.h"

#include <QBitArray>
#include <QPainter>
#include <QtMath>

namespace lc::platformer {
namespace {

Sight sightOf(const BoardSpace& space, qreal seconds = 0) {
    return {space.rectOf(space.cells), space.side, seconds, {}};
}

/// In the order of the level, so that what overlaps does not flicker.
QList<int> indexesIn(const BoxTree& tree, const Box& area) {
    QList<int> indexes;
    tree.forEachIn(area, [&indexes](int index) { indexes.append(index); });
    std::ranges::sort(indexes);
    return indexes;
}

std::optional<QPointF> flagFootOf(const Course& course) {
    const std::optional<Box>& area = course.goal().area;
    if (!area)
        return std::nullopt;
    const Box probe = Box::at(area->centre().x(), area->top, 1, 1);
    const int reach = area->height() + unitsPerTile;
    const int room = course.isBlocked(probe) ? reach : course.roomDown(probe, reach);
    return room < reach ? std::optional(inTiles(QPoint(probe.left, probe.bottom + room))) : std::nullopt;
}

/// The corners of the goal's area, and when it is open, motes that rise in it.
void paintGoalArea(QPainter& painter, const Sight& sight, const QRect& box, bool isOpen) {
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

Box boxOf(const Sight& sight, int margin) {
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

CourseArt::CourseArt(const Level& level)
    : m_course(Course::of(level)), m_backdrop(looksOf(level), level.grid.height()), m_flagFoot(flagFootOf(*m_course)) {
    for (const Platform& platform : m_course->movingPlatforms()) {
        QList<QPointF>& track = m_tracks.emplace_back();
        for (const QPoint offset : platform.motion.track())
            track.append(inTiles(platform.box.centre() + offset));
    }
    if (const FreeObjects* objects = mode().objects(); objects != nullptr) {
        for (const FreeObject& object : objects->list(level)) {
            if (object.kind == "start")
                m_freeStart = object.box;
        }
    }
}

void CourseArt::paintBackdrop(QPainter& painter, const BoardSpace& space) {
    m_backdrop.paint(painter, sightOf(space));
}

void CourseArt::paintHero(QPainter& painter, const Sight& sight, const QRectF& box) {
    const QSize size(sight.side, sight.side * 3 / 2);
    if (m_hero.size() != size)
        m_hero = scaledCrisply(heroImage({}, Pose::Standing), size);
    painter.drawImage(sight.pixelOf({box.center().x(), box.bottom()}) - QPoint(size.width() / 2, size.height()),
                      m_hero);
}

void CourseArt::paintTallTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int frame) {
    const Sight sight = sightOf(space);
    const QRect cells = space.cells.adjusted(-1, 0, 1, 1) & grid.rect();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile tile = grid.at({x, y});
            if (tile == Start)
                paintHero(painter, sight, QRectF(x, y, inTiles(playerWidth), 1));
            else if (tile == Monster)
                m_stamps.stand(painter, "platformer-monster-walking", frame, sight.pixelOf({x + 0.6, y + 1.0}),
                               space.side);
        }
    }
}

void CourseArt::paintObjects(QPainter& painter, const BoardSpace& space, int tick) {
    const Sight sight = sightOf(space, 1.0 * tick / ticksPerSecond);
    paintGoal(painter, sight, true);
    paintPlatforms(painter, sight, {tick, tick});
    paintCollectibles(painter, sight, nullptr);
    if (m_freeStart)
        paintHero(painter, sight, *m_freeStart);
}

std::optional<QPoint> CourseArt::focus(const Grid& grid) const {
    if (const std::optional<Box>& start = m_course->start())
        return start->centreCell();
    return QPoint(0, grid.height());
}

void CourseArt::paintPlatforms(QPainter& painter, const Sight& sight, Moment moment) {
    const Box nearby = boxOf(sight, 1);
    const QList<int> moving = indexesIn(m_course->movingPlatformTree(), nearby);
    for (const int index : moving)
        paintTrack(painter, sight, m_tracks.at(index));
    for (const int index : indexesIn(m_course->platformTree(), nearby)) {
        const Platform& platform = m_course->platforms().at(index);
        const QRect box = sight.pixelsOf(inTiles(platform.box));
        if (platform.isGround)
            paintGround(painter, sight, box, m_stamps);
        else
            paintSlab(painter, sight, box, static_cast<QRgb>(platform.colour));
    }
    for (const int index : moving) {
        const Platform& platform = m_course->movingPlatforms().at(index);
        const Box before = platform.boxAt(moment.from);
        const Box after = platform.boxAt(moment.to);
        // The size is rounded apart from the place, or it would change from frame to frame.
        const QRect box(sight.pixelOf(moment.between({before.left, before.top}, {after.left, after.top})),
                        (inTiles(after).size() * sight.side).toSize());
        if (after.overlaps(nearby))
            paintMovingSlab(painter, sight, box, static_cast<QRgb>(platform.colour));
    }
}

void CourseArt::paintGoal(QPainter& painter, const Sight& sight, bool isOpen) {
    const std::optional<Box>& area = m_course->goal().area;
    if (!area || !area->overlaps(boxOf(sight, 4)))
        return;
    paintGoalArea(painter, sight, sight.pixelsOf(inTiles(*area)), isOpen);
    const QString name = QString(m_flagFoot ? "platformer-flag-" : "platformer-portal-") + (isOpen ? "open" : "shut");
    const QPointF foot = m_flagFoot ? *m_flagFoot + QPointF(0.5, 0) : inTiles(area->centre()) + QPointF(0, 1.25);
    m_stamps.stand(painter, name, sight.frameAt(isOpen ? 10 : 2), sight.pixelOf(foot), sight.side);
}

void CourseArt::paintCollectibles(QPainter& painter, const Sight& sight, const QBitArray* collected) {
    const bool bobs = collected != nullptr && !isMotionReduced();
    for (const int index : indexesIn(m_course->collectibleTree(), boxOf(sight, 1))) {
        const Collectible& thing = m_course->collectibles().at(index);
        if (collected != nullptr ? collected->testBit(index) : thing.kind == Collectible::Coin)
            continue;
        const QPointF centre = inTiles(thing.box.centre());
        const qreal bob = bobs ? 0.07 * std::sin(sight.seconds * 4 + centre.x() * 0.9) : 0;
        const QPoint foot = sight.pixelOf(centre + QPointF(0, 0.5 + bob));
        // A coin shows its face between two spins, since it is hard to see edge on.
        const int turn = (sight.frameAt(10) + qFloor(std::abs(centre.x()))) % 9;
        m_stamps.stand(painter, collectibleSprite(thing.kind), turn < frameCount("coin") ? turn : 0, foot, sight.side);
        const int glint = (sight.frameAt(10) + index * 7) % (thing.kind == Collectible::Badge ? 8 : 24);
        if (bobs && thing.kind != Collectible::Coin && glint < frameCount("sparkle"))
            m_stamps.stand(painter, "sparkle", glint, foot + sight.pixelOf({0.3, -0.45}), sight.side * 3 / 4);
    }
}

void CourseArt::paintFlows(QPainter& painter, const Sight& sight, Moment moment) {
    const Box nearby = boxOf(sight, 1);
    for (const int index : indexesIn(m_course->flowTree(), nearby)) {
        const Flow& flow = m_course->flows().at(index);
        const Box after = flow.boxAt(moment.to);
        if (!after.overlaps(nearby))
            continue;
        const bool beginsAgain = flow.tile == LavaDrip && flow.boxAt(moment.from).top > after.top;
        const Box before = beginsAgain ? after : flow.boxAt(moment.from);
        const QPoint corner = sight.pixelOf(moment.between({before.left, before.top}, {after.left, after.top}));
        m_stamps.paint(painter, "platformer-" + mode().tiles().at(flow.tile).id, sight.frameAt(10),
                       {corner, QSize(sight.side, sight.side)});
    }
}

} // namespace lc::platformer
