#include "core/games/puzzle/solver/sokoban/floor_plan.h"

namespace lc::puzzle::sokoban {

std::optional<FloorPlan> FloorPlan::of(const Run& run, Budget& budget) {
    const Board& board = run.board();
    // A level that starts solved is won by any move that spoils nothing, which need be no push.
    if (!board.dangers().empty() || !board.lasers().empty() || (run.openTargets() == 0 && board.exits().empty()))
        return std::nullopt;
    FloorPlan plan;
    if (!plan.mapFloor(run) || plan.m_targets.empty() || plan.spareCrates() < 0 || plan.m_crates.size() > mostCrates)
        return std::nullopt;
    const auto openTargets = std::count_if(plan.m_targets.begin(), plan.m_targets.end(), [&](int target) {
        return !std::binary_search(plan.m_crates.begin(), plan.m_crates.end(), target);
    });
    if (openTargets != run.openTargets() || plan.hasExit() == board.exits().empty())
        return std::nullopt;
    plan.findParts(budget);
    return plan;
}

bool FloorPlan::mapFloor(const Run& run) {
    const PaddedGrid& tiles = run.tiles();
    std::vector<int> cells{0, run.heroCell()};
    std::vector<std::uint16_t> squareOf(tiles.cellCount());
    squareOf[run.heroCell()] = 1;
    m_next.resize(1);
    m_isTarget.resize(1);
    for (int square = 1; square < std::ssize(cells); ++square) {
        const Tile tile = tiles.at(cells[square]);
        if ((tile != Empty && tile != Target) || square > mostSquares)
            return false;
        m_isTarget.push_back(tile == Target ? 1 : 0);
        if (tile == Target)
            m_targets.push_back(square);
        if (run.hasCrate(cells[square]))
            m_crates.push_back(square);
        std::array<std::uint16_t, sideCount>& next = m_next.emplace_back();
        for (int side = 0; side < sideCount; ++side) {
            const int cell = cells[square] + tiles.sides()[side];
            if (tiles.at(cell) == Exit) {
                m_exitSteps.push_back({static_cast<std::uint16_t>(square), static_cast<std::uint8_t>(side)});
            } else if (tiles.at(cell) != Wall && squareOf[cell] == 0) {
                squareOf[cell] = static_cast<std::uint16_t>(cells.size());
                cells.push_back(cell);
            }
            next[side] = squareOf[cell];
        }
    }
    return true;
}

void FloorPlan::findParts(Budget& budget) {
    constexpr std::uint8_t unseen = sideCount;
    std::vector<std::uint8_t> parts;
    std::vector<int> queue;
    for (int crate = 0; crate < size(); ++crate) {
        parts.assign(size(), unseen);
        parts[0] = parts[crate] = 0;
        const auto isSeen = [&](int square) { return parts[square] != unseen; };
        const auto isSurrounded = [&] { return std::all_of(m_next[crate].begin(), m_next[crate].end(), isSeen); };
        int partCount = 0;
        std::uint8_t lastPart = 0;
        for (int side = 0; side < sideCount; ++side) {
            if (isSeen(next(crate, side)))
                continue;
            ++partCount;
            queue.assign(1, next(crate, side));
            parts[queue.front()] = lastPart = static_cast<std::uint8_t>(side);
            for (size_t at = 0; at < queue.size() && (partCount > 1 || !isSurrounded()); ++at) {
                for (const int square : m_next[queue[at]]) {
                    if (!isSeen(square)) {
                        parts[square] = lastPart;
                        queue.push_back(square);
                    }
                }
            }
            budget.spend(std::ssize(queue) / 4);
        }
        m_isCut.push_back(partCount > 1 ? 1 : 0);
        m_partsOf.push_back(static_cast<int>(m_parts.size()));
        if (partCount > 1)
            m_parts.insert(m_parts.end(), parts.begin(), parts.end());
        else
            m_parts.push_back(lastPart);
    }
}

} // namespace lc::puzzle::sokoban
