#include "core/games/platformer/solver/jump_arcs.h"

#include "core/games/platformer/rules/terrain.h"

#include <QtMath>

namespace lc::platformer {
namespace {

/// Springs and portals can keep a player in the air for ever.
constexpr int longestArcTicks = 6 * ticksPerSecond;

/// The speed after a run-up over all the ice that lies behind the box.
int speedAfterRunUp(const CompiledLevel& compiled, const Box& start, int direction) {
    const Terrain terrain(compiled);
    const auto isOnIce = [&](const Box& box) {
        return behaviourOf(terrain.groundUnder(box)).role == Role::Slips && !terrain.isBlocked(box);
    };
    constexpr int stride = unitsPerTile / 4;
    Box back = start;
    for (int count = 0; count < 32 && isOnIce(back.moved(-direction * stride, 0)); ++count)
        back = back.moved(-direction * stride, 0);
    State state = firstState(compiled, back);
    while (state.outcome == Outcome::Playing && state.tick < 2 * ticksPerSecond &&
           direction * (start.left - state.x) > 0)
        step(compiled, state, {.left = direction<0, .right = direction> 0});
    return state.speedAcross;
}

/// Adds one line, and one more after each portal.
void addJumpArc(const CompiledLevel& compiled, const Box& start, int direction, int jumps,
                QList<QList<QPointF>>& lines) {
    State state = firstState(compiled, start);
    state.isGrounded = true;
    const Role ground = behaviourOf(Terrain(compiled).groundUnder(start)).role;
    if (ground == Role::Slips)
        state.speedAcross = speedAfterRunUp(compiled, start, direction);
    lines.append(QList{inTiles(start.centre())});
    int lowest = start.top;
    std::vector<Event> events;
    do {
        const bool isTimeToLetGo = state.heldJump && state.fallSpeed >= 0 && state.jumpsUsed < jumps;
        // On a spring, the player is thrown before moving off it.
        const bool waits = ground == Role::Throws && state.tick == 0;
        events.clear();
        step(compiled, state, waits ? Keys() : Keys{direction<0, direction> 0, !isTimeToLetGo}, &events);
        for (const Event& event : events) {
            if (event.kind == Event::Teleported) {
                lines.last().append(inTiles(event.from));
                lines.emplace_back();
                lowest = compiled.bounds().bottom;
            }
        }
        lines.last().append(inTiles(state.player().centre()));
    } while (state.outcome == Outcome::Playing && !state.isGrounded && (state.y < lowest || state.fallSpeed < 0) &&
             state.tick < longestArcTicks);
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
            addJumpArc(solids, *start, direction, jumps, lines);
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
