#pragma once

#include "core/engine/budget.h"
#include "core/games/platformer/rules/compiled_level.h"
#include "core/games/platformer/rules/state.h"
#include "core/level/findings.h"

/// Proofs that a level cannot be won. Each needs a level with a start and a goal, and gives nothing when it runs out of
/// budget or meets a tile that it does not know.
namespace lc::platformer {

/// What stands in the way.
struct Obstacle {
    enum Kind {
        /// The cells are those that a bridge would fill, from the player's side on.
        Gap,
        /// The cells are the wall's near side, from its foot up.
        HighWall,
        /// The cells are those between the ground and the target, from the ground up.
        Height,
        /// The cell is the opening.
        LowOpening,
        /// The cells are the walls or dangers on the way that crosses the fewest.
        Enclosed,
        /// For these three, the cells are the pieces.
        Door,
        Blocks,
        Enemy,
        /// For the rest, the cells are the targets.
        NoWayBack,
        Fatal,
        TimeLimit,
        DeadlyStart,
        Other
    };

    Kind kind = Other;
    QList<QPoint> cells;
    /// The cells of the goal, or of the things to collect, that the proof is about.
    QList<QPoint> targets;
};

struct Proof {
    Obstacle obstacle;
    /// Unwinnable, with the reason in words and on the board.
    Solution solution;
};

/// Proves in rounds of growing cost, so that a search can take turns with it.
class Prover {
public:
    /// The level must outlive it.
    Prover(const CompiledLevel& compiled, State from) : m_compiled(compiled), m_from(std::move(from)) {}

    /// What one look at the board shows: walls, heights, locks and plain distance.
    std::optional<Proof> proveQuickly(Budget& budget) const;
    /// Follows every jump, more finely each time that a round has run to its end.
    std::optional<Proof> proveNextRound(Budget& budget);
    /// Whether another round could add anything.
    bool hasNextRound() const;

private:
    std::optional<Proof> playRound(Budget& budget);

    const CompiledLevel& m_compiled;
    State m_from;
    int m_finishedRounds = 0;
    int m_finishedTimedRounds = 0;
    /// Those that were too large for their share of the budget.
    int m_cutRounds = 0;
};

/// That no run wins from this state on, by all of a Prover's rounds. `firstState` gives a level's first.
std::optional<Proof> proveLost(const CompiledLevel& compiled, const State& from, Budget& budget);
/// The cells over ground that the player may get to, and from which no run wins, whatever has been collected.
QList<QPoint> findDeadEnds(const CompiledLevel& compiled, Budget& budget);
/// The cells of the things to collect that no run touches.
QList<QPoint> findOutOfReach(const CompiledLevel& compiled, Budget& budget);

} // namespace lc::platformer
