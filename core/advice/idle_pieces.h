#pragma once

#include "core/advice/edit_trials.h"

namespace lc::advice {

/// What taking each piece away has shown. Both lists are in reading order.
struct PieceUse {
    QList<QPoint> idle;
    /// Without one of these, the shortest win is another.
    QList<QPoint> needed;
};

/// Calls `tell` each time that a piece is found idle. True if every piece was decided.
bool findIdlePieces(const Game& game, const Level& level, const ShownRun& shortest, PieceUse& use, Budget& budget,
                    const std::function<void()>& tell);

} // namespace lc::advice
