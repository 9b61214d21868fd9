#include "core/platformer/leaps.h"

#include "core/platformer/run.h"

#include <QtMath>

namespace lc::platformer {
namespace {

QList<QPointF> leap(const Course& course, const Box& start, int direction, int jumps) {
    State state = firstState(course, start);
    state.isGrounded = true;
    QList<QPointF> line{inTiles(start.centre())};
    do {
        const bool isTimeToLetGo = state.heldJump && state.fallSpeed >= 0 && state.jumpsUsed < jumps;
        step(course, state, {.left = direction<0, .right = direction> 0, .jump = !isTimeToLetGo});
        line.append(inTiles(state.player().centre()));
    } while (state.outcome == Outcome::Playing && !state.isGrounded && state.y < start.top);
    return line;
}

} // namespace

std::optional<Box> standingAt(const Course& course, QPointF place) {
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    if (!course.grid().contains(cell) || course.grid().at(cell) == Wall)
        return std::nullopt;
    Box box = Box::at(qRound(place.x() * pixelsPerTile) * unitsPerPixel - playerWidth / 2,
                      Box::ofCell(cell).bottom - playerHeight, playerWidth, playerHeight);
    if (course.isBlocked(box))
        box = box.moved(Box::ofCell(cell).centre().x() - box.centre().x(), 0);
    if (course.touchesTile(box, Wall))
        box = box.moved(0, unitsPerTile / 2);
    return course.touchesTile(box, Wall) ? std::nullopt : course.lifted(box);
}

QList<QList<QPointF>> leapsFrom(const Level& level, QPointF place) {
    const std::shared_ptr<const Course> course = Course::of(level);
    std::optional<Box> start = standingAt(*course, place);
    if (!start)
        return {};
    // Pointing just above a platform means standing on it.
    if (const int drop = course->roomDown(*start, unitsPerTile); drop < unitsPerTile)
        start = start->moved(0, drop);
    const Course solids = course->solidsOnly();
    QList<QList<QPointF>> lines;
    for (int jumps = 1; jumps <= (solids.physics() == Physics::Athletic ? athleticJumps : 1); ++jumps) {
        for (const int direction : {-1, 1})
            lines.append(leap(solids, *start, direction, jumps));
    }
    return lines;
}

QList<QPointF> trailOf(const Course& course, const Replay& replay) {
    State state = firstState(course, course.start().value_or(Box()));
    QList<QPointF> trail{inTiles(state.player().centre())};
    while (state.outcome == Outcome::Playing && state.tick < replay.lastTick()) {
        step(course, state, keysAt(replay, state.tick + 1));
        trail.append(inTiles(state.player().centre()));
    }
    return trail;
}

} // namespace lc::platformer
