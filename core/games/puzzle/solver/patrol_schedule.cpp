#include "core/games/puzzle/solver/patrol_schedule.h"

namespace lc::puzzle {
namespace {

/// At most 100 MB, with the slack of growing lists.
constexpr std::int64_t maxVisits = 25'000'000;

} // namespace

PatrolSchedule::PatrolSchedule(const Board& board, const std::vector<int>& dangers)
    : m_board(board), m_patrols(board, dangers), m_visitsOf(board.cellCount(), -1), m_saved(m_patrols.all()) {
    for (const int danger : dangers) {
        const auto [first, last] = laneOf(board, danger);
        for (int cell = first; cell <= last; cell += board.headingOf(danger)) {
            if (!isOnLane(cell)) {
                m_visitsOf[cell] = static_cast<int>(m_visits.size());
                m_visits.emplace_back();
            }
        }
    }
    record();
}

bool PatrolSchedule::isDeadly(int cell, int tick) const {
    const int count = visitsBy(cell, tick);
    return count > 0 && m_visits[m_visitsOf[cell]][count - 1] == tick / ticksPerPhase;
}

int PatrolSchedule::visitsBy(int cell, int tick) const {
    if (!isOnLane(cell))
        return 0;
    const std::vector<std::uint16_t>& phases = m_visits[m_visitsOf[cell]];
    return static_cast<int>(std::upper_bound(phases.begin(), phases.end(), tick / ticksPerPhase) - phases.begin());
}

std::optional<int> PatrolSchedule::seenEverythingBy(int from) const {
    if (!hasDangers())
        return from + 1;
    if (!m_period)
        return std::nullopt;
    return std::max(from, m_savedPhase * ticksPerPhase) + *m_period * ticksPerPhase;
}

bool PatrolSchedule::extend(int tick, Budget& budget) {
    while (m_phase < tick / ticksPerPhase) {
        if (!budget.spend(m_patrols.stepCost()) || m_visitCount > maxVisits)
            return false;
        m_patrols.step(m_board);
        ++m_phase;
        record();
        if (m_period)
            continue;
        if (m_patrols.all() == m_saved) {
            m_period = m_phase - m_savedPhase;
        } else if (m_phase > 2 * m_savedPhase) {
            m_saved = m_patrols.all();
            m_savedPhase = m_phase;
        }
    }
    return true;
}

void PatrolSchedule::record() {
    for (const Danger& danger : m_patrols.all())
        m_visits[m_visitsOf[danger.cell]].push_back(static_cast<std::uint16_t>(m_phase));
    m_visitCount += static_cast<std::int64_t>(m_patrols.all().size());
}

} // namespace lc::puzzle
