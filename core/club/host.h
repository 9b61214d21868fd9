#pragma once

#include "core/club/limits.h"
#include "core/club/snapshot.h"
#include "core/formats/artwork.h"
#include "core/library/club_records.h"
#include "core/library/runs.h"
#include "core/race/room_state.h"

#include <QHostAddress>
#include <QObject>

#include <memory>

namespace lc::club {

constexpr quint16 defaultPort = 47820;

struct ListenAddress {
    /// `QHostAddress::AnyIPv4` is every network.
    QHostAddress address{QHostAddress::LocalHost};
    /// With 0, the port that the club had, or else any free one. With none, `defaultPort` is tried between those.
    std::optional<quint16> port;
};

/// An address of this computer that others may reach.
struct Network {
    /// Such as "wlan0" or "Wi-Fi".
    QString name;
    QHostAddress address;
    bool isWireless = false;

    bool operator==(const Network&) const = default;
};

struct HostOptions {
    /// Where the library is. The club has a connection of its own, so `Library::changed` follows within a second.
    QString libraryFolder;
    /// For the page. It must outlive the host, and is used on another thread.
    const Artwork* artwork = nullptr;
    Limits limits;
};

/// Runs one club at a time. Sockets, replays and the library are on other threads, so nothing here waits.
///
/// Calls are carried out in order. Each `done` is called from the event loop of this object's thread, unless this
/// object is gone by then; it may be empty. By then the change is on the disk and in `snapshot`.
class Host : public QObject {
    Q_OBJECT

public:
    template <typename Value>
    using Answer = std::function<void(const Result<Value>&)>;
    using Done = std::function<void(const Status&)>;

    explicit Host(HostOptions options, QObject* parent = nullptr);
    /// Stops, which takes a moment.
    ~Host() override;

    /// These work whether or not a club runs. The clubs come with the last used first.
    void listNetworks(const Answer<QList<Network>>& done);
    void listClubs(const Answer<QList<ClubEntry>>& done);
    /// The last used club that began with these very levels. 0 if there is none, or if it is being hosted.
    void findClub(const Pack& pack, const Answer<qint64>& done);
    /// Erases its guests and runs. The levels that were handed in stay in the library. Refused while it is hosted.
    void deleteClub(qint64 clubId, const Done& done);

    /// A new club with a new code. A draft in the pack is an error that names it.
    void start(const Pack& pack, const ListenAddress& listening, const Done& done);
    /// With its code, guests, boards, round and hand-ins.
    void resume(qint64 clubId, const ListenAddress& listening, const Done& done);
    /// Moves a running club, and its race, to another address. After a failure it is where it was.
    void listenOn(const ListenAddress& listening, const Done& done);
    void stop(const Done& done = {});

    bool isRunning() const { return m_snapshot.clubId != 0; }
    /// It changes only in this thread's event loop, just before `changed`.
    const Snapshot& snapshot() const { return m_snapshot; }
    /// Brings `snapshot` up to all that guests have been told so far, sooner than `changed` would.
    void refresh(const Done& done);

    /// Without their replays, newest first, 500 at most. An empty `levelId` or a `guestId` of 0 is any.
    void fetchRuns(const QString& levelId, qint64 guestId, const Answer<QList<ClubRun>>& done);
    /// With their replays, in the order given: a board's `runId`s give its ghosts. A deleted run is left out.
    void fetchReplays(const QList<qint64>& runIds, const Answer<QList<ClubRun>>& done);
    /// For the heat map.
    void fetchTally(const QString& levelId, const Answer<AttemptTally>& done);
    /// A row for each guest and level tried, as UTF-8 with a byte order mark.
    void fetchCsv(const Answer<QByteArray>& done);
    void saveCsv(const QString& path, const Done& done);

    /// Takes the place of any other round.
    void startRound(const QString& levelId, int seconds, const Done& done = {});
    /// Stops the clock now. The round's board stays in view until `closeRound`.
    void endRound(const Done& done = {});
    void closeRound(const Done& done = {});

    /// Invites the guests into the race's lobby.
    void openRace(const Done& done = {});
    void startRace(int mazeSize = race::defaultMazeSize, const Done& done = {});
    /// Back to the lobby, with everyone still in it.
    void stopRace(const Done& done = {});
    void closeRace(const Done& done = {});
    /// By `race::Player::id`. One who is no guest can join again unless the room is locked.
    void removeRacer(int playerId, const Done& done = {});

    /// Nobody new can join a locked room. Those who have joined can come back.
    void setLocked(bool locked, const Done& done = {});
    /// The nickname is cleaned. One that is empty or taken is an error.
    void renameGuest(qint64 guestId, const QString& nickname, const Done& done = {});
    /// Makes one guest of two who are the same person, of whom one must be away. They have the id and nickname of the
    /// one who joined first, and the runs and levels of both. Only one browser goes on as them: the one that is here,
    /// or else the one that joined last.
    void mergeGuests(qint64 oneId, qint64 otherId, const Done& done = {});
    void removeGuest(qint64 guestId, const Done& done = {});
    /// Erases their nickname, runs and levels, from the pack and the library too, with everyone's runs on those levels.
    void deleteGuest(qint64 guestId, const Done& done = {});

    /// Adds it to the end of the pack. One that was declined can still be accepted.
    void acceptHandIn(qint64 handInId, const Done& done = {});
    /// Its level goes among the library's deleted ones. One that was accepted leaves the pack, and its runs are kept.
    void declineHandIn(qint64 handInId, const Done& done = {});

signals:
    /// Changes that come close together give one signal.
    void changed();
    /// While the race is open, for a `race::RoomWatcher`: 20 times a second outside the lobby.
    void raceChanged(const lc::race::RoomState& state);

private:
    struct Private;

    Snapshot m_snapshot;
    std::unique_ptr<Private> m_private;
};

} // namespace lc::club
