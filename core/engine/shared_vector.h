#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace lc {

/// A list of fixed size whose copies share their items until one is written. Searches copy a state for every move.
template <typename T>
class SharedVector {
public:
    SharedVector() = default;
    explicit SharedVector(const std::vector<T>& items) : m_size(static_cast<int>(items.size())) {
        if (m_size > 0)
            copyFrom(items.data());
    }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const T& operator[](int index) const { return begin()[index]; }
    const T* begin() const { return m_items.get(); }
    const T* end() const { return begin() + m_size; }

    /// The items, made this copy's own.
    std::span<T> edit() {
        if (m_items.use_count() > 1)
            copyFrom(begin());
        return {m_items.get(), static_cast<std::size_t>(m_size)};
    }

    bool operator==(const SharedVector& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    void copyFrom(const T* items) {
        std::shared_ptr<T[]> copy(new T[m_size]);
        std::copy_n(items, m_size, copy.get());
        m_items = std::move(copy);
    }

    std::shared_ptr<T[]> m_items;
    int m_size = 0;
};

} // namespace lc
