#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace lc::puzzle {

/// A hash table from a number that is not 0 to another. Unlike std::unordered_map, it allocates only to grow.
class NumberTable {
public:
    /// 0 for a new key. Good until the next call.
    int& operator[](std::uint64_t key) {
        if (2 * m_size >= m_slots.size()) {
            const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(m_size == 0 ? 64 : 4 * m_size));
            for (const Slot& slot : old) {
                if (slot.key != 0)
                    slotOf(slot.key) = slot;
            }
        }
        Slot& slot = slotOf(key);
        m_size += std::size_t{std::exchange(slot.key, key) == 0};
        return slot.value;
    }
    void clear() { *this = {}; }

private:
    struct Slot {
        std::uint64_t key = 0;
        int value = 0;
    };

    Slot& slotOf(std::uint64_t key) {
        const std::size_t mask = m_slots.size() - 1;
        auto at = static_cast<std::size_t>((key ^ key >> 29U) * 0x9E3779B97F4A7C15U >> 32U) & mask;
        while (m_slots[at].key != 0 && m_slots[at].key != key)
            at = (at + 1) & mask;
        return m_slots[at];
    }

    std::vector<Slot> m_slots;
    std::size_t m_size = 0;
};

} // namespace lc::puzzle
