#pragma once

#include "core/level/level.h"
#include "tests/bench/report.h"

#include <functional>

/// The parts of `./dev bench studio`. Each prints its figures, and says whether all its targets are met.
namespace lc::bench {

bool benchStart(const QString& folder);
bool benchConverting(const QString& folder);
bool benchDrawing(const QString& folder);
bool benchPieces(const QString& folder);
bool benchGrowth(const QString& folder);

/// The most that `work` holds on the heap at once, beyond what was there before.
double peakHeapMebibytes(const std::function<void()>& work);
/// A valid puzzle with scattered walls, coins, bombs and a few patrols.
Level busyPuzzle(QSize size, quint32 seed = 1);
/// Adds that many puzzles with names of a few words.
void stockLibrary(const QString& folder, int levels);

} // namespace lc::bench
