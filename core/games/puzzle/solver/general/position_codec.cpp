#include "core/games/puzzle/solver/general/position_codec.h"

#include <utility>

namespace lc::puzzle {
namespace {

/// A number takes seven bits a byte, and the eighth says that more follow.
constexpr unsigned moreBit = 0x80;

/// Patrols differ only in how they look, so a danger is known by its heading.
constexpr int headingCount = 5;
int numberOfHeading(int heading) {
    return heading < -1 ? 0 : heading > 1 ? 4 : heading + 2;
}

} // namespace

size_t PositionCodec::longestKey(const Board& board) {
    // A cell holds a crate or a danger, and may have changed. Gaps that take more bytes leave cells that take none.
    return board.cellCount() + 8;
}

KeyTable::Key PositionCodec::pack(const Position& position) {
    m_words.clear();
    m_bytes = 0;
    put(position.hero * 4 + int{position.areBlocksSwitched} * 2 + int{position.areChasersAwake});
    put(static_cast<int>(position.crates.size()));
    int last = 0;
    for (const int crate : position.crates)
        put(crate - std::exchange(last, crate));
    last = 0;
    for (const Danger& danger : position.dangers)
        put((danger.cell - std::exchange(last, danger.cell)) * headingCount + numberOfHeading(danger.heading));
    last = 0;
    for (const auto& [cell, tile] : position.changedTiles) {
        put(cell - std::exchange(last, cell));
        put(tile);
    }
    // No gap between cells is 0, so that marks the end.
    put(0);
    return m_words;
}

void PositionCodec::put(int number) {
    auto rest = static_cast<unsigned>(number);
    for (bool more = true; more; ++m_bytes) {
        more = rest >= moreBit;
        if (m_bytes % 4 == 0)
            m_words.push_back(0);
        m_words.back() |= (rest % moreBit + (more ? moreBit : 0)) << (m_bytes % 4 * 8);
        rest /= moreBit;
    }
}

void PositionCodec::unpack(KeyTable::Key key, const Board& board, Position& position) {
    size_t at = 0;
    const auto take = [&] {
        unsigned number = 0;
        for (unsigned shift = 0, byte = moreBit; (byte & moreBit) != 0; shift += 7, ++at) {
            byte = key[at / 4] >> (at % 4 * 8);
            number |= byte % moreBit << shift;
        }
        return static_cast<int>(number);
    };
    const int first = take();
    position.hero = first / 4;
    position.areBlocksSwitched = first / 2 % 2 != 0;
    position.areChasersAwake = first % 2 != 0;
    position.crates.resize(take());
    int cell = 0;
    for (int& crate : position.crates)
        crate = cell += take();
    const std::array<int, headingCount> headings{-board.stride(), -1, 0, 1, board.stride()};
    position.dangers.resize(board.dangers().size());
    cell = 0;
    for (Danger& danger : position.dangers) {
        const int number = take();
        const int heading = headings[number % headingCount];
        cell += number / headingCount;
        danger = {cell, heading, cell, heading == 0 ? Chaser : EnemyHorizontal};
    }
    position.changedTiles.clear();
    cell = 0;
    for (int gap = take(); gap != 0; gap = take()) {
        cell += gap;
        position.changedTiles.emplace_back(cell, static_cast<Tile>(take()));
    }
}

} // namespace lc::puzzle
