#pragma once

#include "core/level/limits.h"

namespace lc::formats {

/// What one input may still cost. All its parts draw on the same budget, so that many small compressed parts
/// cost no more than one large one.
struct ReadBudget {
    // Above what 32 MiB of real levels holds, and far below what 32 MiB of "[]," or "0," would cost.
    static constexpr int maxSmallValues = 2'000'000;
    static constexpr int maxStructures = 600'000;

    /// Decompressed, or read from files that the input names.
    qint64 bytes = limits::maxFileBytes;
    /// Numbers, true, false, null and texts shorter than a tile's name. The size of the input bounds the longer ones.
    int smallValues = maxSmallValues;
    /// Lists, objects and keys.
    int structures = maxStructures;
};

} // namespace lc::formats
