#pragma once

#include "core/race/invitation.h"
#include "core/race/limits.h"
#include "core/race/protocol.h"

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

/// The authority over races, in the app (`host`) and without a window (`serve`).
class Server : public QObject {
    Q_OBJECT
public:
    explicit Server(ServerOptions options = {}, QObject* parent = nullptr);
    ~Server() override;

    /// Opens one room with a random name on loopback, on any free port if this one is taken. Whoever joins with
    /// `hostKey` leads it, and the room ends when they leave.
    Status host(quint16 port = defaultPort);
    /// Makes a room for any name that a client asks for. Whoever has been in a room longest leads it.
    Status serve(const QHostAddress& address, quint16 port);
    /// Tells everyone why, and stops listening. The destructor does so too. Call it before the host's own
    /// `Client::leave`, or after: guests keep the host in their standings either way.
    void stop();

    /// Lets other computers reach a hosted room, or no longer. Nobody who is in it is disturbed.
    Status setOpenToNetwork(bool open);
    bool isOpenToNetwork() const;

    bool isListening() const;
    quint16 port() const;
    QString hostKey() const;
    /// The hosted room by loopback: what the host's own client joins.
    Invitation localInvitation() const;
    /// What to give guests, the likeliest first: one for each network address while open, or else the local one.
    QList<Invitation> invitations() const;

    /// Brings the rooms up to the clock and sends a snapshot.
    void advance();

signals:
    /// A connection was ended by a guard or turned away.
    void refused(const QString& address, lc::race::Reason reason);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace lc::race
