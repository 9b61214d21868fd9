#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "core/level/game_advisor.h"

/// Edits and lookups that several kinds of advice share.
namespace lc::platformer {

/// The verdict, with a win that is shortened for about as long again as it took to find.
Solution findQuickWin(const Level& level, Budget& budget);

/// An edit that gives the level the grid and the keys of `edited`.
Edit editInto(const Level& level, const Level& edited, const QString& title, const QList<QPoint>& places, int cost);
/// 0 seconds take the limit away.
Edit timeLimitEdit(const Level& level, int seconds, const QString& title);
/// Takes a tile away, and leaves a wall where it was ground.
CellChange removalOf(const Grid& grid, QPoint cell);
Edit dangerRemoval(const Grid& grid, QPoint cell);
/// The cells of whatever moves and kills, and of spikes, the nearest to any of `places` first.
QList<QPoint> dangersNear(const Grid& grid, const QList<QPoint>& places, int most);
/// Up to `most` of the cells, the nearest to `place` first, and none right beside an earlier one.
QList<QPoint> nearestTo(QPoint place, QList<QPoint> cells, int most);
QPoint cellHolding(QPointF place);

} // namespace lc::platformer
