#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lc::puzzle {

/// A hash table from packed states to a number each. Keys are compared whole, so two states are never taken for one.
class KeyTable {
public:
    using Key = std::span<const std::uint32_t>;
    /// Names a key for as long as the table lives.
    using Entry = std::uint32_t;
    static constexpr Entry none = 0;

    /// No key may have more words than `longestKey`.
    explicit KeyTable(size_t longestKey);

    Entry find(Key key) const { return m_slots[slotOf(key, hashOf(key))].entry; }
    /// The key's entry, which is made with the value -1 if there is none yet.
    Entry insert(Key key);

    Key keyOf(Entry entry) const { return {wordsOf(entry) + headerWords, wordsOf(entry)[1]}; }
    int valueOf(Entry entry) const { return static_cast<int>(wordsOf(entry)[0]); }
    void setValue(Entry entry, int value) {
        m_blocks[entry >> m_blockBits][entry & blockMask()] = static_cast<std::uint32_t>(value);
    }

    int size() const { return m_size; }
    /// With what it needs while it grows.
    std::int64_t bytes() const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        Entry entry = none;
    };
    /// The value and the length come before each key.
    static constexpr size_t headerWords = 2;

    static std::uint32_t hashOf(Key key);
    size_t slotOf(Key key, std::uint32_t hash) const;
    void grow();
    std::uint32_t blockMask() const { return (1U << m_blockBits) - 1; }
    const std::uint32_t* wordsOf(Entry entry) const { return &m_blocks[entry >> m_blockBits][entry & blockMask()]; }

    unsigned m_blockBits;
    std::vector<std::vector<std::uint32_t>> m_blocks;
    std::vector<Slot> m_slots;
    int m_size = 0;
};

} // namespace lc::puzzle
