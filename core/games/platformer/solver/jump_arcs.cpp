#include "core/games/platformer/solver/jump_arcs.h"

#include "core/games/platformer/rules_adapter.h"

#include <QtMath>

namespace lc::platformer {
namespace {

QList<QPointF> jumpArc(const CompiledLevel& compiled, const Box& start, int direction, int jumps) {
    State state = firstState(compiled, start);
    state.isGrounded = true;
    QList<QPointF> line{inTiles(start.centre())};
    do {
        const bool isTimeToLetGo = state.heldJump && state.fallSpeed >= 0 && state.jumpsUsed < jumps;
        step(compiled, state, {.left = direction<0, .right = direction> 0, .jump = !isTimeToLetGo});
        line.append(inTiles(state.player().centre()));
    } while (state.outcome == Outcome::Playing && !state.isGrounded && state.y < start.top);
    return line;
}

} // namespace

std::optional<Box> standingAt(const CompiledLevel& compiled, QPointF place) {
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    if (!compiled.grid().contains(cell) || isSolid(compiled.grid().at(cell)))
        return std::nullopt;
    Box box = Box::at(qRound(place.x() * pixelsPerTile) * unitsPerPixel - playerWidth / 2,
                      Box::ofCell(cell).bottom - playerHeight, playerWidth, playerHeight);
    if (compiled.isBlocked(box))
        box = box.moved(Box::ofCell(cell).centre().x() - box.centre().x(), 0);
    if (compiled.touchesSolidTile(box))
        box = box.moved(0, unitsPerTile / 2);
    return compiled.touchesSolidTile(box) ? std::nullopt : compiled.lifted(box);
}

QList<QList<QPointF>> jumpArcsFrom(const Level& level, QPointF place) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    std::optional<Box> start = standingAt(*compiled, place);
    if (!start)
        return {};
    // Pointing just above a platform means standing on it.
    if (const int drop = compiled->roomDown(*start, unitsPerTile); drop < unitsPerTile)
        start = start->moved(0, drop);
    const CompiledLevel solids = compiled->solidsOnly();
    QList<QList<QPointF>> lines;
    for (int jumps = 1; jumps <= (solids.physics() == Physics::Athletic ? athleticJumps : 1); ++jumps) {
        for (const int direction : {-1, 1})
            lines.append(jumpArc(solids, *start, direction, jumps));
    }
    return lines;
}

QList<QPointF> trailOf(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay) {
    const ReplayCursor<Run> cursor = cursorOf(compiled, replay);
    Run run(compiled);
    QList<QPointF> trail{inTiles(run.player().centre())};
    while (!run.isOver() && run.tick() < cursor.lastTick()) {
        run.advance(cursor.actionAt(run.tick() + 1));
        trail.append(inTiles(run.player().centre()));
    }
    return trail;
}

} // namespace lc::platformer
