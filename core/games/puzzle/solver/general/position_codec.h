#pragma once

#include "core/games/puzzle/rules/run.h"
#include "core/games/puzzle/solver/tables/key_table.h"

namespace lc::puzzle {

/// Packs a position, without its tick, into about a byte for each crate and two for each danger or changed tile.
/// Two positions get one key only if the rules treat them alike.
class PositionCodec {
public:
    static size_t longestKey(const Board& board);

    /// Good until the next call.
    KeyTable::Key pack(const Position& position);
    static void unpack(KeyTable::Key key, const Board& board, Position& position);

private:
    void put(int number);

    std::vector<std::uint32_t> m_words;
    size_t m_bytes = 0;
};

} // namespace lc::puzzle
