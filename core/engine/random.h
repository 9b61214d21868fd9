#pragma once

#include <cstdint>
#include <utility>

namespace lc {

/// A seeded generator (SplitMix64) whose numbers are the same on every platform, as the standard library's
/// distributions and shuffle are not. Draw one number a statement: C++ leaves the order of arguments open.
class Random {
public:
    explicit Random(std::uint32_t seed) : m_state(seed) {}

    std::uint32_t next() {
        m_state += 0x9E3779B97F4A7C15ULL;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
        return static_cast<std::uint32_t>((mixed ^ (mixed >> 31U)) >> 32U);
    }

    /// From 0 to `count` - 1.
    int below(std::int64_t count) {
        return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(count)) >> 32U);
    }
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(int percent) { return below(100) < percent; }

    template <typename List>
    auto pick(const List& list) {
        return list[below(static_cast<std::int64_t>(list.size()))];
    }

    template <typename List>
    void shuffle(List& list) {
        for (int last = static_cast<int>(list.size()) - 1; last > 0; --last) {
            const int other = below(last + 1);
            std::swap(list[last], list[other]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace lc
