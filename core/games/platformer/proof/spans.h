#pragma once

#include <QVarLengthArray>

#include <algorithm>

namespace lc::platformer {

/// The numbers from `begin` up to, but without, `end`.
struct Span {
    int begin = 0;
    int end = 0;

    bool isEmpty() const { return begin >= end; }
    bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    Span within(Span other) const { return {std::max(begin, other.begin), std::min(end, other.end)}; }
    Span grown(int by) const { return {begin - by, end + by}; }

    bool operator==(const Span&) const = default;
};

/// A set of numbers, as spans in order that do not touch.
class Spans {
public:
    Spans() = default;
    Spans(Span span) { add(span); }
    Spans(const Spans&) = default;
    Spans(Spans&&) = default;
    Spans& operator=(const Spans&) = default;
    /// It copies, since the move assignment of Qt 6.4's QVarLengthArray leaks the memory that it had.
    Spans& operator=(Spans&& other) noexcept {
        m_spans = other.m_spans;
        return *this;
    }

    const Span* begin() const { return m_spans.constData(); }
    const Span* end() const { return begin() + m_spans.size(); }
    int count() const { return static_cast<int>(m_spans.size()); }
    bool isEmpty() const { return m_spans.isEmpty(); }
    /// The set must not be empty.
    Span hull() const { return {begin()->begin, (end() - 1)->end}; }
    /// The first span that ends after `number`.
    const Span* firstAfter(int number) const {
        return std::partition_point(begin(), end(), [number](Span span) { return span.end <= number; });
    }
    bool overlaps(Span span) const {
        const Span* found = firstAfter(span.begin);
        return found != end() && found->begin < span.end;
    }
    bool holds(int number) const { return overlaps({number, number + 1}); }

    template <typename Visit>
    void forEachOverlapping(Span span, Visit visit) const {
        for (const Span *each = firstAfter(span.begin), *last = end(); each != last && each->begin < span.end; ++each)
            visit(*each);
    }

    void add(Span span);
    void add(const Spans& other);
    Spans within(const Spans& other) const;
    Spans without(const Spans& other) const;

private:
    QVarLengthArray<Span, 2> m_spans;
};

} // namespace lc::platformer
