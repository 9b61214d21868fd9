#include "core/engine/state_writer.h"

#include <array>
#include <charconv>

namespace lc {

void StateWriter::number(std::string_view name, std::int64_t value) {
    key(name);
    item(value);
}

void StateWriter::word(std::string_view name, std::string_view value) {
    key(name);
    item(value);
}

void StateWriter::summary(const RunSummary& summary) {
    constexpr std::array outcomes{"playing", "won", "died"};
    word("outcome", outcomes[static_cast<std::size_t>(summary.outcome)]);
    number("tick", summary.tick);
    number("score", summary.score);
    number("elapsedTicks", summary.elapsedTicks);
    number("merit", summary.merit);
    number("column", summary.cell.x());
    number("row", summary.cell.y());
    for (const RunSummary::Figure& figure : summary.figures)
        number(figure.name, figure.value);
}

void StateWriter::item(std::int64_t value) {
    separate();
    std::array<char, 24> digits{};
    m_text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void StateWriter::item(std::string_view value) {
    separate();
    m_text.append(1, '"').append(value).append(1, '"');
}

void StateWriter::item(std::initializer_list<std::int64_t> values) {
    separate();
    m_text += '[';
    for (const std::int64_t value : values)
        item(value);
    m_text += ']';
}

void StateWriter::key(std::string_view name) {
    item(name);
    m_text += ':';
}

void StateWriter::separate() {
    if (const char last = m_text.back(); last != '{' && last != '[' && last != ':')
        m_text += ',';
}

} // namespace lc
