#pragma once

#include "core/race/protocol.h"

#include <QHash>

#include <mutex>

namespace lc::club {

/// When each guest was last heard from, and where they said they were. In memory only, and for any thread.
class Presence {
public:
    struct Whereabouts {
        bool isPresent = false;
        QString place;
        /// Without the times when they were away.
        qint64 msThere = 0;
    };

    explicit Presence(int awayAfterMs, race::Clock clock = race::steadyMs)
        : m_awayAfterMs(awayAfterMs), m_clock(std::move(clock)) {}

    /// With no place, they are where they were.
    void hear(qint64 guest, const std::optional<QString>& place = {});
    Whereabouts of(qint64 guest) const;

private:
    struct Entry {
        QString place;
        qint64 msThere = 0;
        qint64 heardAtMs = 0;
    };

    int m_awayAfterMs;
    race::Clock m_clock;
    mutable std::mutex m_mutex;
    QHash<qint64, Entry> m_entries;
};

} // namespace lc::club
