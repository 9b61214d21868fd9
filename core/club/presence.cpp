#include "core/club/presence.h"

namespace lc::club {

void Presence::hear(qint64 guest, const std::optional<QString>& place) {
    const std::scoped_lock lock(m_mutex);
    const qint64 now = m_clock();
    const bool isKnown = m_entries.contains(guest);
    Entry& entry = m_entries[guest];
    if (place && *place != entry.place)
        entry = {.place = *place};
    else if (isKnown && now - entry.heardAtMs < m_awayAfterMs)
        entry.msThere += now - entry.heardAtMs;
    entry.heardAtMs = now;
}

Presence::Whereabouts Presence::of(qint64 guest) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.constFind(guest);
    if (found == m_entries.cend())
        return {};
    const qint64 silentMs = m_clock() - found->heardAtMs;
    const bool isPresent = silentMs < m_awayAfterMs;
    return {isPresent, found->place, found->msThere + (isPresent ? silentMs : 0)};
}

} // namespace lc::club
