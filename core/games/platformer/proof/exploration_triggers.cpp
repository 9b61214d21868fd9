#include "core/games/platformer/proof/exploration.h"

#include <cmath>

namespace lc::platformer {
namespace {

/// A fall of more than the player's height in a tick also touches what it skips.
bool skipsPlaces(const VerticalState& state, int pull) {
    return state.mostSpeed + pull > playerHeight;
}

Span touchedYs(const VerticalState& state, int pull) {
    return {state.ys.begin, state.ys.end + (skipsPlaces(state, pull) ? state.mostSpeed + pull : 0)};
}

/// By how much a round thing is narrower, on each side, for a player at these ys.
int roundInset(const Box& round, Span ys) {
    const double radius = round.width() / 2.0;
    const double away = std::max({0, ys.begin - round.centre().y(), round.centre().y() - playerHeight - ys.end});
    return std::max(0, static_cast<int>(radius - std::sqrt(std::max(0.0, radius * radius - away * away))) - 1);
}

} // namespace

Spans Exploration::touching(const VerticalState& state, const Spans& xs, int trigger) const {
    const Box& places = m_model.triggers[trigger].places;
    const Span ys = touchedYs(state, m_pull);
    if (!ys.overlaps(ysOf(places)))
        return {};
    int margin = skipsPlaces(state, m_pull) ? m_model.runSpeed : 0;
    if (trigger < m_model.goalTrigger() && m_model.compiled.collectibles()[trigger].kind != Collectible::Coin)
        margin -= roundInset(m_model.compiled.collectibles()[trigger].box, ys);
    const Spans near = xs.within(xsOf(places).grown(margin));
    // A band may reach into a wall, where the player is not.
    return skipsPlaces(state, m_pull) ? near : near.within(m_space.openAt(ys.within(ysOf(places))));
}

void Exploration::meetTriggers(const VerticalState& state, const Spans& xs) {
    const Span ys = touchedYs(state, m_pull);
    const Span hull = xs.hull().grown(m_model.runSpeed);
    int looks = 0;
    m_model.triggerTree.forEachIn({hull.begin, ys.begin, hull.end, ys.end}, [&](int number) {
        ++looks;
        const Trigger& trigger = m_model.triggers[number];
        const bool isFirst = !m_reach.touches(number);
        if ((!isFirst && trigger.kind < Trigger::AtPortal) || touching(state, xs, number).isEmpty())
            return;
        if (isFirst) {
            m_reach.firstTicks[number] = m_tick;
            m_wantedFound += std::binary_search(m_options.wanted.begin(), m_options.wanted.end(), number) ? 1 : 0;
            meetFirst(trigger);
        }
        meet(state, number);
    });
    m_budget.spend(2 + looks / 2);
}

Span Exploration::xsPutIn(const Trigger& trigger) const {
    // A lift is met a tick's run before it is touched.
    return xsOf(trigger.places).grown(trigger.kind == Trigger::Lift ? -m_model.runSpeed : 0);
}

/// What does not depend on how the player came.
void Exploration::meetFirst(const Trigger& trigger) {
    const Span ys = ysOf(trigger.places);
    const Spans xs = xsPutIn(trigger);
    if (trigger.kind == Trigger::AtCheckpoint) {
        for (const Point place : placesIn(trigger.cell)) {
            add(VerticalState::flying({place.y(), place.y() + 1}, 0, jumpsAfterThrow()), Span{place.x(), place.x() + 1},
                Placed);
        }
    } else if (trigger.kind == Trigger::Footing || trigger.kind == Trigger::Lift) {
        forEachBand(ys, m_bandHeight, [&](Span band) { add(VerticalState::standing(band.within(ys)), xs, Placed); });
    } else if (trigger.kind == Trigger::Bounce) {
        forEachBand(ys, m_bandHeight, [&](Span band) {
            for (const bool holdsJump : {false, true})
                add(VerticalState::flying(band, -bounceSpeed(m_physics, holdsJump), jumpsAfterThrow()), xs, Placed);
        });
    }
}

void Exploration::meet(const VerticalState& state, int number) {
    const Trigger& trigger = m_model.triggers[number];
    if (trigger.kind == Trigger::AtPortal) {
        for (const Point place : placesIn(trigger.cell)) {
            VerticalState arrived = state;
            arrived.ys = {place.y(), place.y() + 1};
            const auto arrive = [&](const VerticalState& it) { add(it, Span{place.x(), place.x() + 1}, Placed); };
            if (state.isGrounded)
                arrive(arrived);
            else
                forEachBundle(arrived, m_pull, m_bandHeight, arrive);
        }
    } else if (trigger.kind == Trigger::Shuttle) {
        add(state, xsOf(trigger.places), Placed);
    } else if (trigger.kind == Trigger::Lift) {
        if (!state.isGrounded && state.leastSpeed <= m_model.fastestFall)
            spreadOver(number, state);
        // The head may meet it, on this jump or on the next.
        const int jumpsUsed = std::max<int>(jumpsAfterThrow(), state.jumpsUsed);
        for (const int jumps : {jumpsUsed, std::min(jumpsUsed + 1, athleticJumps)})
            spreadOver(number, VerticalState::flying({}, 0, jumps));
    } else if (trigger.kind == Trigger::Bounce && state.leastSpeed < -bounceSpeed(m_physics, false)) {
        // A faster rise goes on, and gets its jumps back.
        spreadOver(number, {{}, state.leastSpeed, state.mostSpeed, static_cast<std::int8_t>(jumpsAfterThrow())});
    }
}

/// Adds the state's speeds and jumps at every place of the trigger.
void Exploration::spreadOver(int trigger, VerticalState state) {
    const Box& places = m_model.triggers[trigger].places;
    const int phase = dividedDown(state.leastSpeed, m_pull);
    const int jumps = (state.jumpsUsed * (coyoteTicks + 1) + state.graceTicks) * 2 + (state.canCutJump ? 1 : 0);
    if (!m_spread.insert({trigger, phase, jumps}).second)
        return;
    state.ys = ysOf(places);
    state.leastSpeed = phase * m_pull;
    state.mostSpeed = state.leastSpeed + m_pull - 1;
    forEachBundle(state, m_pull, m_bandHeight,
                  [&](const VerticalState& bundle) { add(bundle, xsPutIn(m_model.triggers[trigger]), Placed); });
}

} // namespace lc::platformer
