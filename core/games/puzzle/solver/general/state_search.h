#pragma once

#include "core/games/puzzle/solver/general/coin_bound.h"
#include "core/games/puzzle/solver/general/novelty.h"
#include "core/games/puzzle/solver/general/position_codec.h"
#include "core/games/puzzle/solver/general/search_guide.h"
#include "core/games/puzzle/solver/search_result.h"
#include "core/games/puzzle/solver/static_distances.h"
#include "core/games/puzzle/solver/tables/block_vector.h"

#include <queue>

namespace lc::puzzle {

/// Where a search sets out: the run as it is on the tick of its first possible input, just before that input.
struct SearchRoot {
    Run run;
    int tick = 0;
    /// The fewest ticks between two inputs; at most a phase.
    int pace = 1;

    /// The run is over if the preview kills.
    static SearchRoot after(const Run& from, int pace);
};

/// Inputs that win, and their cost with the coins that are in hand at the root.
struct Win {
    Moves inputs;
    int cost = cost::infinite;
};

/// A best-first search that plays the real rules, so it is right for every tile. Between two steps of the dangers
/// nothing happens unless the hero moves, so time is only how much of a phase is left, and more is never worse.
class StateSearch {
public:
    /// How a guide orders the labels.
    struct Order {
        /// How far its guesses outweigh the cost so far, in percent.
        int greed = 100;
        /// What a gain takes off a guess, and what a detour adds.
        int movesPerGain = 0;
        int movesPerDetour = 0;
        /// Every other label is then taken from a second queue: the newest positions, and of those the most gains.
        bool prefersNovelty = false;
        /// If not 0, it is a beam search: by the number of moves, and for each only so many labels. That proves
        /// nothing.
        int beamWidth = 0;
    };
    /// What a search is for. One with no bounds prunes nothing and goes on past wins.
    struct Aim {
        MoveBounds* bounds = nullptr;
        /// With this it looks for ever cheaper wins, and without it for the first.
        const CoinBound* coins = nullptr;
        /// Without one, the order is that of the bounds, which proves soonest.
        const SearchGuide* guide = nullptr;
        Order order;
        /// Told each cell that the hero enters alive. It ends the search by answering false.
        std::function<bool(int)> onEntered;
        /// In place of `coins`: it looks for ever cheaper wins, and a win's cost is its moves.
        bool countsMovesOnly = false;
    };

    StateSearch(const SearchRoot& root, Aim aim, Win best = {});

    /// True if nothing is left that could be a win, or a cheaper one.
    bool run(Budget& budget);
    const Win& best() const { return m_best; }
    bool hasFilledTargets() const { return m_hasFilledTargets; }

private:
    /// One way to a position. Of those to the same one, only such are kept as no other is sure to match.
    struct Label {
        KeyTable::Entry position = KeyTable::none;
        int parent = -1;
        int sibling = -1;
        /// A Move::Kind for a step, the cell for a vent jump, or `waited`.
        int action = 0;
        /// Of the next input.
        int tick = 0;
        /// The tick on which the clock started, or -1.
        int firstInput = -1;
        int moves = 0;
        /// MoveBounds::pushesLeft, or `finished` once the label is expanded or another is as good.
        int pushes = 0;
        /// The waits and the idle pushes that led to it.
        int detours = 0;
    };
    struct Pending {
        std::int64_t priority = 0;
        int label = 0;

        /// The lowest priority first, then the latest. No two are equal, so every platform's heap agrees.
        bool operator<(const Pending& other) const {
            return std::tie(other.priority, label) < std::tie(priority, other.label);
        }
    };
    static constexpr int waited = -1;
    static constexpr int finished = -1;

    bool fitsBeam(const Label& label);
    void expand(int number, Budget& budget);
    void play(int parent, int action, int delay, Budget& budget);
    void offer(Label label, Budget& budget);
    bool isAsGood(const Label& label, const Label& other) const;
    /// These are about the position that `m_run` is in.
    bool mayBeCheaper(const Label& label, int movesLeft) const;
    /// A lower bound on what the rest costs, in moves and missed coins. Nothing if it cannot bring a cheaper win.
    std::optional<std::int64_t> lossAfter(const Label& label) const;
    void enqueue(int number, std::int64_t loss, Budget& budget);
    void noteWin(const Label& label);
    bool reportEntered();
    Move moveOf(int action) const;
    std::int64_t bytes() const;

    const SearchRoot& m_root;
    const Board& m_board;
    Aim m_aim;
    Win m_best;
    bool m_isTimed;
    Run m_run;
    /// Of the label that is being expanded.
    Position m_from;
    int m_pushesFrom = 0;
    Position m_to;
    Events m_events;
    PositionCodec m_codec;
    KeyTable m_positions;
    BlockVector<Label> m_labels;
    /// Each holds every label that waits; the second only if novelty is preferred.
    std::array<std::priority_queue<Pending>, 2> m_pending;
    std::optional<Novelty> m_novelty;
    int m_beamMoves = 0;
    int m_beamLabels = 0;
    bool m_isStopped = false;
    bool m_hasMetTimeLimit = false;
    bool m_hasFilledTargets = false;
};

} // namespace lc::puzzle
