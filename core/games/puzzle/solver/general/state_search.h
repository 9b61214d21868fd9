#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "core/games/puzzle/solver/general/coin_bound.h"
#include "core/games/puzzle/solver/general/novelty.h"
#include "core/games/puzzle/solver/general/position_codec.h"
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
    QList<Input> inputs;
    int cost = cost::infinite;
};

/// A best-first search that plays the real rules, so it is right for every tile. Between two steps of the dangers
/// nothing happens unless the hero moves, so time is only how much of a phase is left, and more is never worse.
class StateSearch {
public:
    /// What a search is for. One with no bounds prunes nothing and goes on past wins.
    struct Aim {
        MoveBounds* bounds = nullptr;
        /// With this it looks for ever cheaper wins, and without it for the first.
        const CoinBound* coins = nullptr;
        /// How far the bounds outweigh the cost so far, in percent. More finds wins sooner; 100 proves soonest.
        int greed = 100;
        bool prefersNovelty = false;
        /// Told each cell that the hero enters alive. It ends the search by answering false.
        std::function<bool(int)> onEntered;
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
        /// MoveBounds::pushesLeft, or `outdone`.
        int pushes = 0;
    };
    struct Pending {
        qint64 priority = 0;
        int label = 0;

        /// The lowest priority first, then the latest. No two are equal, so every platform's heap agrees.
        bool operator<(const Pending& other) const {
            return std::tie(other.priority, label) < std::tie(priority, other.label);
        }
    };
    static constexpr int waited = -1;
    static constexpr int outdone = -1;

    void expand(int number, Budget& budget);
    void play(int parent, int action, int delay, Budget& budget);
    void offer(Label label, Budget& budget);
    bool isAsGood(const Label& label, const Label& other) const;
    /// These two are about the position that `m_run` is in.
    bool mayBeCheaper(const Label& label, int movesLeft) const;
    /// Nothing if the label cannot lead to a win, or to a cheaper one.
    std::optional<qint64> priorityOf(const Label& label);
    void noteWin(const Label& label);
    bool reportEntered();
    Move moveOf(int action) const;
    qint64 bytes() const;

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
    std::priority_queue<Pending> m_pending;
    std::optional<Novelty> m_novelty;
    bool m_isStopped = false;
    bool m_hasMetTimeLimit = false;
    bool m_hasFilledTargets = false;
};

} // namespace lc::puzzle
