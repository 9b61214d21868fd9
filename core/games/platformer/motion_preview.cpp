#include "core/games/platformer/motion_preview.h"

#include "core/games/platformer/rules/tick.h"
#include "core/games/platformer/rules_adapter.h"

#include <mutex>

namespace lc::platformer {
namespace {

/// The states of one replay, kept so that the time slider need not play it from the start for every frame.
class PreviewedRun {
public:
    PreviewedRun(std::shared_ptr<const CompiledLevel> compiled, const Replay& replay)
        : m_compiled(std::move(compiled)), m_replay(replay), m_saved{Run(m_compiled).state()},
          m_latest(m_saved.front()) {
        if (const auto timeline = timelineOf(plainReplay(replay), m_compiled->rulesVersion()))
            m_timeline = *timeline;
    }

    bool isOf(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay) const {
        return m_compiled == compiled && m_replay == replay;
    }

    const State& stateAt(int tick) {
        const State& saved = m_saved[std::clamp(tick / ticksBetweenSaves, 0, static_cast<int>(m_saved.size()) - 1)];
        if (m_latest.tick > tick || m_latest.tick < saved.tick)
            m_latest = saved;
        while (m_latest.tick < tick) {
            advance();
            if (m_latest.tick == std::ssize(m_saved) * ticksBetweenSaves)
                m_saved.push_back(m_latest);
        }
        return m_latest;
    }

private:
    static constexpr int ticksBetweenSaves = 2 * ticksPerSecond;

    void advance() {
        if (m_latest.tick < m_timeline.lastTick && m_latest.outcome == Outcome::Playing) {
            step(*m_compiled, m_latest, m_timeline.at(m_latest.tick + 1));
        } else {
            ++m_latest.tick;
            movePieces({*m_compiled, m_latest});
        }
    }

    std::shared_ptr<const CompiledLevel> m_compiled;
    Replay m_replay;
    Timeline<Keys> m_timeline;
    std::vector<State> m_saved;
    State m_latest;
};

State previewedState(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay, int tick) {
    static std::mutex mutex;
    static std::optional<PreviewedRun> latest;
    const std::scoped_lock lock(mutex);
    if (!latest || !latest->isOf(compiled, replay))
        latest.emplace(compiled, replay);
    return latest->stateAt(tick);
}

/// `corner` is that of the tile's picture, in units.
Mover moverAt(Tile tile, Point corner) {
    const QPoint cell(cellOf(corner.x()), cellOf(corner.y()));
    return {tile, cell, inTiles(corner - cell * unitsPerTile)};
}

QList<Mover> moversIn(const CompiledLevel& compiled, const State& state, int tick) {
    constexpr Point halfTile(unitsPerTile / 2, unitsPerTile / 2);
    QList<Mover> movers;
    for (const MovingLava& lava : compiled.movingLava())
        movers.append(moverAt(lava.tile, lava.boxAt(tick).centre() - halfTile));
    for (int index = 0; index < state.monsters.size(); ++index) {
        if (const MonsterState& monster = state.monsters[index]; monster.isAlive)
            movers.append(moverAt(Monster, {monster.left, compiled.monsterSpawns()[index].cell.y() * unitsPerTile}));
    }
    if (!compiled.hasPieces())
        return movers;
    for (const WalkerState& walker : state.pieces->walkers) {
        if (const Box box = walker.box(); walker.isAlive)
            movers.append(moverAt(Walker, {box.centre().x() - halfTile.x(), box.bottom - unitsPerTile}));
    }
    for (int index = 0; index < state.pieces->defeatedFlyers.size(); ++index) {
        if (!state.pieces->defeatedFlyers.test(index))
            movers.append(moverAt(Flyer, compiled.pieces().flyers()[index].boxAt(tick).centre() - halfTile));
    }
    for (const Shot& shot : state.pieces->shots)
        movers.append(moverAt(shot.direction < 0 ? CannonLeft : CannonRight, shot.box().centre() - halfTile));
    return movers;
}

/// The grid on which a run would begin as the board is now.
Grid boardIn(const CompiledLevel& compiled, const State& state, Grid grid) {
    const Terrain terrain(compiled, state);
    for (int index = 0; index < grid.cellCount(); ++index) {
        const Tile tile = grid.at(index);
        const Role role = behaviourOf(tile).role;
        if (tile == BlockUp || tile == BlockDown)
            grid.set(index, terrain.isSolidAt(grid.cellAt(index)) ? BlockUp : BlockDown);
        else if (((role == Role::Locks || role == Role::Crumbles) && !terrain.isSolidAt(grid.cellAt(index))) ||
                 (role == Role::Unlocks && state.pieces->takenKeys.test(compiled.pieces().numberAt(index))))
            grid.set(index, Air);
    }
    for (int index = 0; index < state.collected.size(); ++index) {
        const Collectible& thing = compiled.collectibles()[index];
        if (thing.kind == Collectible::Coin && state.collected.test(index))
            grid.set(QPoint(thing.box.centreCell()), Air);
    }
    return grid;
}

QLine cellsOfLane(const Box& lane) {
    return {cellOf(lane.left), cellOf(lane.top), cellOf(lane.right - 1), cellOf(lane.bottom - 1)};
}

/// As far as a walker that stands there can go before a wall, an edge or a danger.
Box walkerLaneFrom(const Terrain& terrain, const Box& start) {
    Box lane = start;
    for (const int stride : {-unitsPerTile, unitsPerTile}) {
        for (Box box = start; terrain.roomAcross(box, stride) == stride;) {
            box = box.moved(stride, 0);
            if (terrain.roomDown(box, 1) != 0 || terrain.compiled().touchesDeadlyTile(box) ||
                terrain.touched(box, Role::Stabs))
                break;
            lane = lane.united(box);
        }
    }
    return lane;
}

QList<QLine> walkerLanesOf(const Terrain& terrain, const std::vector<WalkerState>& walkers) {
    QList<QLine> lines;
    // By row, so that walkers on one floor share a lane, which is measured once.
    QMultiHash<int, Box> lanes;
    for (const WalkerState& walker : walkers) {
        const Box start = walker.box().moved(0, terrain.roomDown(walker.box(), terrain.compiled().bounds().bottom));
        const auto [first, last] = lanes.equal_range(start.bottom);
        if (terrain.roomDown(start, 1) != 0 ||
            std::any_of(first, last, [&](const Box& lane) { return lane.overlaps(start); }))
            continue;
        lines.append(cellsOfLane(*lanes.insert(start.bottom, walkerLaneFrom(terrain, start))));
    }
    return lines;
}

} // namespace

QList<QLine> patrolsOf(const Level& level) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    QList<QLine> lines;
    for (const MovingLava& lava : compiled->movingLava()) {
        const Box cell = Box::ofCell(lava.cell);
        const std::vector<Point> ends = lava.motion.track();
        lines.append({cell.moved(ends.front()).centreCell(), cell.moved(ends.back()).centreCell()});
    }
    if (!compiled->hasPieces())
        return lines;
    const Terrain terrain(*compiled);
    for (const FlyerPath& flyer : compiled->pieces().flyers())
        lines.append(cellsOfLane(flyer.travel()));
    for (const Point cell : compiled->pieces().cannons()) {
        const Box cannon = Box::ofCell(cell).grown(0, (shotHeight - unitsPerTile) / 2);
        const int direction = behaviourOf(compiled->grid().at(cell)).direction;
        if (const int room = terrain.roomAcross(cannon, direction * shotLifeTicks * shotSpeed);
            std::abs(room) >= unitsPerTile)
            lines.append(cellsOfLane(cannon.moved(direction * unitsPerTile, 0).united(cannon.moved(room, 0))));
    }
    return lines + walkerLanesOf(terrain, Run(compiled).state().pieces->walkers);
}

QList<Mover> moversAtTick(const Level& level, int tick) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    // A monster goes where the player leads it, so it stays where it began.
    const State state =
        compiled->hasPieces() ? previewedState(compiled, emptyReplay(*compiled), tick) : Run(compiled).state();
    return moversIn(*compiled, state, tick);
}

std::optional<RunSnapshot> snapshotAtTick(const Level& level, const Replay& replay, int tick) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    if (!compiled->hasPieces())
        return std::nullopt;
    const State state = previewedState(compiled, replay, tick);
    return RunSnapshot{boardIn(*compiled, state, level.grid), moversIn(*compiled, state, tick)};
}

} // namespace lc::platformer
