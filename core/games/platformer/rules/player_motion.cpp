#include "core/games/platformer/rules/platform_collider.h"
#include "core/games/platformer/rules/tick.h"

#include <utility>

namespace lc::platformer {
namespace {

int approached(int from, int to, int by) {
    return from + std::clamp(to - from, -by, by);
}

class PlayerMotion {
public:
    PlayerMotion(const Tick& tick, Keys keys)
        : m_tick(tick), m_state(tick.state), m_physics(tick.compiled.physics()), m_keys(keys),
          m_player(m_state.player()),
          m_collider(tick.terrain, m_player, m_state.tick, std::abs(m_state.fallSpeed) + unitsPerTile) {}

    PlayerMove play() {
        const bool isCrushed = !m_collider.move(m_player, m_state.isGrounded);
        if (!isCrushed) {
            const bool leavesLadder = m_tick.compiled.hasPieces() && updateGrip();
            run();
            m_state.isClimbing = m_state.isClimbing && isAtLadder();
            if (m_state.isClimbing) {
                climb();
            } else {
                if (m_physics == Physics::Athletic)
                    jumpAthletic();
                else if (m_keys.jump && (m_state.isGrounded || leavesLadder))
                    launch(classicJumpSpeed, 1);
                fall();
            }
            m_state.heldJump = m_keys.jump;
        }
        m_tick.placePlayer(m_player);
        return {m_dropped, isCrushed};
    }

private:
    bool pressesJump() const { return m_keys.jump && !m_state.heldJump; }

    /// Whether the player's middle is at a ladder, or on its top and wants to go down.
    bool isAtLadder() const {
        const int middle = m_player.centre().x();
        const int bottom = m_player.bottom + (m_keys.climbDirection() > 0 ? 1 : 0);
        return m_tick.terrain.touched({middle, m_player.top, middle + 1, bottom}, Role::Climbs).has_value();
    }

    /// Takes hold of a ladder or lets go. Gives whether the player jumps off one.
    bool updateGrip() {
        if (pressesJump())
            return std::exchange(m_state.isClimbing, false);
        // A jump that is held goes on to its top, or one could not jump up a ladder with Up held.
        const bool isJumping = m_keys.jump && m_state.fallSpeed < 0;
        const int way = m_keys.climbDirection();
        if (m_state.isClimbing || way == 0 || isJumping || !isAtLadder())
            return false;
        const Point underMiddle(cellOf(m_player.centre().x()), cellOf(m_player.bottom));
        if (way > 0 && m_state.isGrounded &&
            m_tick.terrain.touched(Box::ofCell(underMiddle), Role::Climbs) != underMiddle)
            return false;
        m_state.isClimbing = true;
        m_state.isGrounded = m_state.isThrown = m_state.canCutJump = m_state.hasMomentum = false;
        m_state.fallSpeed = m_state.jumpsUsed = m_state.bufferTicks = 0;
        m_state.graceTicks = coyoteTicks;
        m_tick.add({Event::LadderGrabbed, 0, m_player.centre()});
        return false;
    }

    void climb() {
        const int wanted = m_keys.climbDirection() * climbSpeed;
        const int topOfFeetCell = cellOf(m_player.bottom - 1) * unitsPerTile;
        m_dropped = m_collider.roomDown(m_player, wanted, true);
        m_player = m_player.moved(0, m_dropped);
        const bool isAtTop = wanted < 0 && !isAtLadder();
        if (isAtTop)
            m_player = m_player.moved(0, topOfFeetCell - m_player.bottom);
        // One who is off the ladder's middle is held up by the edge of a hole, and gets to the middle next.
        const bool isAtFoot = wanted > 0 && m_dropped != wanted &&
                              (offsetToLadder() == 0 || m_state.speedAcross == 0 || m_keys.direction() != 0);
        m_state.isGrounded = isAtTop || isAtFoot;
        m_state.isClimbing = !m_state.isGrounded;
    }

    int offsetToLadder() const { return Box::ofCell(m_player.centreCell()).centre().x() - m_player.centre().x(); }

    void run() {
        const int direction = m_keys.direction();
        if (direction != 0)
            m_state.facing = static_cast<std::int8_t>(direction);
        const bool hasPieces = m_tick.compiled.hasPieces();
        const int wanted = hasPieces ? speedAmongPieces(direction) : direction * runSpeed(m_physics);
        const int moved = wanted == 0 ? 0 : m_collider.roomAcross(m_player, wanted);
        m_player = m_player.moved(moved, 0);
        if (hasPieces)
            m_state.speedAcross = moved == wanted ? moved : 0;
    }

    int speedAmongPieces(int direction) {
        const int speed = runSpeed(m_physics);
        const int last = m_state.speedAcross;
        if (m_state.isClimbing) {
            const bool isCentring = direction == 0 && m_keys.climbDirection() != 0;
            return isCentring ? approached(0, offsetToLadder(), speed / 2) : direction * speed / 2;
        }
        if (m_state.isGrounded) {
            const TileBehaviour& ground = behaviourOf(m_tick.terrain.groundUnder(m_player));
            m_state.hasMomentum = ground.role == Role::Slips || ground.role == Role::Carries;
            if (ground.role == Role::Slips)
                return approached(last, direction * topIceSpeed(m_physics), speed / (direction == 0 ? 40 : 20));
            return direction * speed + (ground.role == Role::Carries ? ground.direction * beltSpeed : 0);
        }
        m_state.hasMomentum = m_state.hasMomentum && last != 0 && direction * last >= 0;
        if (!m_state.hasMomentum)
            return direction * speed;
        return direction == 0 ? approached(last, 0, speed / 16) : direction * std::max(speed, std::abs(last));
    }

    void launch(int speed, int number) {
        m_state.fallSpeed = -speed;
        m_state.jumpsUsed = static_cast<std::int8_t>(number);
        m_tick.add({Event::Jumped, number});
    }

    void jumpAthletic() {
        if (!m_state.isGrounded && m_state.jumpsUsed == 0) {
            if (m_state.graceTicks == 0)
                m_state.jumpsUsed = 1;
            else
                --m_state.graceTicks;
        }
        const bool isPressed = pressesJump();
        if ((isPressed || m_state.bufferTicks > 0) && m_state.jumpsUsed < athleticJumps && !m_state.isThrown) {
            const Launches& launches = m_state.boostTicks > 0 ? boostedLaunches : plainLaunches;
            launch(launches.at(m_state.jumpsUsed), m_state.jumpsUsed + 1);
            m_state.canCutJump = true;
            m_state.bufferTicks = 0;
            m_state.graceTicks = 0;
        } else {
            m_state.bufferTicks =
                static_cast<std::int8_t>(isPressed ? jumpBufferTicks : std::max(0, m_state.bufferTicks - 1));
        }
        if (m_state.canCutJump && !m_keys.jump) {
            m_state.fallSpeed /= 2;
            m_state.canCutJump = false;
        }
    }

    void fall() {
        const bool hasPieces = m_tick.compiled.hasPieces();
        const int pulled = m_state.fallSpeed + gravity(m_physics);
        const int speed = hasPieces ? std::min(pulled, maxFallSpeed) : pulled;
        m_dropped = m_collider.roomDown(m_player, speed);
        m_player = m_player.moved(0, m_dropped);
        const bool isStopped = m_dropped != speed;
        const bool isStanding = isStopped && speed > 0;
        if (isStanding && hasPieces && standOn(m_tick, m_player, Actor::Player)) {
            throwPlayer(m_state, springSpeed(m_physics));
            m_state.isThrown = true;
            return;
        }
        if (isStanding && !m_state.isGrounded)
            m_tick.add({Event::Landed, speed});
        if (isStopped && speed < 0)
            m_tick.add({Event::Bumped});
        m_state.fallSpeed = isStopped ? 0 : speed;
        m_state.canCutJump = m_state.canCutJump && m_state.fallSpeed < 0;
        m_state.isThrown = m_state.isThrown && m_state.fallSpeed < 0;
        m_state.isGrounded = isStanding;
        if (isStanding) {
            m_state.jumpsUsed = 0;
            m_state.graceTicks = coyoteTicks;
        }
    }

    const Tick& m_tick;
    State& m_state;
    Physics m_physics;
    Keys m_keys;
    Box m_player;
    PlatformCollider m_collider;
    int m_dropped = 0;
};

} // namespace

PlayerMove movePlayer(const Tick& tick, Keys keys) {
    return PlayerMotion(tick, keys).play();
}

void throwPlayer(State& state, int speed) {
    state.fallSpeed = std::min(state.fallSpeed, -speed);
    state.jumpsUsed = 1;
    state.graceTicks = state.bufferTicks = 0;
    state.isGrounded = state.isClimbing = state.canCutJump = false;
}

} // namespace lc::platformer
