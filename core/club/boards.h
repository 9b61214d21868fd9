#pragma once

#include "core/club/snapshot.h"

namespace lc::club {

/// What a rank on a level adds to the pack's board. Any win gives at least half of the best, so that winning one more
/// level counts for more than being first.
int pointsForRank(int rank);
/// The higher score, then fewer ticks.
bool isBetterWin(const Standing& one, const Standing& other);
/// Orders each guest's best win, and gives it its rank and points. Of equal wins, the earlier is listed first.
Board rankedWins(Board wins);
/// Everyone who is on a level's board, by the sum of their points.
Board packBoard(const QList<LevelStatus>& levels);

} // namespace lc::club
