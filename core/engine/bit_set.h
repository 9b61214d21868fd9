#pragma once

#include "core/engine/shared_vector.h"

#include <bit>
#include <cstdint>

namespace lc {

/// A fixed number of flags. Copies share them until one is written.
class BitSet {
public:
    BitSet() = default;
    explicit BitSet(int size) : m_size(size), m_words(std::vector<std::uint64_t>((size + 63) / 64)) {}

    int size() const { return m_size; }
    bool test(int index) const { return (m_words[index / 64] & bitOf(index)) != 0; }
    void set(int index) { m_words.edit()[index / 64] |= bitOf(index); }
    void clear(int index) { m_words.edit()[index / 64] &= ~bitOf(index); }
    int count() const {
        int total = 0;
        for (const std::uint64_t word : m_words)
            total += std::popcount(word);
        return total;
    }
    /// Both must have one size.
    BitSet& operator|=(const BitSet& other) {
        for (int word = 0; word < other.m_words.size(); ++word)
            m_words.edit()[word] |= other.m_words[word];
        return *this;
    }
    const SharedVector<std::uint64_t>& words() const { return m_words; }

    bool operator==(const BitSet&) const = default;

private:
    static std::uint64_t bitOf(int index) { return std::uint64_t{1} << (index % 64); }

    int m_size = 0;
    SharedVector<std::uint64_t> m_words;
};

} // namespace lc
