#pragma once

#include "core/library/play_stamp.h"

#include <QMap>

namespace lc {

/// A level of an endless game that was cleared.
struct EndlessTime {
    int level = 0;
    /// 0 where the time is not known.
    int milliseconds = 0;

    bool operator==(const EndlessTime&) const = default;
};

/// How far a profile has come in the endless game, and its best time on each level.
class EndlessProgress {
public:
    /// The first level that is not cleared, from 1.
    int levelReached() const { return m_lastCleared + 1; }
    /// In milliseconds.
    std::optional<int> bestTime(int level) const;
    /// Keeps the better of the two times.
    void add(EndlessTime time);

    bool operator==(const EndlessProgress&) const = default;

private:
    int m_lastCleared = 0;
    QMap<int, int> m_bestTimes;
};

/// Each profile's records in the endless game.
class EndlessTimes {
public:
    EndlessTimes(Database& database, const Profiles& profiles) : m_database(database), m_profiles(profiles) {}

    Result<EndlessProgress> of(qint64 profileId) const;
    /// Keeps the time unless the player has a better one.
    Status record(EndlessTime time, const PlayStamp& stamp = {});

    /// For the other parts of the library.
    static void merge(Transaction& sql, qint64 profileId, EndlessTime time);

private:
    Database& m_database;
    const Profiles& m_profiles;
};

} // namespace lc
