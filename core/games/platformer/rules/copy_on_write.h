#pragma once

#include <memory>

namespace lc::platformer {

/// A value, or none, that copies share until one is written. Searches copy a state for every move.
template <typename T>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    static CopyOnWrite of(T value) {
        CopyOnWrite made;
        made.m_value = std::make_shared<T>(std::move(value));
        return made;
    }

    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// The value, made this copy's own.
    T& edit() {
        if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

    bool operator==(const CopyOnWrite& other) const {
        return m_value == other.m_value || (m_value && other.m_value && *m_value == *other.m_value);
    }

private:
    std::shared_ptr<T> m_value;
};

} // namespace lc::platformer
