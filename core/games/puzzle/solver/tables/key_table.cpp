#include "core/games/puzzle/solver/tables/key_table.h"

#include <algorithm>
#include <bit>

namespace lc::puzzle {

KeyTable::KeyTable(size_t longestKey)
    : m_blockBits(std::max<unsigned>(14, std::bit_width(4 * (longestKey + headerWords)))), m_blocks(1), m_slots(64) {
    // The first word is left unused, so that no entry is `none`.
    m_blocks.front().reserve(blockMask() + 1);
    m_blocks.front().push_back(0);
}

KeyTable::Entry KeyTable::insert(Key key) {
    const std::uint32_t hash = hashOf(key);
    Slot& slot = m_slots[slotOf(key, hash)];
    if (slot.entry != none)
        return slot.entry;
    if (m_blocks.back().size() + headerWords + key.size() > blockMask())
        m_blocks.emplace_back().reserve(blockMask() + 1);
    std::vector<std::uint32_t>& block = m_blocks.back();
    const auto entry = static_cast<Entry>((m_blocks.size() - 1) << m_blockBits | block.size());
    block.push_back(static_cast<std::uint32_t>(-1));
    block.push_back(static_cast<std::uint32_t>(key.size()));
    for (const std::uint32_t word : key)
        block.push_back(word);
    slot = {hash, entry};
    if (++m_size > std::ssize(m_slots) / 4 * 3)
        grow();
    return entry;
}

std::int64_t KeyTable::bytes() const {
    // At three quarters full, the slots are there once and twice over: four for each key.
    const std::int64_t slotCount = std::max<std::int64_t>(std::ssize(m_slots), std::int64_t{4} * m_size);
    return (std::ssize(m_blocks) << m_blockBits) * std::int64_t{sizeof(std::uint32_t)} +
           slotCount * std::int64_t{sizeof(Slot)};
}

std::uint32_t KeyTable::hashOf(Key key) {
    std::uint64_t hash = 0;
    for (const std::uint32_t word : key) {
        hash = (hash + word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
    return static_cast<std::uint32_t>(hash * 0xBF58476D1CE4E5B9U >> 32U);
}

size_t KeyTable::slotOf(Key key, std::uint32_t hash) const {
    const size_t mask = m_slots.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        const Slot& slot = m_slots[at];
        if (slot.entry == none)
            return at;
        if (slot.hash != hash)
            continue;
        if (const Key held = keyOf(slot.entry); std::equal(key.begin(), key.end(), held.begin(), held.end()))
            return at;
    }
}

void KeyTable::grow() {
    std::vector<Slot> larger(2 * m_slots.size());
    const size_t mask = larger.size() - 1;
    for (const Slot& slot : m_slots) {
        if (slot.entry == none)
            continue;
        size_t at = slot.hash & mask;
        while (larger[at].entry != none)
            at = (at + 1) & mask;
        larger[at] = slot;
    }
    m_slots = std::move(larger);
}

} // namespace lc::puzzle
