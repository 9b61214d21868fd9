#include "tests/support/backend_proxy.h"

#include "tests/support/stocked_library.h"

#include <QJsonDocument>
#include <QPointer>
#include <QTcpSocket>

namespace lc::test {
namespace {

/// Nothing until all of it has come.
std::optional<SeenRequest> parse(const QByteArray& bytes) {
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    const QByteArrayList lines = bytes.left(headEnd).split('\n');
    SeenRequest request{.path = QString::fromLatin1(lines.first().split(' ').value(1))};
    for (const QByteArray& line : lines.mid(1))
        request.headers.insert(line.left(line.indexOf(':')).toLower(), line.mid(line.indexOf(':') + 1).trimmed());
    const QByteArray body = bytes.mid(headEnd + 4);
    if (body.size() < request.headers.value("content-length").toInt())
        return std::nullopt;
    request.body = QJsonDocument::fromJson(body).object();
    return request;
}

void answer(QTcpSocket* client, const QByteArray& bytes) {
    if (client) {
        client->write(bytes);
        client->disconnectFromHost();
    }
}

} // namespace

Proxy::Proxy(const std::optional<online::ServerConfig>& backend) : m_backend(backend) {
    if (!m_listener.listen(QHostAddress::LocalHost))
        qFatal("The proxy cannot listen");
    QObject::connect(&m_listener, &QTcpServer::newConnection, &m_listener, [this] {
        QTcpSocket* client = m_listener.nextPendingConnection();
        QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
        QObject::connect(client, &QTcpSocket::readyRead, client, [this, client] {
            if (const std::optional<SeenRequest> request = parse(client->peek(client->bytesAvailable())))
                serve(client, client->readAll(), *request);
        });
    });
}

online::ServerConfig Proxy::server() const {
    return must(online::ServerConfig::checked(QString("http://127.0.0.1:%1").arg(m_listener.serverPort()),
                                              m_backend ? m_backend->key() : "sb_publishable_scripted"));
}

void Proxy::release() {
    for (const auto& send : std::exchange(m_held, {}))
        send();
}

QList<SeenRequest> Proxy::seen(const QString& piece) const {
    QList<SeenRequest> requests = m_seen;
    requests.removeIf([&](const SeenRequest& request) { return !request.path.contains(piece); });
    return requests;
}

void Proxy::serve(QTcpSocket* client, const QByteArray& request, const SeenRequest& parsed) {
    m_seen.append(parsed);
    Fault fault = m_backend ? Fault() : Fault::reply(502, "Bad gateway");
    for (auto found = m_faults.cbegin(); found != m_faults.cend(); ++found) {
        if (parsed.path.contains(found.key()) && found->kind != Fault::None)
            fault = *found;
    }
    if (fault.kind == Fault::DropBefore) {
        answer(client, {});
    } else if (fault.kind == Fault::Scripted) {
        if (!fault.headers.contains("Content-Length"))
            fault.headers += "Content-Length: " + QByteArray::number(fault.body.size()) + "\r\n";
        answer(client, "HTTP/1.1 " + QByteArray::number(fault.status) + " Scripted\r\nConnection: close\r\n" +
                           fault.headers + "\r\n" + fault.body);
    } else {
        passOn(client, request, fault.kind);
    }
}

void Proxy::passOn(QTcpSocket* client, const QByteArray& request, Fault::Kind fault) {
    auto* backend = new QTcpSocket(&m_listener);
    // The backend closes the connection after its answer, which Qt counts as an error like any other.
    QObject::connect(backend, &QTcpSocket::errorOccurred, backend, [this, backend, fault, to = QPointer(client)] {
        const QByteArray bytes = backend->readAll();
        backend->deleteLater();
        if (fault == Fault::Hold)
            m_held.append([to, bytes] { answer(to, bytes); });
        else
            answer(to, fault == Fault::DropAfter ? QByteArray() : fault == Fault::CutShort ? bytes.chopped(12) : bytes);
    });
    backend->connectToHost(QHostAddress::LocalHost, QUrl(m_backend ? m_backend->url() : QString()).port());
    backend->write(QByteArray(request).replace("Connection: Keep-Alive", "Connection: close"));
}

} // namespace lc::test
