#pragma once

#include "core/club/inbox.h"
#include "core/club/published_state.h"

namespace lc::club {

/// Takes one batch from the inbox into the library and then into the room, on the club's thread.
class GuestWrites {
public:
    GuestWrites(Room& room, const Clubs& clubs, const Limits& limits)
        : m_room(room), m_clubs(clubs), m_limits(limits) {}

    void store(std::vector<Inbox::Entry> entries);
    /// Call it once the room is published, so that a guest who has an answer also sees its effect.
    void answer(const Snapshot& club);

    /// The guests who joined, or came back.
    const QList<qint64>& arrivals() const { return m_arrivals; }
    /// How writing went; nothing if there was no need to.
    const std::optional<Status>& storage() const { return m_storage; }

private:
    /// A run's answer needs its rank, which is known only when all are in.
    using Stored = std::variant<Response, ClubRun>;

    Response join(ClubGuest guest);
    Response handIn(const ClubHandIn& given);
    /// Nothing if the run is to be added.
    std::optional<Stored> screenRun(NewClubRun& each);
    void addRuns(const QList<NewClubRun>& runs, const QList<size_t>& places);
    bool noteStorage(const Status& status);

    Room& m_room;
    Clubs m_clubs;
    const Limits& m_limits;
    std::vector<Inbox::Entry> m_entries;
    std::vector<Stored> m_stored;
    QList<qint64> m_arrivals;
    std::optional<Status> m_storage;
};

} // namespace lc::club
