#include "core/club/page_server.h"

#include "core/club/http/server.h"

namespace lc::club {

PageServer::PageServer() = default;
PageServer::~PageServer() = default;

Status PageServer::listen(const QHostAddress& address, quint16 port, const QByteArray& html) {
    m_server = std::make_unique<HttpServer>(Limits(), [page = PreparedAnswer(htmlType, html)](const Request& request) {
        return request.isRead() ? page.responseTo(request) : refusal(405, "wrong-method", "Use GET.");
    });
    return m_server->listen(address, port);
}

quint16 PageServer::port() const {
    return m_server ? m_server->port() : 0;
}

} // namespace lc::club
