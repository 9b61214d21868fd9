#include "core/games/platformer/rules/rules.h"

#include "core/games/platformer/rules/platform_collider.h"
#include "core/games/platformer/rules/tick.h"

namespace lc::platformer {
namespace {

constexpr int baseScore = 1000;
constexpr int scorePerSecond = 2;

void moveMonsters(const Tick& tick) {
    const MonsterSpawn* spawn = tick.compiled.monsterSpawns().data();
    if (tick.state.monsters.empty())
        return;
    const int middle = tick.state.player().centre().x();
    const bool hasPieces = tick.compiled.hasPieces();
    for (MonsterState& monster : tick.state.monsters.edit()) {
        const int away = middle - monster.left - spawn->box.width() / 2;
        if (monster.isAlive && away != 0) {
            monster.facing = static_cast<std::int8_t>(away > 0 ? 1 : -1);
            int dx = std::clamp(away, -monsterSpeed, monsterSpeed);
            if (hasPieces)
                dx = tick.terrain.roomAcross(spawn->box.moved(monster.left - spawn->box.left, 0), dx);
            monster.left = std::clamp(monster.left + dx, spawn->leftmost, spawn->rightmost);
        }
        ++spawn;
    }
}

void collect(const Tick& tick, const Box& body) {
    std::vector<int> found;
    tick.compiled.collectibleTree().forEachIn(body, [&](int index) {
        if (!tick.state.collected.test(index) && tick.compiled.collectibles()[index].touches(body))
            found.push_back(index);
    });
    if (found.empty())
        return;
    std::sort(found.begin(), found.end());
    for (const int index : found) {
        const Collectible& collectible = tick.compiled.collectibles()[index];
        tick.state.collected.set(index);
        ++tick.state.collectedCount;
        tick.state.collectedValue += collectible.value;
        tick.add({Event::Collected, index});
        if (collectible.kind == Collectible::Dumbbell) {
            // The effect wears off before the jump of a tick, and this tick's jump is past.
            tick.state.boostTicks = dumbbellTicks + 1;
            tick.add({Event::EffectBegan});
        }
    }
    if (tick.compiled.goal().area && tick.compiled.goal().needsAll && isGoalOpen(tick.compiled, tick.state))
        tick.add({Event::GoalOpened});
}

bool isWon(const CompiledLevel& compiled, const State& state) {
    const Goal& goal = compiled.goal();
    if (!isGoalOpen(compiled, state))
        return false;
    return goal.area ? goal.area->holds(state.player().centre()) : goal.needsAll && state.collectedCount > 0;
}

/// Puts the player at rest in a box.
void restIn(const CompiledLevel& compiled, State& state, const Box& box) {
    state.x = box.left;
    state.y = box.top;
    state.fallSpeed = state.speedAcross = state.jumpsUsed = state.bufferTicks = 0;
    state.canCutJump = state.hasMomentum = state.isClimbing = state.isThrown = false;
    state.isGrounded = PlatformCollider(Terrain(compiled, state), box, state.tick, 1).roomDown(box, 1) == 0;
    state.graceTicks = static_cast<std::int8_t>(state.isGrounded ? coyoteTicks : 0);
}

void saveCheckpoint(const Tick& tick, Point cell) {
    State saved = tick.state;
    saved.checkpoint = {};
    // Not in its cell if that would touch a danger, or every death would bring the next.
    const std::optional<Box> inCell = tick.terrain.placedIn(cell, playerWidth, playerHeight);
    const bool isFit =
        inCell && !tick.compiled.touchesDeadlyTile(*inCell) && !tick.terrain.touched(*inCell, Role::Stabs);
    restIn(tick.compiled, saved, isFit ? *inCell : saved.player());
    tick.state.checkpoint = CopyOnWrite<State>::of(std::move(saved));
    tick.addAt(Event::CheckpointReached, cell);
}

/// What goes by the clock runs on: moving platforms and lava, flyers, and cannons with their shots.
void respawn(const Tick& tick, Death death) {
    const State died = std::move(tick.state);
    State& state = tick.state = *died.checkpoint;
    state.checkpoint = died.checkpoint;
    state.tick = died.tick;
    state.heldJump = died.heldJump;
    state.respawns = died.respawns + 1;
    state.safeTicks = respawnSafeTicks;
    if (state.pieces->shots != died.pieces->shots)
        state.pieces.edit().shots = died.pieces->shots;
    tick.add({Event::Respawned, static_cast<int>(death), state.player().centre(), died.player().centre()});
}

/// Ends the run, or goes back to the checkpoint. False if the player is alive and in time.
bool settleDeath(const Tick& tick, Death death) {
    State& state = tick.state;
    const bool isLate = state.tick > tick.compiled.goal().lastTick.value_or(state.tick);
    if (death == Death::None && !isLate)
        return false;
    if (state.checkpoint && !isLate) {
        respawn(tick, death);
    } else {
        state.death = death == Death::None ? Death::OutOfTime : death;
        state.outcome = Outcome::Died;
        tick.add({Event::Died});
    }
    return true;
}

void playTick(const Tick& tick, Keys keys) {
    State& state = tick.state;
    const bool hasPieces = tick.compiled.hasPieces();
    ++state.tick;
    if (state.safeTicks > 0)
        --state.safeTicks;
    if (state.isRespawning()) {
        movePieces(tick);
        state.heldJump = keys.jump;
        settleDeath(tick, Death::None);
        return;
    }
    if (state.boostTicks > 0 && --state.boostTicks == 0)
        tick.add({Event::EffectEnded});
    moveMonsters(tick);
    if (hasPieces)
        movePieces(tick);

    const Box before = state.player();
    const PlayerMove move = movePlayer(tick, keys);
    // The player's box, and what a very fast fall would have skipped.
    Box swept = state.player();
    swept.top = std::min(swept.top, swept.bottom - move.dropped);
    if (settleDeath(tick, move.isCrushed ? Death::Crushed : meetDangers(tick, swept, move.dropped)))
        return;
    collect(tick, swept);
    if (hasPieces) {
        touchPieces(tick, before);
        if (const std::optional<Point> cell = enteredCell(tick.terrain, before, state.player(), Role::Saves))
            saveCheckpoint(tick, *cell);
    }
    if (isWon(tick.compiled, state)) {
        state.outcome = Outcome::Won;
        tick.add({Event::Completed});
    }
}

PieceState firstPieces(const PieceLayout& layout) {
    const auto flagsFor = [](const auto& list) { return BitSet(static_cast<int>(list.size())); };
    PieceState pieces{flagsFor(layout.keys()), flagsFor(layout.doors()), flagsFor(layout.flyers())};
    for (const Point cell : layout.walkers()) {
        const Box room = Box::ofCell(cell);
        pieces.walkers.push_back({{room.centre().x() - enemySize / 2, room.bottom - enemySize}});
    }
    return pieces;
}

} // namespace

State firstState(const CompiledLevel& compiled, const Box& start) {
    State state{.collected = BitSet(static_cast<int>(compiled.collectibles().size()))};
    if (compiled.hasPieces())
        state.pieces = CopyOnWrite<PieceState>::of(firstPieces(compiled.pieces()));
    restIn(compiled, state, start);
    std::vector<MonsterState> monsters;
    for (const MonsterSpawn& spawn : compiled.monsterSpawns())
        monsters.push_back({.left = spawn.box.left});
    state.monsters = SharedVector(monsters);
    return state;
}

void step(const CompiledLevel& compiled, State& state, Keys keys, std::vector<Event>* events) {
    if (state.outcome == Outcome::Playing)
        playTick({compiled, state, events}, keys);
}

bool isGoalOpen(const CompiledLevel& compiled, const State& state) {
    return !compiled.goal().needsAll || state.collectedCount == std::ssize(compiled.collectibles());
}

int meritOf(const State& state) {
    return baseScore + state.collectedValue - scorePerSecond * (state.tick / ticksPerSecond);
}

RunSummary summaryOf(const CompiledLevel& compiled, const State& state) {
    const int merit = state.outcome == Outcome::Won ? meritOf(state) : 0;
    const Point cell = state.player().centreCell();
    RunSummary summary{.outcome = state.outcome,
                       .tick = state.tick,
                       .score = std::max(0, merit),
                       .elapsedTicks = state.tick,
                       .merit = merit,
                       .cell = {cell.x(), std::clamp(cell.y(), 0, compiled.grid().height() - 1)},
                       .figures = {{"collected", state.collectedCount},
                                   {"total", state.collected.size()},
                                   {"seconds", state.tick / ticksPerSecond}}};
    if (compiled.pieces().has(Role::Saves))
        summary.figures.push_back({"respawns", state.respawns});
    return summary;
}

} // namespace lc::platformer
