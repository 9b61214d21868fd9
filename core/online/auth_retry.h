#pragma once

#include "core/online/transport.h"

#include <QPointer>

/// Private to core/online.
namespace lc::online {

class ApiClient;

/// Sends the requests of one sign-in, and sends each again for as long as the server only asks for patience.
class AuthRetry {
public:
    /// Destroying `context` cancels the waiting. `onWait` gets the reason for each wait, in words for the player.
    AuthRetry(ApiClient& connection, QObject* context, std::function<void(const QString&)> onWait);

    /// Goes only to the server that was set when this was made.
    void send(const Request& request, const OnResponse& onResponse) const { sendFrom(1, request, onResponse); }
    bool isCancelled() const { return !m_context; }

private:
    void sendFrom(int attempt, const Request& request, const OnResponse& onResponse) const;

    ApiClient& m_connection;
    std::optional<ServerConfig> m_server;
    QPointer<QObject> m_context;
    std::function<void(const QString&)> m_onWait;
};

} // namespace lc::online
