#include "core/games/platformer/solver/reachability_map.h"

#include "core/games/platformer/rules_adapter.h"

#include <limits>
#include <queue>

namespace lc::platformer {
namespace {

/// Marks many rectangles at a cost that does not depend on their size.
class RectangleUnion {
public:
    explicit RectangleUnion(QSize size)
        : m_size(size), m_sums(static_cast<size_t>(size.width() + 1) * (size.height() + 1)) {}

    void add(const QRect& area) {
        const QRect part = area.isValid() ? area & QRect(QPoint(), m_size) : QRect();
        if (part.isEmpty())
            return;
        ++at(part.left(), part.top());
        --at(part.right() + 1, part.top());
        --at(part.left(), part.bottom() + 1);
        ++at(part.right() + 1, part.bottom() + 1);
    }

    std::vector<bool> finish() {
        std::vector<bool> covered;
        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0, inRow = 0; x < m_size.width(); ++x) {
                inRow += at(x, y);
                at(x, y) = inRow + (y > 0 ? at(x, y - 1) : 0);
                covered.push_back(at(x, y) > 0);
            }
        }
        return covered;
    }

private:
    int& at(int x, int y) { return m_sums[y * (m_size.width() + 1) + x]; }

    QSize m_size;
    std::vector<int> m_sums;
};

} // namespace

ReachabilityMap::ReachabilityMap(const CompiledLevel& compiled)
    : m_width(compiled.grid().width()), m_height(compiled.grid().height() + 2),
      m_isReached(static_cast<size_t>(m_width) * m_height), m_jumpRemainders(m_isReached.size()) {
    const std::vector<bool> isFooting = footings(compiled);
    flood(compiled, isFooting);
    spreadJumpRemainders(compiled, isFooting);
}

QRect ReachabilityMap::spotsOf(const Box& feet) const {
    const auto row = [&](int y) { return std::clamp(cellOf(y - 1) + 1, 0, m_height - 1); };
    return {QPoint(std::max(0, cellOf(feet.left)), row(feet.top)),
            QPoint(std::min(m_width - 1, cellOf(feet.right)), row(feet.bottom))};
}

int ReachabilityMap::spotOf(const Box& player) const {
    const QRect spot = spotsOf(Box::at(player.centre().x(), player.bottom, 0, 0));
    return spot.top() * m_width + std::min(spot.left(), m_width - 1);
}

void ReachabilityMap::movesInto(int spot, std::vector<SpotEffort>& moves) const {
    moves.clear();
    forEachNeighbour(spot, [&](int side) { moves.push_back({side, effortOf(side, spot)}); });
}

qint64 ReachabilityMap::locate(const State& state, std::vector<SpotEffort>& spots) const {
    spots.assign(1, {spotOf(state.player())});
    return spots.front().spot;
}

std::vector<int> ReachabilityMap::reachedIn(const QRect& spots) const {
    std::vector<int> reached;
    for (int row = spots.top(); row <= spots.bottom(); ++row) {
        for (int column = spots.left(); column <= spots.right(); ++column) {
            if (m_isReached[row * m_width + column])
                reached.push_back(row * m_width + column);
        }
    }
    return reached;
}

std::vector<int> ReachabilityMap::spotsTouching(const Box& thing) const {
    return reachedIn(spotsOf({thing.left - playerWidth / 2 + 1, thing.top + 1, thing.right + playerWidth / 2 - 1,
                              thing.bottom + playerHeight - 1}));
}

std::vector<int> ReachabilityMap::spotsInside(const Box& area) const {
    return reachedIn(spotsOf(area.moved(0, playerHeight / 2)));
}

std::vector<bool> ReachabilityMap::freeSpots(const CompiledLevel& compiled) const {
    // The player is taller than a cell, so a cell that is closed shuts out the feet from it and from the one below.
    RectangleUnion closed({m_width, m_height});
    // A fast platform could carry the player through lava between two ticks.
    const bool isLavaClosed = compiled.movingPlatforms().empty();
    const PlainGrid& grid = compiled.grid();
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (grid.at(index) == Wall || (isLavaClosed && grid.at(index) == Lava))
            closed.add({grid.cellAt(index) + QPoint(0, 1), QSize(1, 2)});
    }
    for (const Platform& platform : compiled.platforms()) {
        const Box& box = platform.box;
        // The spots in which every place of the player overlaps it.
        const Box feet{box.left - playerWidth / 2 + 1, box.top, box.right + playerWidth / 2,
                       box.bottom + playerHeight - 1};
        closed.add({QPoint(cellOf(feet.left - 1) + 1, std::max(1, cellOf(feet.top - 1) + 2)),
                    QPoint(cellOf(feet.right) - 1, std::min(m_height - 2, cellOf(feet.bottom)))});
    }
    if (compiled.physics() == Physics::Classic) {
        closed.add({0, 0, m_width, 2});
        closed.add({0, m_height - 1, m_width, 1});
    }
    std::vector<bool> free = closed.finish();
    free.flip();
    return free;
}

std::vector<bool> ReachabilityMap::footings(const CompiledLevel& compiled) const {
    RectangleUnion cover({m_width, m_height});
    const auto standOn = [&](const Box& tops) { cover.add(spotsOf(tops.grown(playerWidth / 2, 0))); };
    const PlainGrid& grid = compiled.grid();
    for (int index = 0; index < grid.cellCount(); ++index) {
        const bool isTop = grid.at(index) == Wall && (index < m_width || grid.at(index - m_width) != Wall);
        if (const Box cell = Box::ofCell(grid.cellAt(index)); isTop)
            standOn({cell.left, cell.top, cell.right, cell.top});
    }
    for (const Platform& platform : compiled.allPlatforms()) {
        const Box travel = platform.travel();
        standOn({travel.left, travel.top, travel.right, travel.bottom - platform.box.height()});
    }
    if (compiled.physics() == Physics::Classic)
        standOn({0, compiled.bounds().bottom, compiled.bounds().right, compiled.bounds().bottom});
    return cover.finish();
}

void ReachabilityMap::spreadJumpRemainders(const CompiledLevel& compiled, const std::vector<bool>& isFooting) {
    const int full = highestRise(compiled.physics(), false) * jumpCostPerRow / unitsPerTile + 2;
    std::vector<std::vector<int>> byRemainder(full + 1);
    for (int spot = 0; spot < spotCount(); ++spot) {
        if (isFooting[spot] && m_isReached[spot]) {
            m_jumpRemainders[spot] = static_cast<qint8>(full);
            byRemainder[full].push_back(spot);
        }
    }
    for (int remainder = full; remainder > 0; --remainder) {
        for (const int spot : byRemainder[remainder]) {
            forEachNeighbour(spot, [&](int side) {
                const int left = remainder - (side == spot - m_width   ? jumpCostPerRow
                                              : side == spot + m_width ? 4 * jumpCostPerRow
                                                                       : 1);
                if (left > m_jumpRemainders[side]) {
                    m_jumpRemainders[side] = static_cast<qint8>(left);
                    byRemainder[left].push_back(side);
                }
            });
        }
    }
}

void ReachabilityMap::flood(const CompiledLevel& compiled, const std::vector<bool>& isFooting) {
    const std::vector<bool> isFree = freeSpots(compiled);
    const int rise = highestRise(compiled.physics(), compiled.total(Collectible::Dumbbell) > 0);
    // On walls alone, the feet are at the bottom of their row. On a platform they may be at its top.
    const bool hasPlatforms = !compiled.platforms().empty() || !compiled.movingPlatforms().empty();
    const auto peakFrom = [&](int feet) { return std::max(0, cellOf(feet - rise - 1) + 1); };

    // For each spot, the highest row that the feet can rise to without another footing.
    std::vector<int> peaks(m_isReached.size(), std::numeric_limits<int>::max());
    using Item = std::pair<int, int>;
    std::priority_queue<Item, std::vector<Item>, std::greater<>> open;
    const auto arrive = [&](int spot, int peak) {
        if (isFooting[spot])
            peak = std::min(peak, peakFrom((spot / m_width - (hasPlatforms ? 1 : 0)) * unitsPerTile));
        if (peak < peaks[spot]) {
            peaks[spot] = peak;
            m_isReached[spot] = 1;
            open.emplace(peak, spot);
        }
    };
    const Box start = compiled.start().value_or(Box());
    arrive(spotOf(start), peakFrom(start.bottom));
    while (!open.empty()) {
        const Item item = open.top();
        open.pop();
        if (item.first != peaks[item.second])
            continue;
        forEachSide(item.second, [&](int side) {
            if (isFree[side] && side / m_width >= item.first)
                arrive(side, item.first);
        });
    }
}

} // namespace lc::platformer
