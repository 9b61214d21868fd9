#include "core/games/puzzle/solver/general/move_bounds.h"

#include <numeric>

namespace lc::puzzle {
namespace {

constexpr size_t mostMatchedCrates = 24;
/// Targets times cells.
constexpr std::int64_t largestMatchingTable = 2'200'000;
constexpr int mostCellsToFloodOften = 2500;

} // namespace

MoveBounds::MoveBounds(const Run& start, const StaticReach& reach, Budget& budget)
    : m_start(start), m_board(start.board()), m_reach(reach),
      m_hasSpareCrates(start.crates().size() > m_board.targets().size()),
      m_onlyWalks(std::none_of(m_board.tiles().begin(), m_board.tiles().end(),
                               [](Tile tile) { return tile == Vent || behaviourOf(groundOf(tile)).slides; })),
      m_isFrozen(m_board.cellCount()) {
    const std::vector<int> zeros(m_board.exits().empty() ? m_board.cellCount() : 0);
    m_toExit = zeros.empty() ? distancesTo(StaticReach::Hero, m_board.exits(), budget) : MoveDistances{zeros, zeros};
    const std::vector<int>& targets = m_board.targets();
    if (targets.empty())
        return;
    m_toNearestTarget = distancesTo(StaticReach::AnyCrate, targets, budget).fromRest;
    if (targets.size() == 1 || start.crates().size() > mostMatchedCrates ||
        std::ssize(targets) * m_board.cellCount() > largestMatchingTable)
        return;
    for (const int target : targets)
        m_toTarget.push_back(distancesTo(StaticReach::AnyCrate, {target}, budget).fromRest);
}

MoveDistances MoveBounds::distancesTo(StaticReach::Mover mover, const std::vector<int>& goals, Budget& budget) const {
    constexpr int atRest = StaticReach::atRest;
    const std::array<int, 4> sides = m_board.sides();
    MoveDistances distances{std::vector(m_board.cellCount(), noWay), std::vector(m_board.cellCount(), noWay)};
    std::vector<std::uint8_t> done(m_board.cellCount());
    // A breadth-first search backwards, over cells and the ways of being in them.
    std::vector<std::pair<int, int>> level;
    std::vector<std::pair<int, int>> nextLevel;
    for (const int goal : goals) {
        for (int way = 0; way < StaticReach::wayCount; ++way)
            level.emplace_back(goal, way);
    }
    bool hasJumped = mover != StaticReach::Hero;
    budget.spend(m_board.cellCount() / 16);
    for (int moves = 0; !level.empty() && budget.spend(std::ssize(level) / 2); ++moves, level.swap(nextLevel)) {
        while (!level.empty()) {
            const auto [cell, way] = level.back();
            level.pop_back();
            // Without a crate to spare, a win fills no pit.
            if (!m_reach.has(mover, cell, way) || (done[cell] >> way & 1U) != 0 ||
                (!m_hasSpareCrates && behaviourOf(m_start.tiles().at(cell)).isDeadly))
                continue;
            done[cell] |= 1U << way;
            distances.fromEntering[cell] = std::min(distances.fromEntering[cell], moves);
            const int from = way == atRest ? cell : cell - sides[way];
            for (int before = 0; before < atRest; ++before) {
                if (m_reach.has(mover, from, before) && (way == atRest || m_reach.slideFrom(from, before) == way))
                    level.emplace_back(from, before);
            }
            if (way == atRest)
                distances.fromRest[cell] = moves;
            else if (mover == StaticReach::Hero || m_reach.has(StaticReach::Hero, from - sides[way], atRest))
                nextLevel.emplace_back(from, atRest);
            if (way == atRest && m_board.at(cell) == Vent && !std::exchange(hasJumped, true)) {
                for (const int vent : m_board.vents())
                    level.emplace_back(vent, atRest);
            }
        }
    }
    return distances;
}

int MoveBounds::pushesLeft(const Run& run, Budget& budget) {
    if (run.openTargets() == 0)
        return 0;
    budget.spend(std::ssize(run.crates()));
    markFrozen(run);
    m_cells.clear();
    std::copy_if(run.crates().begin(), run.crates().end(), std::back_inserter(m_cells),
                 [&](int crate) { return !isLost(crate); });
    const auto targets = std::ssize(m_board.targets());
    int pushes = noWay;
    if (std::ssize(m_cells) >= targets && !m_toTarget.empty()) {
        pushes = matchedPushes(m_cells, budget);
    } else if (std::ssize(m_cells) >= targets) {
        for (int& crate : m_cells)
            crate = m_toNearestTarget[crate];
        std::nth_element(m_cells.begin(), m_cells.begin() + targets - 1, m_cells.end());
        // So many are past the time limit in any case.
        pushes = static_cast<int>(std::min<std::int64_t>(
            std::accumulate(m_cells.begin(), m_cells.begin() + targets, std::int64_t{0}), noWay - 1));
    }
    for (const int crate : run.crates())
        m_isFrozen[crate] = 0;
    return std::min(pushes, noWay);
}

int MoveBounds::matchedPushes(const std::vector<int>& crates, Budget& budget) {
    m_costs.assign(crates.size() * crates.size(), 0);
    m_rows.clear();
    for (const int crate : crates) {
        int* const row = &m_costs[m_rows.size() * crates.size()];
        for (size_t target = 0; target < m_toTarget.size(); ++target)
            row[target] = m_isFrozen[crate] != 0 && m_toTarget[target][crate] > 0 ? noWay : m_toTarget[target][crate];
        m_rows.push_back(row);
    }
    const int pushes = m_assignment.solve(m_rows);
    budget.spend(m_assignment.takeWork() / 16);
    return pushes;
}

int MoveBounds::movesLeft(const Run& run, int pushes) const {
    const int toExit = m_toExit.fromRest[run.heroCell()];
    if (pushes == 0 || pushes == noWay || !m_onlyWalks)
        return std::max(toExit, pushes);
    int toCrate = noWay;
    for (const int crate : run.crates())
        toCrate = std::min(toCrate, manhattanDistance(run.hero(), m_board.pointOf(crate)));
    return std::max(toExit, std::min(toCrate - 1 + pushes, noWay - 1));
}

std::vector<int> MoveBounds::lostCrates(const Run& run) {
    markFrozen(run);
    std::vector<int> lost;
    std::copy_if(run.crates().begin(), run.crates().end(), std::back_inserter(lost),
                 [&](int crate) { return isLost(crate); });
    for (const int crate : run.crates())
        m_isFrozen[crate] = 0;
    return lost;
}

void MoveBounds::markFrozen(const Run& run) {
    const auto holds = [&](int cell) {
        return m_isFrozen[cell] != 0 || behaviourOf(m_board.at(cell)).solid == Solid::Always ||
               m_board.at(cell) == Exit;
    };
    for (const int crate : run.crates())
        m_isFrozen[crate] = 1;
    m_cells = run.crates();
    const int down = m_board.stride();
    while (!m_cells.empty()) {
        const int crate = m_cells.back();
        m_cells.pop_back();
        if (m_isFrozen[crate] == 0 ||
            ((holds(crate - 1) || holds(crate + 1)) && (holds(crate - down) || holds(crate + down))))
            continue;
        m_isFrozen[crate] = 0;
        for (const int side : m_board.sides()) {
            if (m_isFrozen[crate + side] != 0)
                m_cells.push_back(crate + side);
        }
    }
}

bool MoveBounds::isLost(int crate) const {
    return m_toNearestTarget[crate] >= (m_isFrozen[crate] != 0 ? 1 : noWay);
}

bool MoveBounds::isCutOff(const Run& run, Budget& budget) {
    if (m_board.exits().empty() || run.crates().size() > m_board.targets().size() ||
        m_board.cellCount() > mostCellsToFloodOften)
        return false;
    m_isSeen.assign(m_board.cellCount(), 0);
    m_cells.clear();
    const auto visit = [&](int cell) {
        const TileBehaviour& tile = behaviourOf(run.tiles().at(cell));
        if (tile.solid != Solid::Always && !tile.isDeadly && std::exchange(m_isSeen[cell], 1) == 0)
            m_cells.push_back(cell);
    };
    visit(run.heroCell());
    std::vector<int> coinDoors;
    auto coinsLeft = std::ssize(m_board.coins()) - run.score().coins;
    bool hasJumped = false;
    size_t next = 0;
    for (; next < m_cells.size() && run.tiles().at(m_cells[next]) != Exit; ++next) {
        const int cell = m_cells[next];
        const Tile tile = run.tiles().at(cell);
        if (tile == CoinDoor && coinsLeft > 0 && cell != run.heroCell()) {
            coinDoors.push_back(cell);
            continue;
        }
        if (thingOf(tile) == Coin && --coinsLeft == 0)
            m_cells.insert(m_cells.end(), coinDoors.begin(), coinDoors.end());
        if (tile == Vent && !std::exchange(hasJumped, true))
            std::for_each(m_board.vents().begin(), m_board.vents().end(), visit);
        for (const int side : m_board.sides())
            visit(cell + side);
    }
    budget.spend(1 + static_cast<std::int64_t>(next) / 4);
    return next == m_cells.size();
}

} // namespace lc::puzzle
