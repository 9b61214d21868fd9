#pragma once

#include "core/race/http_responder.h"
#include "core/race/invitation.h"
#include "core/race/limits.h"
#include "core/race/room_state.h"

#include <QHostAddress>
#include <QObject>

#include <memory>

namespace lc::race {

struct ServerOptions {
    Limits limits;
    /// For mazes that are the same each time; by default they are random.
    std::optional<quint32> seed;
    /// With a clock, rooms move on only when `Server::advance` is called.
    Clock clock;
};

/// The authority over races, in the app (`host`), for a club (`hostManaged`) and without a window (`serve`).
class Server : public QObject {
    Q_OBJECT
public:
    explicit Server(ServerOptions options = {}, QObject* parent = nullptr);
    ~Server() override;

    /// Opens one room with a random name on loopback, on any free port if this one is taken. Whoever joins with
    /// `hostKey` leads it, and the room ends when they leave.
    Status host(quint16 port = defaultPort);
    /// Opens one room with a long random name, which stays while it is empty. No player leads it: it is run by the
    /// calls under "A managed room". Port 0 takes a free one.
    Status hostManaged(const QHostAddress& address, quint16 port);
    /// Makes a room for any name that a client asks for. Whoever has been in a room longest leads it.
    Status serve(const QHostAddress& address, quint16 port);
    /// Tells everyone why, and stops listening. The destructor does so too. Call it before the host's own
    /// `Client::leave`, or after: guests keep the host in their standings either way.
    void stop();

    /// Lets other computers reach a hosted room, or no longer. Nobody who is in it is disturbed.
    Status setOpenToNetwork(bool open);
    bool isOpenToNetwork() const;

    /// Lets in browsers only from pages of these origins, such as `http://192.168.1.20:8000`. Until it is called,
    /// `serve` and `host` let in every page, and `hostManaged` none. Call it after them.
    /// Programs that name no origin, or the server's own address, are always let in.
    void setAllowedOrigins(const QStringList& origins);
    /// Without one, a request that is not for a WebSocket is turned away.
    void setHttpResponder(HttpResponder responder);

    bool isListening() const;
    quint16 port() const;
    QString hostKey() const;
    /// The hosted room by loopback: what the host's own client joins.
    Invitation localInvitation() const;
    /// What to give guests, the likeliest first: one for each network address while open, or else the local one.
    QList<Invitation> invitations() const;

    // A managed room. With any other kind these do nothing.

    /// The name by which anyone may join, under a nickname of their choice.
    QString roomName() const;
    /// Another name of the same room, for one person: the same for the same `person` until `removePerson`. It holds
    /// one place, under this nickname whatever the client says. Calling it with a new nickname renames them.
    QString personalRoomName(const QString& person, const QString& nickname);
    /// Sends them away, and their name for the room no longer leads to it.
    void removePerson(const QString& person);
    /// Sends one player away, who may join again. False if there is none with that id.
    bool removePlayer(int id);
    /// While locked, `roomName` takes no new player. Personal names, and places that are kept, still work.
    void setLocked(bool isLocked);
    /// From the lobby. Later rounds follow by themselves, until one has no winner or `returnToLobby`.
    void startRace();
    void returnToLobby();
    /// From `maze::minSize` to `maxMazeSize`.
    void setNextMazeSize(int size);
    RoomState roomState() const;

    /// Brings the rooms up to the clock and sends a snapshot.
    void advance();

signals:
    /// A connection was ended by a guard or turned away.
    void refused(const QString& address, lc::race::Reason reason);
    /// For a managed room: when anything in it may have changed, which is 20 times a second outside the lobby.
    void roomChanged(const lc::race::RoomState& state);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace lc::race
