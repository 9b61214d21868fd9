#include "core/games/platformer/solver/similarity.h"

#include "core/games/platformer/solver/hash_counter.h"
#include "core/games/platformer/solver/route_map.h"

namespace lc::platformer {

Phases Similarity::phasesAround(const State& state) const {
    Phases phases;
    const Box player = state.player();
    const auto isWithin = [&](int tiles, const Box& box) {
        return player.grown(tiles * unitsPerTile, tiles * unitsPerTile).overlaps(box);
    };
    const auto phaseOf = [&](int index, const Motion& motion, int ticks) {
        return mixed(mixed(0, index), state.tick % motion.period() / ticks);
    };
    const Box near = player.grown(3 * unitsPerTile, 3 * unitsPerTile);
    m_compiled.movingLavaTree().forEachIn(near, [&](int index) {
        const MovingLava& lava = m_compiled.movingLava()[index];
        if (state.isGrounded || isWithin(3, lava.boxAt(state.tick)))
            phases.fine += phaseOf(-1 - index, lava.motion, m_holdTicks);
    });
    m_compiled.movingPlatformTree().forEachIn(near.grown(2 * unitsPerTile, 2 * unitsPerTile), [&](int index) {
        const Platform& platform = m_compiled.movingPlatforms()[index];
        const bool isClose = isWithin(6, platform.boxAt(state.tick));
        if (state.isGrounded || isClose) {
            phases.fine += phaseOf(index, platform.motion, m_holdTicks);
            phases.coarse += phaseOf(index, platform.motion, state.isGrounded ? ticksPerSecond / 4 : ticksPerSecond);
        }
    });
    if (m_compiled.hasPieces())
        addPiecePhases(state, phases);
    return phases;
}

quint64 Similarity::keyOf(const State& state, int group) const {
    const int grain = m_holdTicks * runSpeed(m_compiled.physics()) / 2;
    quint64 key = mixed(mixed(mixed(0, group), state.x / grain), state.y / grain);
    key = mixed(key, state.fallSpeed / (m_holdTicks * gravity(m_compiled.physics())));
    key = mixed(key, state.jumpsUsed + 4 * (state.isGrounded ? 1 : 0) + 8 * (state.canCutJump ? 1 : 0));
    key = mixed(key, (state.boostTicks + 2 * ticksPerSecond - 1) / (2 * ticksPerSecond));

    const Box near = state.player().grown(3 * unitsPerTile, 3 * unitsPerTile);
    for (int index = 0; index < state.monsters.size(); ++index) {
        const MonsterState& monster = state.monsters[index];
        const MonsterSpawn& spawn = m_compiled.monsterSpawns()[index];
        if (monster.isAlive && near.overlaps({spawn.leftmost, spawn.box.top, spawn.rightmost + 1, spawn.box.bottom}))
            key = mixed(mixed(key, index), monster.left / unitsPerTile);
    }
    return m_compiled.hasPieces() ? withPieces(key, state) : key;
}

void Similarity::addPiecePhases(const State& state, Phases& phases) const {
    const Box player = state.player();
    const Box close = player.grown(2 * unitsPerTile, 2 * unitsPerTile);
    const int grain = m_holdTicks * shotSpeed;
    const Box near = player.grown(7 * unitsPerTile, 6 * unitsPerTile);
    forEachBouncerIn(m_compiled, state, near, [&](const Box& box, int direction) {
        phases.fine += mixed(mixed(mixed(0, direction), box.left / grain), box.top / grain);
        if (box.overlaps(close))
            phases.coarse |= 1U;
    });
    for (const CrumbleTimer& timer : state.pieces->crumbling) {
        if (!Box::ofCell(m_compiled.grid().cellAt(timer.cell)).overlaps(player.grown(unitsPerTile / 2, unitsPerTile)))
            continue;
        phases.fine += mixed(mixed(1, timer.cell), std::min(timer.age, crumbleFallTicks) / m_holdTicks);
    }
    if (m_compiled.pieces().has(Role::Switches) && m_map.switchesByItself(state))
        phases.fine += mixed(2, state.tick % cannonBeatTicks / (2 * m_holdTicks));
}

quint64 Similarity::withPieces(quint64 key, const State& state) const {
    key = mixed(key + lockKeyOf(*state.pieces), (state.isClimbing ? 1 : 0) + (state.isThrown ? 2 : 0));
    if (state.hasMomentum)
        key = mixed(key, 100 + state.speedAcross * 30 / (m_holdTicks * runSpeed(m_compiled.physics())));
    if (m_mayDie && state.checkpoint) {
        const State& saved = *state.checkpoint;
        key = mixed(mixed(key + lockKeyOf(*saved.pieces), saved.x), saved.y);
        key = mixed(mixed(key, saved.collectedCount), (state.safeTicks + m_holdTicks - 1) / m_holdTicks);
    }
    return key;
}

} // namespace lc::platformer
