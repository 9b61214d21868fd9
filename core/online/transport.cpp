#include "core/online/transport.h"

#include "core/level/limits.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace lc::online {
namespace {

constexpr std::chrono::seconds longestRetryAfter = std::chrono::hours(1);

/// A body that cannot be rewound, and so cannot be sent twice.
class OneWayBody : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : m_bytes(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    bool reset() override { return m_at == 0; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_at; }

protected:
    qint64 readData(char* data, qint64 maxSize) override {
        const qint64 count = std::min(maxSize, m_bytes.size() - m_at);
        std::copy_n(m_bytes.constData() + m_at, count, data);
        m_at += count;
        return count == 0 && maxSize > 0 ? -1 : count;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    QByteArray m_bytes;
    qint64 m_at = 0;
};

QNetworkReply* start(QNetworkAccessManager& network, const ServerConfig& server, const Request& request) {
    QNetworkRequest http(QUrl(server.url() + request.path));
    // A redirect would take passwords and tokens to an address that nobody has checked.
    http.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    http.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    http.setHeader(QNetworkRequest::UserAgentHeader, "LevelCrafter");
    http.setRawHeader("Accept", "application/json");
    http.setRawHeader("apikey", server.key().toLatin1());
    if (!request.token.isEmpty())
        http.setRawHeader("Authorization", "Bearer " + request.token.toLatin1());
    if (request.method == "GET")
        return network.get(http);

    const QByteArray body = QJsonDocument(request.body).toJson(QJsonDocument::Compact);
    http.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (request.isRepeatable)
        return network.sendCustomRequest(http, request.method, body);
    http.setHeader(QNetworkRequest::ContentLengthHeader, body.size());
    http.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    auto* once = new OneWayBody(body);
    QNetworkReply* reply = network.sendCustomRequest(http, request.method, once);
    once->setParent(reply);
    return reply;
}

QString networkErrorText(const QNetworkReply& reply) {
    const QString host = reply.url().host();
    switch (reply.error()) {
    case QNetworkReply::SslHandshakeFailedError:
        return OnlineStrings::tr("No secure connection could be made to %1: %2").arg(host, reply.errorString());
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        return OnlineStrings::tr("The connection to %1 was lost.").arg(host);
    default:
        return OnlineStrings::tr("%1 cannot be reached. Check your network, and the server’s address.").arg(host);
    }
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isUnanswered(const QNetworkReply& reply) {
    // Qt numbers the faults of the network and of proxies below those that an HTTP status stands for.
    const bool isCutShort =
        reply.error() != QNetworkReply::NoError && reply.error() < QNetworkReply::ContentAccessDenied;
    return statusOf(reply) == 0 || isCutShort;
}

Response responseOf(QNetworkReply& reply) {
    if (isUnanswered(reply))
        return Response::later(networkErrorText(reply));
    Response response = parseResponse(statusOf(reply), reply.readAll());
    const std::chrono::seconds asked(reply.rawHeader("Retry-After").toUInt());
    response.retryAfter = std::min(std::max(response.retryAfter, asked), longestRetryAfter);
    return response;
}

} // namespace

Response Transport::cancelled() {
    return Response::later(OnlineStrings::tr("The server was changed or switched off."));
}

void Transport::send(const ServerConfig& server, const Request& request, OnResponse onResponse) {
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    QNetworkReply* reply = start(*m_network, server, request);
    ++m_calls[m_network];

    const auto stopped = std::make_shared<std::optional<Response>>();
    const auto stop = [reply, stopped](const Response& why) {
        if (!*stopped) {
            *stopped = why;
            reply->abort();
        }
    };
    const auto checkSize = [reply, stop] {
        const qint64 promised = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::max(promised, reply->bytesAvailable()) > limits::maxFileBytes)
            stop(Response::later(OnlineStrings::tr("The server’s answer is too large.")));
    };
    connect(reply, &QNetworkReply::metaDataChanged, reply, checkSize, Qt::QueuedConnection);
    connect(reply, &QNetworkReply::readyRead, reply, checkSize, Qt::QueuedConnection);
    QTimer::singleShot(m_timeout, reply,
                       [stop] { stop(Response::later(OnlineStrings::tr("The server did not answer in time."))); });
    if (!request.mustFinish)
        connect(this, &Transport::cancelling, reply, [stop] { stop(cancelled()); });

    const auto finish = [this, network = m_network, reply, stopped, checkSize, onResponse = std::move(onResponse)] {
        checkSize();
        reply->deleteLater();
        endCall(network, isUnanswered(*reply));
        onResponse(*stopped ? **stopped : responseOf(*reply));
    };
    connect(reply, &QNetworkReply::finished, this, finish,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Transport::endCall(QNetworkAccessManager* network, bool isConnectionSuspect) {
    // Giving up on a call closes only its HTTP/2 stream, and Qt would put every later call on the same connection,
    // which a change of network leaves open and silent. Clearing Qt's cache would cut off the calls under way, so they
    // end on the old manager while new ones get a new one.
    if (isConnectionSuspect && network == m_network)
        m_network = nullptr;
    if (--m_calls[network] == 0 && network != m_network) {
        m_calls.remove(network);
        network->deleteLater();
    }
}

} // namespace lc::online
