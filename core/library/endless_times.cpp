#include "core/library/endless_times.h"

#include "core/library/database.h"

namespace lc {

std::optional<int> EndlessProgress::bestTime(int level) const {
    const auto found = m_bestTimes.find(level);
    return found == m_bestTimes.end() ? std::nullopt : std::optional(*found);
}

void EndlessProgress::add(EndlessTime time) {
    m_lastCleared = std::max(m_lastCleared, time.level);
    if (time.milliseconds > 0)
        m_bestTimes[time.level] = std::min(bestTime(time.level).value_or(time.milliseconds), time.milliseconds);
}

Result<EndlessProgress> EndlessTimes::of(qint64 profileId) const {
    return m_database.read([&](Transaction& sql) {
        EndlessProgress progress;
        for (const Row& row : sql.rows("SELECT level, milliseconds FROM endless_times WHERE profile = ?", {profileId}))
            progress.add({row[0].toInt(), row[1].toInt()});
        return progress;
    });
}

Status EndlessTimes::record(EndlessTime time, const PlayStamp& stamp) {
    return m_database.write([&](Transaction& sql) { merge(sql, m_profiles.idOf(sql, stamp), time); });
}

void EndlessTimes::merge(Transaction& sql, qint64 profileId, EndlessTime time) {
    sql.run("INSERT INTO endless_times (profile, level, milliseconds) VALUES (?, ?, nullif(?, 0)) "
            "ON CONFLICT (profile, level) DO UPDATE SET milliseconds = excluded.milliseconds "
            "  WHERE milliseconds IS NULL OR excluded.milliseconds < milliseconds",
            {profileId, time.level, time.milliseconds});
}

} // namespace lc
