#include "app/wasm/plain_value_builder.h"

#include "core/engine/rules_limits.h"

#include <utility>

namespace lc::wasm {
namespace {

/// Room for the largest board, or for an input on every tick of the longest run.
constexpr int maxTokens = 4'000'000;
constexpr int maxTextBytes = 32 * 1024 * 1024;

} // namespace

char* PlainValueBuilder::textBuffer(int bytes) {
    m_isBroken = m_isBroken || bytes < 0 || bytes > maxTextBytes - m_textBytes;
    if (m_isBroken)
        return nullptr;
    m_textBytes += bytes;
    m_text.assign(bytes, '\0');
    return m_text.data();
}

void PlainValueBuilder::add(int token, double number) {
    m_isBroken = m_isBroken || m_whole || ++m_tokenCount > maxTokens;
    if (m_isBroken)
        return;
    if (token == Key) {
        m_key = std::exchange(m_text, {});
    } else if (token == Null) {
        addValue({.key = std::exchange(m_key, {})});
    } else if (token == Flag) {
        addValue({.kind = PlainValue::Flag, .thousandths = number != 0 ? 1 : 0, .key = std::exchange(m_key, {})});
    } else if (token == Number) {
        PlainValue value = PlainValue::ofNumber(number);
        value.key = std::exchange(m_key, {});
        addValue(std::move(value));
    } else if (token == Text) {
        addValue({.kind = PlainValue::Text, .text = std::exchange(m_text, {}), .key = std::exchange(m_key, {})});
    } else if ((token == BeginList || token == BeginObject) && m_open.size() < limits::maxNesting) {
        m_open.push_back(
            {.kind = token == BeginList ? PlainValue::List : PlainValue::Object, .key = std::exchange(m_key, {})});
    } else if (token == End && !m_open.empty()) {
        PlainValue ended = std::move(m_open.back());
        m_open.pop_back();
        addValue(std::move(ended));
    } else {
        m_isBroken = true;
    }
}

void PlainValueBuilder::addValue(PlainValue value) {
    if (m_open.empty())
        m_whole = std::move(value);
    else
        m_open.back().items.push_back(std::move(value));
}

std::optional<PlainValue> PlainValueBuilder::take() {
    PlainValueBuilder taken = std::exchange(*this, {});
    if (taken.m_isBroken || !taken.m_open.empty())
        return std::nullopt;
    return std::move(taken.m_whole).value_or(PlainValue());
}

} // namespace lc::wasm
