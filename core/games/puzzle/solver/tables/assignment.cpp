#include "core/games/puzzle/solver/tables/assignment.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace lc::puzzle {

int Assignment::solve(const std::vector<const int*>& rows) {
    m_rows = rows;
    m_columns.assign(rows.size() + 1, {});
    m_visits.resize(m_columns.size());
    for (int row = 0; row < std::ssize(rows); ++row)
        add(row, m_columns);
    return totalOf(m_columns);
}

int Assignment::costWith(int row, const int* costs) {
    m_trial = m_columns;
    std::find_if(m_trial.begin() + 1, m_trial.end(), [&](const Column& it) { return it.row == row; })->row = -1;
    const int* const before = std::exchange(m_rows[row], costs);
    add(row, m_trial);
    const int total = totalOf(m_trial);
    m_rows[row] = before;
    return total;
}

std::int64_t Assignment::takeWork() {
    return std::exchange(m_work, 0);
}

void Assignment::add(int row, std::vector<Column>& columns) {
    constexpr int unseen = std::numeric_limits<int>::max();
    const int count = static_cast<int>(columns.size());
    std::fill(m_visits.begin(), m_visits.end(), Visit{.slack = unseen});
    columns[0] = {.row = row};
    m_visits[0].slack = 0;
    // Dijkstra's search over the costs less the prices, to the nearest column that has no row.
    int at = 0;
    while (columns[at].row >= 0) {
        m_visits[at].isDone = true;
        const int* const costs = m_rows[columns[at].row];
        const int base = m_visits[at].slack - columns[at].rowPrice;
        int next = 0;
        int least = unseen;
        for (int column = 1; column < count; ++column) {
            Visit& visit = m_visits[column];
            if (visit.isDone)
                continue;
            if (const int slack = base + costs[column - 1] - columns[column].price; slack < visit.slack)
                visit = {slack, at};
            if (visit.slack < least || (visit.slack == least && columns[column].row < 0)) {
                least = visit.slack;
                next = column;
            }
        }
        m_work += count;
        at = next;
    }
    for (int column = 0; column < count; ++column) {
        if (m_visits[column].isDone) {
            const int change = m_visits[at].slack - m_visits[column].slack;
            columns[column].rowPrice += change;
            columns[column].price -= change;
        }
    }
    for (; at != 0; at = m_visits[at].from) {
        columns[at].row = columns[m_visits[at].from].row;
        columns[at].rowPrice = columns[m_visits[at].from].rowPrice;
    }
    m_work += 2 * count;
}

int Assignment::totalOf(const std::vector<Column>& columns) const {
    int total = 0;
    for (size_t column = 1; column < columns.size(); ++column)
        total += m_rows[columns[column].row][column - 1];
    return total;
}

} // namespace lc::puzzle
