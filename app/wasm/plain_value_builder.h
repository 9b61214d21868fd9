#pragma once

#include "core/engine/plain_value.h"

#include <optional>

namespace lc::wasm {

/// Builds a value from the tokens that a host sends, within limits that keep the module's memory and stack safe.
class PlainValueBuilder {
public:
    /// The numbers are part of the module's interface. Text and Key take what is in the text buffer.
    enum Token { Null, Flag, Number, Text, Key, BeginList, BeginObject, End };

    char* textBuffer(int bytes);
    void add(int token, double number);
    /// Starts afresh. Null if there were no tokens; nothing if they were not one whole value within the limits.
    std::optional<PlainValue> take();

private:
    void addValue(PlainValue value);

    std::string m_text;
    std::string m_key;
    /// The lists and objects that have not ended, outermost first.
    std::vector<PlainValue> m_open;
    std::optional<PlainValue> m_whole;
    int m_tokenCount = 0;
    int m_textBytes = 0;
    bool m_isBroken = false;
};

} // namespace lc::wasm
