#pragma once

#include <QtGlobal>

#include <utility>
#include <vector>

namespace lc::platformer {

/// Folds a number into a hash that is the same on every machine, as qHash is not.
constexpr quint64 mixed(quint64 hash, qint64 number) {
    hash = (hash + static_cast<quint64>(number) + 0x9E3779B97F4A7C15ULL) * 0xBF58476D1CE4E5B9ULL;
    return hash ^ (hash >> 29U);
}

/// A number for each such hash, 0 at first, in one flat table that is freed at once.
class HashCounter {
public:
    int& at(quint64 hash) {
        if (2 * m_count >= m_slots.size()) {
            const std::vector<Entry> old = std::exchange(m_slots, std::vector<Entry>(2 * m_slots.size()));
            for (const Entry& entry : old) {
                if (entry.hash != 0)
                    find(entry.hash) = entry;
            }
        }
        // Zero marks a free slot.
        hash |= 1U;
        Entry& entry = find(hash);
        m_count += std::exchange(entry.hash, hash) == 0 ? 1 : 0;
        return entry.number;
    }

private:
    struct Entry {
        quint64 hash = 0;
        int number = 0;
    };

    Entry& find(quint64 hash) {
        const size_t mask = m_slots.size() - 1;
        size_t place = (hash >> 8U) & mask;
        while (m_slots[place].hash != 0 && m_slots[place].hash != hash)
            place = (place + 1) & mask;
        return m_slots[place];
    }

    std::vector<Entry> m_slots = std::vector<Entry>(1024);
    size_t m_count = 0;
};

} // namespace lc::platformer
