#pragma once

#include "core/level/result.h"

#include <QHostAddress>

#include <memory>

namespace lc::club {

class HttpServer;

/// Answers a GET of any path with one page, within a club's limits on connections. Its thread needs an event loop.
class PageServer {
public:
    PageServer();
    ~PageServer();
    Q_DISABLE_COPY_MOVE(PageServer)

    /// Port 0 takes a free one.
    Status listen(const QHostAddress& address, quint16 port, const QByteArray& html);
    quint16 port() const;

private:
    std::unique_ptr<HttpServer> m_server;
};

} // namespace lc::club
