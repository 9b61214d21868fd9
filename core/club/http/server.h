#pragma once

#include "core/club/http/buffering_proxy.h"

#include <QThreadPool>

#include <functional>

struct mg_connection;
struct mg_context;

namespace lc::club {

/// CivetWeb with no document root and no logs: every request goes to the handler. Make, call and destroy it on one
/// thread that has an event loop.
class HttpServer {
public:
    /// Called on other threads, many at once. It may wait only for a request that has a body.
    using Handler = std::function<Response(const Request&)>;

    HttpServer(const Limits& limits, Handler handler);
    /// Waits for the handlers that are running.
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Called again, it moves there, or after a failure stays where it was.
    Status listen(const QHostAddress& address, quint16 port);
    quint16 port() const { return m_proxy.port(); }

private:
    Status startThreads();
    void answer(mg_connection* connection);

    Handler m_handler;
    /// CivetWeb's own threads may have only 100 kB of stack, which a kilobyte of nested JSON overflows.
    QThreadPool m_handlerThreads;
    BufferingProxy m_proxy;
    mg_context* m_context = nullptr;
    quint16 m_innerPort = 0;
};

} // namespace lc::club
