#pragma once

#include <optional>
#include <utility>

namespace lc {

/// Why the rules refuse a level or a replay. The studio words it, and the WebAssembly module passes the code on.
struct RulesError {
    /// The numbers are part of the module's interface: add to the end only.
    enum Code {
        NewerRules = 1,
        UnknownGame,
        BadLevel,
        NoStart,
        BadReplay,
        OtherGame,
        OtherRules,
        UnknownAction,
        InputTooEarly,
        InputOutOfOrder,
        IllegalMove,
        ReplayTooLong,
    };

    Code code = BadReplay;
    /// The input at fault, from 1, and its tick.
    int input = 0;
    int tick = 0;
    /// The tick that it is measured against: the first that takes an input, or that of the input before.
    int otherTick = 0;
    /// The key of the file that is at fault.
    const char* key = "";
};

/// A value, or the reason why the rules give none.
template <typename T>
class [[nodiscard]] Checked {
public:
    Checked(T value) : m_value(std::move(value)) {}
    Checked(RulesError error) : m_error(error) {}

    explicit operator bool() const { return m_value.has_value(); }
    T& operator*() { return *m_value; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return &*m_value; }
    const RulesError& error() const { return m_error; }

private:
    std::optional<T> m_value;
    RulesError m_error;
};

} // namespace lc
