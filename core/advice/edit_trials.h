#pragma once

#include "core/advice/edits.h"

namespace lc::advice {

/// An edited level, and what a search has found out about it.
struct Trial {
    Edit edit;
    Level level;
    Solution solution;
    /// Played by the rules.
    std::optional<ShownRun> win;
};

/// Searches the levels that edits make of one level: each briefly, then those that are unsettled for longer.
class EditTrials {
public:
    struct Aim {
        /// Takes each trial that is settled. False ends the trials.
        std::function<bool(const Trial&)> judge;
        /// Asked before the search, if it is set. False passes the edit over.
        std::function<bool(const Edit&, const Level&, Budget&)> isWorthSearching;
        /// Whether a win settles a trial only once it is proved the shortest.
        bool needsShortest = false;
        /// Whether a level may break a rule of the schema that the original keeps.
        bool allowsDrafts = false;
        /// Told each trial whose first search did not settle it, if it is set.
        std::function<void(const Trial&)> noteUnsettled;
    };

    /// `game` must outlive it.
    EditTrials(const Game& game, Level level, Aim aim);

    /// False if no more are wanted, or the budget is used up.
    bool offer(const Edit& edit, Budget& budget);
    /// For a game's proposals. Good for as long as the budget lives.
    OfferEdit offering(Budget& budget) {
        return [this, &budget](const Edit& edit) { return offer(edit, budget); };
    }
    /// Searches the unsettled ones again, with more steps each round.
    void retry(Budget& budget);
    /// Whether every edit that was offered is settled, or enough of them are.
    bool isSettled() const { return m_hasEnough || (m_unsettled.isEmpty() && !m_hasGivenUp); }

private:
    void search(const Edit& edit, const Level& edited, qint64 steps, Budget& budget);

    const Game& m_game;
    Level m_level;
    QList<Problem> m_problems;
    Aim m_aim;
    QList<Edit> m_unsettled;
    bool m_hasEnough = false;
    bool m_hasGivenUp = false;
};

} // namespace lc::advice
