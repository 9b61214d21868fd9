#pragma once

#include "core/online/config/server_config.h"
#include "core/online/response.h"

#include <QHash>
#include <QJsonObject>
#include <QObject>

class QNetworkAccessManager;

/// HTTP. Private to core/online.
namespace lc::online {

struct Request {
    /// From the server's address on, with any query.
    QString path;
    QJsonObject body;
    /// A user's access token, or none.
    QString token;
    QByteArray method = "POST";
    /// Qt sends a request again by itself when the connection drops, which only some calls can bear.
    bool isRepeatable = true;
    /// Its answer matters even after the server is switched off.
    bool mustFinish = false;
};

class Transport : public QObject {
    Q_OBJECT

public:
    explicit Transport(std::chrono::milliseconds timeout) : m_timeout(timeout) {}

    /// Answers once, later, unless this is destroyed first.
    void send(const ServerConfig& server, const Request& request, OnResponse onResponse);
    /// Ends what is under way with `cancelled`.
    void cancelAll() { emit cancelling(); }
    static Response cancelled();

signals:
    void cancelling();

private:
    void endCall(QNetworkAccessManager* network, bool isConnectionSuspect);

    std::chrono::milliseconds m_timeout;
    /// Made at the first call, since making one already talks to the system.
    QNetworkAccessManager* m_network = nullptr;
    /// How many calls are under way on it, and on each earlier one that still has any.
    QHash<QNetworkAccessManager*, int> m_calls;
};

} // namespace lc::online
