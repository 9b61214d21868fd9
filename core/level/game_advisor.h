#pragma once

#include "core/engine/budget.h"
#include "core/level/advice.h"
#include "core/level/game_solver.h"

#include <functional>

namespace lc {

/// A change to a level that may be worth suggesting.
struct Edit {
    /// What to do, in a few words: "Bridge the gap here".
    QString title;
    QList<CellChange> cells;
    /// All of Level::properties after the edit, if it changes an object or a setting.
    std::optional<QJsonObject> properties;
    /// The cells of an object that it changes, before and after.
    QList<QPoint> places;
    /// How far it strays from the author's idea, from 0. Decides between edits of one size.
    int cost = 0;
    /// What the game has found out about the edited level already, as `findShortest` would say it. It saves the search,
    /// but a win is still played. An unknown verdict asks for the search.
    Solution known;
};

/// Takes one proposed edit. False means that no more are wanted.
using OfferEdit = std::function<bool(const Edit&)>;

/// Something that the author placed so that it matters to a run.
struct Piece {
    QPoint cell;
    /// Takes it away. It needs no title.
    Edit removal;
    /// False for what a run may rightly pass by, such as a prize. That counts only towards a shortcut.
    bool canBeIdle = true;
};

/// What advice and hints need to know about one game. The game proposes; core/advice applies each edit, sets the rules
/// number, checks the level, searches it, has the rules play the win, and ranks what works.
/// Proposals come likeliest first, need not work, and should cost little each, even on the largest board.
class GameAdvisor {
public:
    struct Effort {
        /// For the first search of an edited level. One that stays undecided gets more once all have had their turn.
        qint64 trialSteps = 400'000;
        /// Proposing ends once this many edits of a kind work.
        int enoughEdits = 6;
    };

    explicit GameAdvisor(const GameSolver& solver) : m_solver(solver) {}
    virtual ~GameAdvisor() = default;

    virtual Effort effort() const { return {}; }

    /// Moves, ticks or turns.
    virtual int lengthOf(const RunResult& result) const { return result.tick; }
    /// A length with its unit, such as "13 moves".
    virtual QString describeLength(int length) const = 0;
    /// What "harder" raises and "easier" lowers. The run's route or trail is not filled in.
    virtual int hardnessOf(const Level& /*level*/, const ShownRun& win) const { return win.length; }
    /// Fills in the route or the trail of a run that the rules have played, without a search.
    virtual void trace(const Level& level, ShownRun& run) const = 0;

    /// The verdict, with as short a win as the budget finds. `optimal` says that none is shorter. It is asked about
    /// every edited level, drafts too. The default is any win: a search that ends sooner than its budget is best.
    virtual Solution findShortest(const Level& level, Budget& budget) const {
        Solution solution = m_solver.decide(level, budget);
        solution.optimal = false;
        return solution;
    }
    /// Whether a legal run can still be won from where `soFar` ends. A win's replay begins with the same inputs.
    virtual Solution decideFrom(const Level& level, const Replay& soFar, Budget& budget) const = 0;
    /// Places that the player can get to, and from which the level is proved lost.
    virtual QList<QPoint> deadEnds(const Level& /*level*/, Budget& /*budget*/) const { return {}; }

    /// A piece is idle if the shortest win is as long without it. A win that stays far from most is a shortcut.
    virtual QList<Piece> pieces(const Level& level) const = 0;

    /// For a level that is unwinnable or undecided, or that lacks its start or its goal. If no edit is enough alone,
    /// the first few are applied and this is asked again, so a level with several faults needs only the next mended.
    virtual void proposeRepairs(const Level& level, const Solution& verdict, Budget& budget,
                                const OfferEdit& offer) const = 0;
    /// These two also give "Improve this" its steps.
    virtual void proposeHarder(const Level& level, const ShownRun& win, Budget& budget,
                               const OfferEdit& offer) const = 0;
    virtual void proposeEasier(const Level& level, const ShownRun& win, Budget& budget,
                               const OfferEdit& offer) const = 0;
    /// Edits that may close a shortcut.
    virtual void proposeRemedies(const Level& level, const ShownRun& shortcut, Budget& budget,
                                 const OfferEdit& offer) const {
        proposeHarder(level, shortcut, budget, offer);
    }

private:
    const GameSolver& m_solver;
};

} // namespace lc
