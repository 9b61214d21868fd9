#include "core/games/platformer/solver/moves.h"

#include "core/games/platformer/rules/terrain.h"
#include "core/games/platformer/solver/similarity.h"

namespace lc::platformer {
namespace {

/// Whether jump may be held for a higher bounce, without that being a jump.
bool holdsForBounce(const CompiledLevel& compiled, const State& state) {
    if (!compiled.hasPieces() || state.isGrounded || state.isClimbing || state.canCutJump)
        return false;
    const bool isAthletic = compiled.physics() == Physics::Athletic;
    if (isAthletic && !state.heldJump && state.jumpsUsed < athleticJumps)
        return false;
    // To press it again would use up a jump, so it is kept down from further away.
    const int reach = (isAthletic && state.heldJump ? 10 : 3) * unitsPerTile;
    bool isNear = false;
    forEachBouncerIn(compiled, state, state.player().grown(reach, reach),
                     [&](const Box& /*box*/, int /*direction*/) { isNear = true; });
    return isNear;
}

} // namespace

void listMoves(const CompiledLevel& compiled, const State& state, std::vector<Move>& moves) {
    moves.clear();
    const bool isAthletic = compiled.physics() == Physics::Athletic;
    const bool canJump =
        isAthletic ? state.jumpsUsed < athleticJumps && !state.isThrown : state.isGrounded || state.isClimbing;
    const bool holdsJump = holdsForBounce(compiled, state);
    const bool isAtLadder =
        Terrain(compiled, state).touched(state.player().grown(unitsPerTile / 2, 1), Role::Climbs).has_value();
    for (const int direction : {0, 1, -1}) {
        const bool left = direction < 0;
        const bool right = direction > 0;
        if (holdsJump)
            moves.push_back({{left, right, true}});
        moves.push_back({{left, right, false}});
        if (state.canCutJump)
            moves.push_back({{left, right, true}});
        if (canJump)
            moves.push_back({{left, right, true}, true, (isAthletic || state.isClimbing) && state.heldJump});
        if (isAtLadder && (direction == 0 || !state.isClimbing)) {
            moves.push_back({{.left = left, .right = right, .up = true}});
            moves.push_back({{.left = left, .right = right, .down = true}});
        }
    }
}

} // namespace lc::platformer
