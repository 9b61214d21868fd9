#pragma once

#include "core/games/puzzle/advisor/cell_edits.h"

namespace lc::puzzle {

/// Searches edited levels briefly, and offers only the edits that work or may. So the proposals of repairs know when
/// they have found enough.
class RepairTester {
public:
    /// The arguments must outlive it.
    RepairTester(const Level& level, Budget& budget, const OfferEdit& offer);

    const Grid& grid() const { return m_level.grid; }
    bool isStopped() const { return m_isRefused || m_budget.isUsedUp(); }
    /// How many edits of at most so many cells have worked.
    int found(int mostCells) const;

    /// What a brief search says of the level with these changes. One with a new problem counts as unwinnable.
    Solution verdictWith(const QList<CellChange>& changes);
    /// Offers the edit unless it is proved not to work. True if it works.
    bool test(Edit edit);
    /// Offers an edit that mends one fault of several.
    void offerStep(const Edit& edit);

private:
    const Level& m_level;
    Budget& m_budget;
    const OfferEdit& m_offer;
    QList<Problem> m_problems;
    /// Of the edits that have worked.
    QList<qsizetype> m_sizes;
    bool m_isRefused = false;
};

} // namespace lc::puzzle
