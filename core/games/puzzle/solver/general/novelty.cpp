#include "core/games/puzzle/solver/general/novelty.h"

#include <bit>

namespace lc::puzzle {

Novelty::Novelty(const Board& board)
    : m_bits(std::min<unsigned>(26, 2 * std::bit_width(static_cast<unsigned>(board.cellCount())) + 6)),
      m_seen(size_t{1} << m_bits) {}

int Novelty::rank(const Position& position, int progress) {
    // Each of the three parts of a feature has 21 bits.
    const auto stage = static_cast<std::uint64_t>(progress * 2 + int{position.areBlocksSwitched}) << 42U;
    const auto hero = static_cast<std::uint64_t>(position.hero) << 21U;
    int rank = isNew(stage | hero) ? 0 : 2;
    const auto note = [&](int cell, int kind) {
        const auto thing = static_cast<std::uint64_t>(cell) * 4 + kind;
        if (isNew(stage | hero | thing))
            rank = std::min(rank, isNew(stage | thing) ? 0 : 1);
    };
    for (const int crate : position.crates)
        note(crate, 0);
    for (const Danger& danger : position.dangers)
        note(danger.cell, danger.heading > 0 ? 1 : 2);
    for (const auto& change : position.changedTiles)
        note(change.first, 3);
    return rank;
}

bool Novelty::isNew(std::uint64_t feature) {
    const std::uint64_t mixed = feature * 0x9E3779B97F4A7C15U;
    auto seen = m_seen[(mixed ^ mixed >> 32U) * 0xBF58476D1CE4E5B9U >> (64 - m_bits)];
    const bool wasSeen = seen;
    seen = true;
    return !wasSeen;
}

} // namespace lc::puzzle
