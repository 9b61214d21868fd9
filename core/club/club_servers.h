#pragma once

#include "core/club/host.h"
#include "core/club/http/server.h"
#include "core/club/worker_thread.h"
#include "core/race/server.h"

namespace lc::club {

/// A club's web server and race, on a thread that never waits for the disk. Its calls wait for that thread.
class ClubServers {
public:
    /// `onRace` is called on that thread.
    ClubServers(const Limits& limits, const HttpServer::Handler& handler,
                std::function<void(const race::RoomState&)> onRace);
    ~ClubServers();
    Q_DISABLE_COPY_MOVE(ClubServers)

    /// `earlierPort` is the one that the club had, or 0. An open race must be opened again after this.
    Status listen(const ListenAddress& listening, quint16 earlierPort);
    quint16 port() const { return m_port; }
    QHostAddress address() const { return m_address; }
    /// `SCHEME://HOST:PORT/PATH` for each address at which it is reached, the likeliest first.
    QList<QUrl> urls(const QString& scheme, quint16 port, const QString& path) const;

    /// In place of any race that is open.
    Status openRace();
    void closeRace();
    /// 0 while the race is closed.
    quint16 racePort() const { return m_racePort; }
    /// Does nothing while the race is closed.
    void withRace(const std::function<void(race::Server&)>& work);

private:
    std::function<void(const race::RoomState&)> m_onRace;
    QHostAddress m_address;
    QList<QHostAddress> m_reachable;
    quint16 m_port = 0;
    quint16 m_racePort = 0;
    std::unique_ptr<HttpServer> m_http;
    std::unique_ptr<race::Server> m_race;
    WorkerThread m_thread{"club network"};
};

} // namespace lc::club
