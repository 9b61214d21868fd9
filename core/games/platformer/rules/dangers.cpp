#include "core/games/platformer/rules/tick.h"

namespace lc::platformer {
namespace {

class Dangers {
public:
    Dangers(const Tick& tick, const Box& body, int dropped)
        : m_tick(tick), m_compiled(tick.compiled), m_state(tick.state), m_body(body), m_dropped(dropped) {}

    Death meet() {
        const bool isSafe = m_state.safeTicks > 0;
        bool isBurnt = m_compiled.touchesDeadlyTile(m_body);
        m_compiled.movingLavaTree().forEachIn(m_body, [&](int index) {
            isBurnt = isBurnt || (!isSafe && m_compiled.movingLava()[index].boxAt(m_state.tick).overlaps(m_body));
        });
        if (isBurnt)
            return Death::Lava;
        if (m_tick.terrain.touched(m_body, Role::Stabs))
            return Death::Spikes;
        meetMonsters();
        if (m_compiled.hasPieces())
            meetPieces();
        if (m_hit != Death::None && !isSafe)
            return m_hit;
        return m_state.y >= m_compiled.bounds().bottom ? Death::Fell : Death::None;
    }

private:
    void meetMonsters() {
        for (int index = 0; index < m_state.monsters.size(); ++index) {
            const MonsterState& monster = m_state.monsters[index];
            const Box& home = m_compiled.monsterSpawns()[index].box;
            if (!monster.isAlive || !home.moved(monster.left - home.left, 0).overlaps(m_body))
                continue;
            const bool isOnHead = m_body.bottom <= home.top + unitsPerTile / 2 || m_body.bottom - m_dropped <= home.top;
            if (m_dropped > 0 && isOnHead) {
                m_state.monsters.edit()[index].isAlive = false;
                m_tick.add({Event::Stomped, index});
            } else {
                m_hit = Death::Monster;
            }
        }
    }

    void meetPieces() {
        for (size_t index = 0; index < m_state.pieces->walkers.size(); ++index) {
            const WalkerState& walker = m_state.pieces->walkers[index];
            if (walker.isAlive && landsOn(walker.box(), Actor::Walker, std::max(0, -walker.fallSpeed)))
                m_state.pieces.edit().walkers[index].isAlive = false;
        }
        std::vector<int> flyers;
        m_compiled.pieces().flyerTree().forEachIn(m_body, [&](int index) {
            if (!m_state.pieces->defeatedFlyers.test(index) &&
                m_compiled.pieces().flyers()[index].boxAt(m_state.tick).overlaps(m_body))
                flyers.push_back(index);
        });
        std::sort(flyers.begin(), flyers.end());
        for (const int index : flyers) {
            if (landsOn(m_compiled.pieces().flyers()[index].boxAt(m_state.tick), Actor::Flyer))
                m_state.pieces.edit().defeatedFlyers.set(index);
        }
        for (std::ptrdiff_t index = std::ssize(m_state.pieces->shots) - 1; index >= 0; --index) {
            if (landsOn(m_state.pieces->shots[index].box(), Actor::Shot)) {
                std::vector<Shot>& shots = m_state.pieces.edit().shots;
                shots.erase(shots.begin() + index);
            }
        }
    }

    /// Bounces a player whose feet were above the thing's middle before both moved. Any other touch is a hit.
    bool landsOn(const Box& thing, Actor actor, int risen = 0) {
        if (!thing.overlaps(m_body))
            return false;
        if (m_body.bottom - std::max(0, m_dropped) > thing.centre().y() + risen) {
            m_hit = actor == Actor::Shot ? Death::Shot : Death::Monster;
            return false;
        }
        throwPlayer(m_state, bounceSpeed(m_compiled.physics(), m_state.heldJump));
        m_tick.add({Event::Bounced, static_cast<int>(actor), thing.centre()});
        return true;
    }

    const Tick& m_tick;
    const CompiledLevel& m_compiled;
    State& m_state;
    Box m_body;
    int m_dropped;
    Death m_hit = Death::None;
};

} // namespace

Death meetDangers(const Tick& tick, const Box& swept, int dropped) {
    return Dangers(tick, swept, dropped).meet();
}

} // namespace lc::platformer
