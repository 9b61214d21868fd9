#pragma once

#include "core/games/puzzle/advisor/repair_tester.h"

/// Repairs that may take several cells, for a level that has its start and its goal.
namespace lc::puzzle {

/// Empties as few cells as any way from the start to the exit needs, going by what stands in them alone.
void testClearedWay(RepairTester& tester);
/// Moves each crate that the verdict blames to the nearest cell where it is no longer blamed.
void testMovedCrates(RepairTester& tester, const Solution& verdict);
/// Moves each of the pieces nearest to these cells by a step or two.
void testNudgedPieces(RepairTester& tester, const QList<QPoint>& nearestFirst);
/// Empties every two of the cells nearest to these.
void testEmptiedPairs(RepairTester& tester, const QList<QPoint>& nearestFirst);
/// Takes every obstacle away, and if need be the crates and targets too, then puts back all that it can.
void testClearedLevel(RepairTester& tester, const QList<QPoint>& nearestFirst);

} // namespace lc::puzzle
