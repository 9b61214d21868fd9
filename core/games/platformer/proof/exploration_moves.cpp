#include "core/games/platformer/proof/exploration.h"

// These follow PlayerMotion in the rules, with every key both held and not.
namespace lc::platformer {

void Exploration::play(const Node& node, const Spans& xs) {
    VerticalState state = node.state;
    Spans ran;
    if (state.hasRun) {
        ran = xs;
    } else {
        for (const Span span : xs)
            node.open->forEachOverlapping(span, [&](Span room) { ran.add(span.grown(m_model.runSpeed).within(room)); });
        if (!state.isGrounded && state.jumpsUsed == 0) {
            if (state.graceTicks == 0)
                state.jumpsUsed = 1;
            else
                --state.graceTicks;
        }
        jump(state, ran);
    }
    // A jump begins with its key up only if it was pressed too early: before a landing, or on the way up from a spring.
    const bool isKeyDown = state.hasRun && state.jumpsUsed > 1 && !m_model.compiled.pieces().has(Role::Throws);
    if (state.canCutJump && !isKeyDown) {
        const VerticalState cut{.ys = state.ys,
                                .leastSpeed = state.leastSpeed / 2,
                                .mostSpeed = state.mostSpeed / 2,
                                .jumpsUsed = state.jumpsUsed,
                                .hasRun = true};
        if (m_options.bandHeight == exactly && state.leastSpeed == state.mostSpeed)
            add(cut, ran, Placed);
        else
            forEachBundle(cut, m_pull, m_bandHeight, [&](const VerticalState& bundle) { add(bundle, ran, Placed); });
    }
    if (m_physics == Physics::Classic) {
        state.jumpsUsed = athleticJumps;
        state.graceTicks = 0;
    }
    fall(state, std::move(ran));
}

void Exploration::jump(const VerticalState& state, const Spans& xs) {
    const auto launch = [&](int speed, int jumpsUsed) {
        VerticalState launched = VerticalState::flying(state.ys, -speed, jumpsUsed);
        launched.canCutJump = m_physics == Physics::Athletic;
        launched.hasRun = true;
        if (state.isGrounded || (m_options.bandHeight == exactly && state.leastSpeed == state.mostSpeed)) {
            add(launched, xs, Placed);
            return;
        }
        forEachBand(state.ys, m_bandHeight, [&](Span band) {
            launched.ys = band;
            add(launched, xs, Placed);
        });
    };
    if (m_physics == Physics::Classic) {
        if (state.isGrounded)
            launch(classicJumpSpeed, athleticJumps);
    } else if (state.jumpsUsed < athleticJumps) {
        launch(plainLaunches.at(state.jumpsUsed), state.jumpsUsed + 1);
        if (m_model.unlocked.boost)
            launch(boostedLaunches.at(state.jumpsUsed), state.jumpsUsed + 1);
    }
}

void Exploration::fall(const VerticalState& state, Spans xs) {
    const VerticalState next = state.fallen(m_pull, m_model.compiled.hasPieces() ? maxFallSpeed : farAway);
    // Once all of the next state is beyond a surface, only those are left who were beyond it before.
    const auto stopAt = [&](const Surface& surface, Span beyond) {
        xs = xs.without(beyond.isEmpty() ? surface.mustStop
                                         : xs.within(surface.mustStop).without(m_space.openAt(beyond)));
    };
    if (next.leastSpeed < 0) {
        for (auto at = std::make_reverse_iterator(m_space.ceilings.lower_bound(state.ys.end));
             at != m_space.ceilings.rend() && at->first > next.ys.begin; ++at) {
            const auto& [y, ceiling] = *at;
            add(VerticalState::flying({y, y + 1}, 0, state.jumpsUsed), xs.within(ceiling.mayStop), Moved);
            if (y >= next.ys.end)
                stopAt(ceiling, {state.ys.begin, y});
        }
    }
    if (next.mostSpeed > 0) {
        for (auto at = m_space.floors.lower_bound(state.ys.begin);
             at != m_space.floors.end() && at->first < next.ys.end - 1; ++at) {
            const auto& [y, floor] = *at;
            land(y, floor, xs);
            if (y < next.ys.begin)
                stopAt(floor, {y + 1, state.ys.end});
        }
    }
    add(next, xs, Moved);
}

void Exploration::land(int y, const Surface& floor, const Spans& xs) {
    add(VerticalState::standing({y, y + 1}), xs.within(floor.mayStop), Moved);
    add(VerticalState::flying({y, y + 1}, -springSpeed(m_physics), jumpsAfterThrow()), xs.within(floor.throws), Moved);
}

} // namespace lc::platformer
