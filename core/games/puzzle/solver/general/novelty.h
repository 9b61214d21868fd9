#pragma once

#include "core/games/puzzle/rules/run.h"

#include <cstdint>
namespace lc::puzzle {

/// How new a position is among those that have got as far (best-first width search). Trying the newest first walks to
/// a key, or takes one crate everywhere, before it tries every arrangement of all crates. It only orders a search.
class Novelty {
public:
    explicit Novelty(const Board& board);

    /// 0 if the hero or one thing is where it never was, 1 if the two together are new, or else 2. It remembers them.
    int rank(const Position& position, int progress);
    std::int64_t bytes() const { return std::ssize(m_seen) / 8; }

private:
    bool isNew(std::uint64_t feature);

    unsigned m_bits;
    /// By hash. A collision makes a position look older than it is.
    std::vector<bool> m_seen;
};

} // namespace lc::puzzle
