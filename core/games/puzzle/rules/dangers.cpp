#include "core/games/puzzle/rules/dangers.h"

namespace lc::puzzle {
namespace {

/// Up to here, sorting is quicker than the memory that merging asks for.
constexpr size_t fewDangers = 32;

constexpr auto readsBefore = [](const Danger& a, const Danger& b) { return a.cell < b.cell; };

} // namespace

Dangers::Dangers(const Board& board, const std::vector<int>& starts) : m_occupied(board.cellCount()) {
    m_dangers.reserve(starts.size());
    for (const int cell : starts) {
        m_dangers.push_back({cell, board.headingOf(cell), cell, thingOf(board.at(cell))});
        m_occupied[cell] = 1;
        m_onPlates += int{groundOf(board.at(cell)) == Plate};
    }
    std::sort(m_dangers.begin(), m_dangers.end(), readsBefore);
}

void Dangers::step(const Board& board) {
    step(board, std::nullopt, [&](int cell) { return behaviourOf(board.at(cell)).stopsDangers; });
}

void Dangers::restore(const Board& board, const std::vector<Danger>& dangers) {
    for (const Danger& danger : m_dangers)
        m_occupied[danger.cell] = 0;
    m_dangers = dangers;
    m_onPlates = 0;
    for (const Danger& danger : m_dangers) {
        m_occupied[danger.cell] = 1;
        m_onPlates += int{groundOf(board.at(danger.cell)) == Plate};
    }
}

std::array<int, 2> Dangers::choicesOf(const Board& board, const Danger& danger, std::optional<int> prey) {
    if (danger.tile != Chaser || !prey)
        return {danger.heading, -danger.heading};
    const Point away = board.pointOf(*prey) - board.pointOf(danger.cell);
    const int across = std::clamp(away.x(), -1, 1);
    const int down = std::clamp(away.y(), -1, 1) * board.stride();
    return std::abs(away.x()) >= std::abs(away.y()) ? std::array{across, down} : std::array{down, across};
}

void Dangers::move(const Board& board, Danger& danger, int step) {
    m_onPlates += int{groundOf(board.at(danger.cell + step)) == Plate} - int{groundOf(board.at(danger.cell)) == Plate};
    m_occupied[danger.cell] = 0;
    danger.cell += step;
    m_occupied[danger.cell] = 1;
}

std::int64_t Dangers::stepCost() const {
    return 1 + std::ssize(m_dangers);
}

void Dangers::sortIntoReadingOrder() {
    const auto first = m_dangers.begin();
    const auto last = m_dangers.end();
    if (std::is_sorted(first, last, readsBefore))
        return;
    if (m_dangers.size() <= fewDangers) {
        std::sort(first, last, readsBefore);
        return;
    }
    // Those that went up, those that kept their row and those that went down are each still in order.
    const auto level = std::stable_partition(first, last, [](const Danger& it) { return it.cell < it.previous - 1; });
    const auto down = std::stable_partition(level, last, [](const Danger& it) { return it.cell <= it.previous + 1; });
    std::inplace_merge(first, level, down, readsBefore);
    std::inplace_merge(first, down, last, readsBefore);
}

std::pair<int, int> laneOf(const Board& board, int danger) {
    const int heading = board.headingOf(danger);
    int first = danger;
    int last = danger;
    if (heading == 0)
        return {first, last};
    while (!behaviourOf(board.at(first - heading)).stopsDangers)
        first -= heading;
    while (!behaviourOf(board.at(last + heading)).stopsDangers)
        last += heading;
    return {first, last};
}

std::vector<PatrolGroup> groupDangers(const Board& board) {
    // For each cell: 1 on a horizontal lane, 2 on a vertical one.
    const auto axisOf = [](int heading) { return std::abs(heading) == 1 ? 1U : 2U; };
    std::vector<std::uint8_t> axes(board.cellCount());
    for (const int danger : board.dangers()) {
        const int heading = board.headingOf(danger);
        if ((axes[danger] & axisOf(heading)) != 0)
            continue;
        const auto [first, last] = laneOf(board, danger);
        for (int cell = first; cell <= last; cell += heading)
            axes[cell] |= axisOf(heading);
    }

    std::vector<PatrolGroup> groups;
    std::vector<bool> grouped(board.cellCount());
    for (const int danger : board.dangers()) {
        if (grouped[danger])
            continue;
        PatrolGroup& group = groups.emplace_back();
        group.lanes.push_back(danger);
        grouped[danger] = true;
        for (size_t next = 0; next < group.lanes.size(); ++next) {
            const int cell = group.lanes[next];
            if (isDanger(board.at(cell)))
                group.starts.push_back(cell);
            for (const int side : board.sides()) {
                if ((axes[cell] & axes[cell + side] & axisOf(side)) != 0 && !grouped[cell + side]) {
                    grouped[cell + side] = true;
                    group.lanes.push_back(cell + side);
                }
            }
        }
    }
    return groups;
}

} // namespace lc::puzzle
