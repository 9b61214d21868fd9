#include "core/games/platformer/rules/rules.h"

#include "core/games/platformer/rules/platform_collider.h"

namespace lc::platformer {
namespace {

constexpr int classicJumpSpeed = 17 * unitsPerTile / ticksPerSecond;
constexpr int monsterSpeed = 4 * unitsPerTile / ticksPerSecond;
constexpr int graceTicks = 9;
constexpr int bufferTicks = 6;
constexpr int baseScore = 1000;
constexpr int scorePerSecond = 2;

/// Gravity acts before the first move, so the launch speed itself is never moved at.
constexpr int riseOf(int launchSpeed, Physics physics) {
    int rise = 0;
    for (int speed = launchSpeed - gravity(physics); speed > 0; speed -= gravity(physics))
        rise += speed;
    return rise;
}

/// The least speed that rises so far, tick by tick.
constexpr int launchSpeedFor(int pixels) {
    int speed = 0;
    for (int bit = 1 << 16; bit > 0; bit /= 2) {
        if (riseOf(speed + bit, Physics::Athletic) < pixels * unitsPerPixel)
            speed += bit;
    }
    return speed + 1;
}

using Launches = std::array<int, athleticJumps>;
constexpr Launches plainLaunches{launchSpeedFor(120), launchSpeedFor(140), launchSpeedFor(160)};
constexpr Launches boostedLaunches{launchSpeedFor(150), launchSpeedFor(175), launchSpeedFor(200)};

/// One tick, in the order of the rules.
class TickSimulation {
public:
    TickSimulation(const CompiledLevel& compiled, State& state, std::vector<Event>* events)
        : m_compiled(compiled), m_state(state), m_events(events), m_player(state.player()) {}

    void play(Keys keys) {
        ++m_state.tick;
        if (m_state.boostTicks > 0 && --m_state.boostTicks == 0)
            addEvent(Event::EffectEnded);
        moveMonsters();
        const PlatformCollider collider(m_compiled, m_player, m_state.tick, std::abs(m_state.fallSpeed) + unitsPerTile);
        const bool isCrushed = !collider.move(m_player, m_state.isGrounded);
        if (!isCrushed) {
            run(collider, keys);
            if (m_compiled.physics() == Physics::Athletic)
                jumpAthletic(keys.jump);
            else if (keys.jump && m_state.isGrounded)
                launch(classicJumpSpeed, 1);
            m_state.heldJump = keys.jump;
            fall(collider);
        }
        m_state.x = m_player.left;
        m_state.y = m_player.top;

        m_state.death = isCrushed ? Death::Crushed : meetDangers();
        if (m_state.death != Death::None) {
            m_state.outcome = Outcome::Died;
            addEvent(Event::Died);
            return;
        }
        collect();
        if (isWon()) {
            m_state.outcome = Outcome::Won;
            addEvent(Event::Completed);
        }
    }

private:
    void addEvent(Event::Kind kind, int detail = 0) {
        if (m_events)
            m_events->push_back({kind, detail});
    }

    void moveMonsters() {
        const MonsterSpawn* spawn = m_compiled.monsterSpawns().data();
        if (m_state.monsters.empty())
            return;
        for (MonsterState& monster : m_state.monsters.edit()) {
            const int away = m_player.centre().x() - monster.left - spawn->box.width() / 2;
            if (monster.isAlive && away != 0) {
                monster.facing = static_cast<std::int8_t>(away > 0 ? 1 : -1);
                monster.left = std::clamp(monster.left + std::clamp(away, -monsterSpeed, monsterSpeed), spawn->leftmost,
                                          spawn->rightmost);
            }
            ++spawn;
        }
    }

    void run(const PlatformCollider& collider, Keys keys) {
        if (keys.direction() == 0)
            return;
        m_state.facing = static_cast<std::int8_t>(keys.direction());
        m_player = m_player.moved(collider.roomAcross(m_player, keys.direction() * runSpeed(m_compiled.physics())), 0);
    }

    void launch(int speed, int number) {
        m_state.fallSpeed = -speed;
        m_state.jumpsUsed = static_cast<std::int8_t>(number);
        addEvent(Event::Jumped, number);
    }

    void jumpAthletic(bool isHeld) {
        if (!m_state.isGrounded && m_state.jumpsUsed == 0) {
            if (m_state.graceTicks == 0)
                m_state.jumpsUsed = 1;
            else
                --m_state.graceTicks;
        }
        const bool isPressed = isHeld && !m_state.heldJump;
        if ((isPressed || m_state.bufferTicks > 0) && m_state.jumpsUsed < athleticJumps) {
            const Launches& launches = m_state.boostTicks > 0 ? boostedLaunches : plainLaunches;
            launch(launches.at(m_state.jumpsUsed), m_state.jumpsUsed + 1);
            m_state.canCutJump = true;
            m_state.bufferTicks = 0;
            m_state.graceTicks = 0;
        } else {
            m_state.bufferTicks =
                static_cast<std::int8_t>(isPressed ? bufferTicks : std::max(0, m_state.bufferTicks - 1));
        }
        if (m_state.canCutJump && !isHeld) {
            m_state.fallSpeed /= 2;
            m_state.canCutJump = false;
        }
    }

    void fall(const PlatformCollider& collider) {
        const int speed = m_state.fallSpeed + gravity(m_compiled.physics());
        m_dropped = collider.roomDown(m_player, speed);
        m_player = m_player.moved(0, m_dropped);
        const bool isStopped = m_dropped != speed;
        const bool isStanding = isStopped && speed > 0;
        if (isStanding && !m_state.isGrounded)
            addEvent(Event::Landed, speed);
        if (isStopped && speed < 0)
            addEvent(Event::Bumped);
        m_state.fallSpeed = isStopped ? 0 : speed;
        m_state.canCutJump = m_state.canCutJump && m_state.fallSpeed < 0;
        m_state.isGrounded = isStanding;
        if (isStanding) {
            m_state.jumpsUsed = 0;
            m_state.graceTicks = graceTicks;
        }
    }

    /// The player's box, and what a very fast fall would have skipped.
    Box swept() const {
        return {m_player.left, std::min(m_player.top, m_player.bottom - m_dropped), m_player.right, m_player.bottom};
    }

    Death meetDangers() {
        const Box body = swept();
        bool isBurnt = m_compiled.touchesDeadlyTile(body);
        m_compiled.movingLavaTree().forEachIn(body, [&](int index) {
            isBurnt = isBurnt || m_compiled.movingLava()[index].boxAt(m_state.tick).overlaps(body);
        });
        if (isBurnt)
            return Death::Lava;
        if (!survivesMonsters(body))
            return Death::Monster;
        if (m_player.top >= m_compiled.bounds().bottom)
            return Death::Fell;
        return m_state.tick > m_compiled.goal().lastTick.value_or(m_state.tick) ? Death::OutOfTime : Death::None;
    }

    bool survivesMonsters(const Box& body) {
        bool survives = true;
        for (int index = 0; index < m_state.monsters.size(); ++index) {
            const MonsterState& monster = m_state.monsters[index];
            const Box& home = m_compiled.monsterSpawns()[index].box;
            if (!monster.isAlive || !home.moved(monster.left - home.left, 0).overlaps(body))
                continue;
            const bool isOnHead = body.bottom <= home.top + unitsPerTile / 2 || body.bottom - m_dropped <= home.top;
            if (m_dropped > 0 && isOnHead) {
                m_state.monsters.edit()[index].isAlive = false;
                addEvent(Event::Stomped, index);
            } else {
                survives = false;
            }
        }
        return survives;
    }

    void collect() {
        const Box body = swept();
        std::vector<int> found;
        m_compiled.collectibleTree().forEachIn(body, [&](int index) {
            if (!m_state.collected.test(index) && m_compiled.collectibles()[index].touches(body))
                found.push_back(index);
        });
        if (found.empty())
            return;
        std::sort(found.begin(), found.end());
        for (const int index : found) {
            const Collectible& collectible = m_compiled.collectibles()[index];
            m_state.collected.set(index);
            ++m_state.collectedCount;
            m_state.collectedValue += collectible.value;
            addEvent(Event::Collected, index);
            if (collectible.kind == Collectible::Dumbbell) {
                // The effect wears off before the jump of a tick, and this tick's jump is past.
                m_state.boostTicks = dumbbellTicks + 1;
                addEvent(Event::EffectBegan);
            }
        }
        if (m_compiled.goal().area && m_compiled.goal().needsAll && isGoalOpen(m_compiled, m_state))
            addEvent(Event::GoalOpened);
    }

    bool isWon() const {
        const Goal& goal = m_compiled.goal();
        if (!isGoalOpen(m_compiled, m_state))
            return false;
        return goal.area ? goal.area->holds(m_player.centre()) : goal.needsAll && m_state.collectedCount > 0;
    }

    const CompiledLevel& m_compiled;
    State& m_state;
    std::vector<Event>* m_events;
    Box m_player;
    /// How far the player's own move took the box down on this tick.
    int m_dropped = 0;
};

} // namespace

int highestRise(Physics physics, bool isBoosted) {
    if (physics == Physics::Classic)
        return riseOf(classicJumpSpeed, physics);
    int rise = 0;
    for (const int speed : isBoosted ? boostedLaunches : plainLaunches)
        rise += riseOf(speed, physics);
    return rise;
}

State firstState(const CompiledLevel& compiled, const Box& start) {
    State state{.x = start.left, .y = start.top, .collected = BitSet(static_cast<int>(compiled.collectibles().size()))};
    state.isGrounded = PlatformCollider(compiled, start, 0, 1).roomDown(start, 1) == 0;
    state.graceTicks = static_cast<std::int8_t>(state.isGrounded ? graceTicks : 0);
    std::vector<MonsterState> monsters;
    for (const MonsterSpawn& spawn : compiled.monsterSpawns())
        monsters.push_back({.left = spawn.box.left});
    state.monsters = SharedVector(monsters);
    return state;
}

void step(const CompiledLevel& compiled, State& state, Keys keys, std::vector<Event>* events) {
    if (state.outcome == Outcome::Playing)
        TickSimulation(compiled, state, events).play(keys);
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
    return {.outcome = state.outcome,
            .tick = state.tick,
            .score = std::max(0, merit),
            .elapsedTicks = state.tick,
            .merit = merit,
            .cell = {cell.x(), std::clamp(cell.y(), 0, compiled.grid().height() - 1)},
            .figures = {{"collected", state.collectedCount},
                        {"total", state.collected.size()},
                        {"seconds", state.tick / ticksPerSecond}}};
}

} // namespace lc::platformer
