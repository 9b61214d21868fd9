#pragma once

#include "core/club/club_servers.h"
#include "core/club/medal_search.h"
#include "core/club/routes.h"

namespace lc::club {

/// A club while it is hosted, on the thread that has its library. Its calls are those of `Host`, and wait.
class Session : public QObject {
public:
    struct Listeners {
        std::function<void(const Snapshot&)> onSnapshot;
        /// Called on another thread.
        std::function<void(const race::RoomState&)> onRace;
    };

    Session(const Clubs& clubs, Room room, const Limits& limits, const QByteArray& page, Listeners listeners);
    ~Session() override;

    qint64 clubId() const { return m_room.id(); }
    const Clubs& clubs() const { return m_clubs; }
    QByteArray csv() const;

    Status listen(const ListenAddress& listening);
    Status startRound(const QString& levelId, int seconds);
    Status endRound();
    Status closeRound();
    Status openRace();
    Status startRace(int mazeSize);
    Status stopRace();
    Status closeRace();
    Status removeRacer(int playerId);
    Status setLocked(bool locked);
    Status renameGuest(qint64 guestId, const QString& typed);
    Status mergeGuests(qint64 oneId, qint64 otherId);
    Status removeGuest(qint64 guestId);
    Status deleteGuest(qint64 guestId);
    Status acceptHandIn(qint64 handInId);
    Status declineHandIn(qint64 handInId);

private:
    enum class PackIs { Unchanged, Changed };

    void storeGuestWrites();
    void publish(PackIs pack = PackIs::Unchanged);
    Status saveSettings(const ClubSettings& settings);
    Status saveGuest(const ClubGuest& guest);
    Status saveDecision(const ClubHandIn& handIn);
    Status openNewRace();
    /// Brings the race's idea of these guests up to date: their nicknames, and whether they may come.
    void tellRaceOf(const QList<qint64>& guestIds);
    void followRace(const race::RoomState& state);

    Clubs m_clubs;
    Room m_room;
    Limits m_limits;
    Listeners m_listeners;
    QString m_storageProblem;
    QString m_portWarning;
    std::optional<RaceStatus> m_race;
    QHash<qint64, QString> m_raceRooms;
    QTimer m_presenceTimer;
    MedalSearch m_medals;

    /// The threads that answer requests use these, so the servers come last and go first.
    Latest<PublishedState> m_published;
    Presence m_presence;
    Inbox m_inbox;
    Routes m_routes;
    ClubServers m_servers;
};

} // namespace lc::club
