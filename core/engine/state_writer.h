#pragma once

#include "core/engine/run_summary.h"

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace lc {

/// Writes a run's state as one JSON object, for the WebAssembly module's hosts.
class StateWriter {
public:
    void number(std::string_view name, std::int64_t value);
    /// Does not escape the text, so pass only the program's own constants.
    void word(std::string_view name, std::string_view value);
    void summary(const RunSummary& summary);

    /// A list, to which `write` adds the item of each element of `range`, if it has one.
    template <typename Range, typename Write>
    void list(std::string_view name, const Range& range, Write write) {
        key(name);
        m_text += '[';
        for (const auto& element : range)
            write(element);
        m_text += ']';
    }
    void item(std::int64_t value);
    void item(std::string_view value);
    void item(std::initializer_list<std::int64_t> values);

    std::string text() const { return m_text + '}'; }

private:
    void key(std::string_view name);
    void separate();

    std::string m_text = "{";
};

} // namespace lc
