#pragma once

#include <cstdint>
#include <vector>

namespace lc::puzzle {

/// A distance that stands for "never". Hundreds of them add up without overflow.
constexpr int noWay = 1 << 21;

/// The cheapest way to give each crate a target of its own (the Hungarian method). A crate is a row of costs, one for
/// each target. There are as many of those as crates: a spare crate gets one that costs nothing.
class Assignment {
public:
    /// The total cost; `noWay` or more if there is no such way. The rows must outlive the next call.
    int solve(const std::vector<const int*>& rows);
    /// The total if one row of the last `solve` were another, for a fraction of the work.
    int costWith(int row, const int* costs);
    /// How many costs were looked at since this was last asked.
    std::int64_t takeWork();

private:
    /// Columns count from 1; the first is where a new row enters.
    struct Column {
        int row = -1;
        int price = 0;
        int rowPrice = 0;
    };
    struct Visit {
        int slack = 0;
        int from = 0;
        bool isDone = false;
    };

    void add(int row, std::vector<Column>& columns);
    int totalOf(const std::vector<Column>& columns) const;

    std::vector<const int*> m_rows;
    std::vector<Column> m_columns;
    std::vector<Column> m_trial;
    std::vector<Visit> m_visits;
    std::int64_t m_work = 0;
};

} // namespace lc::puzzle
