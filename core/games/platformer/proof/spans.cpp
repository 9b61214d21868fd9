#include "core/games/platformer/proof/spans.h"

namespace lc::platformer {

void Spans::add(Span span) {
    if (span.isEmpty())
        return;
    if (isEmpty() || m_spans.back().end < span.begin) {
        m_spans.append(span);
        return;
    }
    const Span* first = firstAfter(span.begin - 1);
    const Span* last = first;
    for (; last != end() && last->begin <= span.end; ++last)
        span = {std::min(span.begin, last->begin), std::max(span.end, last->end)};
    if (first == last) {
        m_spans.insert(first, span);
        return;
    }
    m_spans[first - begin()] = span;
    if (first + 1 != last)
        m_spans.erase(first + 1, last);
}

void Spans::add(const Spans& other) {
    for (const Span span : other)
        add(span);
}

Spans Spans::within(const Spans& other) const {
    Spans both;
    for (const Span span : *this)
        other.forEachOverlapping(span, [&](Span part) { both.m_spans.append(span.within(part)); });
    return both;
}

Spans Spans::without(const Spans& other) const {
    Spans rest;
    for (Span span : *this) {
        other.forEachOverlapping(span, [&](Span part) {
            rest.add({span.begin, part.begin});
            span.begin = part.end;
        });
        rest.add(span);
    }
    return rest;
}

} // namespace lc::platformer
