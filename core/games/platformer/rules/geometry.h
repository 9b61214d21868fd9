#pragma once

#include "core/engine/point.h"

#include <algorithm>

/// The platformer's whole-number geometry. Places are in units, and y points down.
namespace lc::platformer {

constexpr auto modeId = "platformer";
constexpr int ticksPerSecond = 60;
constexpr int pixelsPerTile = 32;
/// Chosen so that every speed in the rules is a whole number of units per tick.
constexpr int unitsPerTile = 72'000;
constexpr int unitsPerPixel = unitsPerTile / pixelsPerTile;

constexpr int playerWidth = unitsPerTile * 4 / 5;
constexpr int playerHeight = unitsPerTile * 3 / 2;

/// The column or row that a place lies in. Rounds down on both sides of zero.
constexpr int cellOf(int units) {
    return (units >= 0 ? units : units - unitsPerTile + 1) / unitsPerTile;
}

/// Edges that only touch do not overlap.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Box at(int x, int y, int width, int height) { return {x, y, x + width, y + height}; }
    static constexpr Box ofCell(Point cell) {
        return at(cell.x() * unitsPerTile, cell.y() * unitsPerTile, unitsPerTile, unitsPerTile);
    }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr Point centre() const { return {left + width() / 2, top + height() / 2}; }
    constexpr Point centreCell() const { return {cellOf(centre().x()), cellOf(centre().y())}; }
    constexpr bool sharesColumns(const Box& other) const { return left < other.right && other.left < right; }
    constexpr bool sharesRows(const Box& other) const { return top < other.bottom && other.top < bottom; }
    constexpr bool overlaps(const Box& other) const { return sharesColumns(other) && sharesRows(other); }
    /// Its edges included.
    constexpr bool holds(Point place) const {
        return left <= place.x() && place.x() <= right && top <= place.y() && place.y() <= bottom;
    }
    constexpr Box moved(int dx, int dy) const { return {left + dx, top + dy, right + dx, bottom + dy}; }
    constexpr Box moved(Point by) const { return moved(by.x(), by.y()); }
    constexpr Box grown(int dx, int dy) const { return {left - dx, top - dy, right + dx, bottom + dy}; }
    constexpr Box united(const Box& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    bool operator==(const Box&) const = default;
};

} // namespace lc::platformer
