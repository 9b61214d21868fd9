#pragma once

#include <cstdint>
#include <vector>

namespace lc::puzzle {

/// The most that the tables of all searches for one answer hold at a time, their growth included.
constexpr std::int64_t maxSearchBytes = std::int64_t{384} << 20;

/// A list that grows without moving, so it never needs its memory twice and never stalls a search.
template <typename Item>
class BlockVector {
public:
    int size() const { return m_size; }
    std::int64_t bytes() const { return std::ssize(m_blocks) * std::int64_t{blockSize * sizeof(Item)}; }
    Item& operator[](int index) { return m_blocks[index >> blockBits][index & (blockSize - 1)]; }
    const Item& operator[](int index) const { return m_blocks[index >> blockBits][index & (blockSize - 1)]; }

    /// Returns the item's index.
    int append(const Item& item) {
        if (m_size % blockSize == 0)
            m_blocks.emplace_back().reserve(blockSize);
        m_blocks.back().push_back(item);
        return m_size++;
    }

private:
    static constexpr int blockBits = 14;
    static constexpr int blockSize = 1 << blockBits;

    std::vector<std::vector<Item>> m_blocks;
    int m_size = 0;
};

} // namespace lc::puzzle
