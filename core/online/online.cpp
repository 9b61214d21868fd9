#include "core/online/online.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"
#include "core/online/moderation.h"

namespace lc {

using namespace online;

Online::Online(Library& library, const QString& folder, Options options, QObject* parent)
    : QObject(parent), m_connection(std::make_unique<ApiClient>(library, folder, std::move(options))),
      m_account(*m_connection), m_checks(*m_connection), m_community(*m_connection, m_checks),
      m_sharing(*m_connection, m_checks), m_outbox(*m_connection, m_checks),
      m_moderation(std::make_unique<Moderation>(*m_connection)) {}

Online::~Online() = default;

void Online::setServer(const std::optional<ServerConfig>& server) {
    if (server == m_connection->server())
        return;
    m_connection->setServer(server);
    emit serverChanged();
}

std::optional<ServerConfig> Online::server() const {
    return m_connection->server();
}

void Online::test(const ServerConfig& server, QObject* context, Done done) {
    m_connection->transport().send(server, {.path = "/rest/v1/rpc/server_info", .mustFinish = true},
                                   [done = guarded(this, context, std::move(done))](const Response& response) {
                                       done(response ? wire::checkServerInfo(response.value) : response.error());
                                   });
}

LevelUrl Online::linkTo(const QString& onlineId) const {
    return {onlineId, m_connection->serverUrl()};
}

} // namespace lc
