#pragma once

#include "core/games/platformer/proof/reach.h"
#include "core/games/platformer/proof/vertical_state.h"

#include <deque>

namespace lc::platformer {

/// Plays every input at once. Running has no inertia in the model, so each vertical state has a plain set of xs.
class Exploration {
public:
    /// In place of a band's height: the player's own jumps are not rounded. Only a cramped level has so few.
    static constexpr int exactly = 1;

    struct Options {
        /// How finely heights are told apart where a flight begins in the air.
        int bandHeight = 0;
        /// With a last tick it goes tick by tick, which costs far more.
        std::optional<int> lastTick;
        /// If there are any, it ends once all of these triggers are touched, or else any one. In order.
        std::vector<int> wanted;
        bool wantsAll = true;
        /// It also ends on one of these.
        const std::set<Ground>* wantedGrounds = nullptr;
    };
    enum End { Complete, FoundWanted, GaveUp };

    Exploration(const ProofModel& model, Options options, Budget& budget);

    void beginAtStart();
    void beginOn(const Ground& ground);
    /// In every state in which the other touches the trigger.
    void beginAtTouch(const Exploration& other, int trigger, int tick);
    End run();

    /// Without its places.
    const Reach& reach() const { return m_reach; }
    std::vector<Box> places() const;
    /// Whether the player may stand anywhere.
    bool hasStood() const { return m_hasStood; }

private:
    struct Node {
        VerticalState state;
        const Spans* open = nullptr;
        const Spans* safe = nullptr;
        Spans seen;
        /// Seen, but not yet played on.
        Spans waiting;
    };
    /// Dangers kill only at the end of a tick's move.
    enum Arrival { Moved, Placed };

    int nodeOf(const VerticalState& state);
    void add(const VerticalState& state, const Spans& xs, Arrival arrival);
    Spans wholeGrounds(int y, const Spans& xs);
    bool goesOn();
    void runWithoutTime();
    void runTickByTick();

    // The player's own move, in exploration_moves.cpp.
    void play(const Node& node, const Spans& xs);
    void jump(const VerticalState& state, const Spans& xs);
    void fall(const VerticalState& state, Spans xs);
    void land(int y, const Surface& floor, const Spans& xs);
    int jumpsAfterThrow() const { return m_physics == Physics::Classic ? athleticJumps : 1; }

    // The triggers, in exploration_triggers.cpp.
    Spans touching(const VerticalState& state, const Spans& xs, int trigger) const;
    void meetTriggers(const VerticalState& state, const Spans& xs);
    void meet(const VerticalState& state, int number);
    Span xsPutIn(const Trigger& trigger) const;
    void meetFirst(const Trigger& trigger);
    void spreadOver(int trigger, VerticalState state);

    const ProofModel& m_model;
    const PlayerSpace& m_space;
    Options m_options;
    Budget& m_budget;
    Physics m_physics;
    int m_pull;
    int m_bandHeight;
    int m_tick;

    std::deque<Node> m_nodes;
    /// A hash table of indexes into the nodes, with -1 where it is free.
    std::vector<int> m_slots;
    /// The nodes that have begun to wait since this was last emptied.
    std::vector<int> m_woken;
    /// The triggers, speeds and jumps that `spreadOver` has done.
    std::set<std::array<int, 3>> m_spread;
    std::set<Ground> m_grounds;
    Reach m_reach;
    size_t m_wantedFound = 0;
    bool m_hasStood = false;
    End m_end = Complete;
};

} // namespace lc::platformer
