#pragma once

#include "core/online/config/server_config.h"

#include <QJsonObject>
#include <QTcpServer>

class QTcpSocket;

namespace lc::test {

/// What the proxy does with a request instead of passing it on.
struct Fault {
    enum Kind {
        None,
        /// Closes the connection without the backend hearing of the request.
        DropBefore,
        /// Closes it once the backend has answered.
        DropAfter,
        /// Sends the backend's answer without its last bytes.
        CutShort,
        /// Keeps the backend's answer until `release`.
        Hold,
        /// Answers by itself.
        Scripted,
    };

    Kind kind = None;
    int status = 200;
    QByteArray body;
    /// Each with its line ending. One that gives a length replaces the true one.
    QByteArray headers;

    static Fault reply(int status, const QByteArray& body, const QByteArray& headers = {}) {
        return {Scripted, status, body, headers};
    }
};

struct SeenRequest {
    QString path;
    /// By their names in lower case.
    QHash<QByteArray, QByteArray> headers;
    QJsonObject body;
};

/// Stands between the client and the backend, on loopback, to make the faults that a real network and a hosted
/// project have. With no backend, whatever is not scripted is answered with 502.
class Proxy {
public:
    explicit Proxy(const std::optional<online::ServerConfig>& backend = {});

    online::ServerConfig server() const;
    /// Applies to every request whose path holds `piece`, until it is replaced. `{}` ends it.
    void set(const QString& piece, const Fault& fault) { m_faults.insert(piece, fault); }
    void release();
    int held() const { return static_cast<int>(m_held.size()); }
    /// The requests whose path holds `piece`.
    QList<SeenRequest> seen(const QString& piece = {}) const;

private:
    void serve(QTcpSocket* client, const QByteArray& request, const SeenRequest& parsed);
    void passOn(QTcpSocket* client, const QByteArray& request, Fault::Kind fault);

    std::optional<online::ServerConfig> m_backend;
    QHash<QString, Fault> m_faults;
    QList<SeenRequest> m_seen;
    QList<std::function<void()>> m_held;
    QTcpServer m_listener;
};

} // namespace lc::test
