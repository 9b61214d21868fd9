#pragma once

#include <cstdlib>
#include <type_traits>

namespace lc {

class Point;

/// Matches QPoint's interface without including Qt.
template <typename Other>
concept ForeignPoint = !std::is_same_v<Other, Point> && requires(const Other& other) {
    requires std::is_same_v<decltype(other.manhattanLength()), int>;
};

/// A place or an offset in whole numbers, with y pointing down. It converts to and from QPoint, so that code on either
/// side of the rules passes its own type.
class Point {
public:
    constexpr Point() = default;
    constexpr Point(int x, int y) : m_x(x), m_y(y) {}
    template <ForeignPoint Other>
    constexpr Point(const Other& other) : m_x(other.x()), m_y(other.y()) {}
    template <ForeignPoint Other>
    constexpr operator Other() const {
        return Other(m_x, m_y);
    }

    constexpr int x() const { return m_x; }
    constexpr int y() const { return m_y; }
    constexpr int squaredLength() const { return m_x * m_x + m_y * m_y; }

    constexpr Point operator+(Point other) const { return {m_x + other.m_x, m_y + other.m_y}; }
    constexpr Point operator-(Point other) const { return {m_x - other.m_x, m_y - other.m_y}; }
    constexpr Point operator*(int factor) const { return {m_x * factor, m_y * factor}; }
    constexpr bool operator==(const Point&) const = default;

private:
    int m_x = 0;
    int m_y = 0;
};

// With one point of each type, the result is a QPoint.
template <ForeignPoint Other>
constexpr Other operator+(Point left, const Other& right) {
    return left + Point(right);
}
template <ForeignPoint Other>
constexpr Other operator+(const Other& left, Point right) {
    return Point(left) + right;
}
template <ForeignPoint Other>
constexpr Other operator-(Point left, const Other& right) {
    return left - Point(right);
}
template <ForeignPoint Other>
constexpr Other operator-(const Other& left, Point right) {
    return Point(left) - right;
}
template <ForeignPoint Other>
constexpr bool operator==(Point left, const Other& right) {
    return left.x() == right.x() && left.y() == right.y();
}

inline int manhattanDistance(Point from, Point to) {
    return std::abs(to.x() - from.x()) + std::abs(to.y() - from.y());
}

} // namespace lc
