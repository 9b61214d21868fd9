#pragma once

#include "core/formats/writing.h"
#include "tests/support/stocked_library.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUuid>

/// A club's guests, written from docs/club-protocol.md on bare sockets so that they can also break its rules.
namespace lc::test {

constexpr int clubPatienceMs = 60'000;
using HttpHeaders = QMap<QByteArray, QByteArray>;

struct HttpAnswer {
    /// 0 if none came.
    int status = 0;
    /// By their names in lower case.
    HttpHeaders headers;
    QByteArray body;

    QJsonValue operator[](const char* key) const { return QJsonDocument::fromJson(body).object().value(key); }
    /// Such as "200" or "403 locked".
    QString verdict() const { return QString("%1 %2").arg(status).arg((*this)["error"].toString()).trimmed(); }
};

inline std::unique_ptr<QTcpSocket> sendBytes(const QUrl& url, const QByteArray& bytes) {
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(url.host(), static_cast<quint16>(url.port()));
    if (socket->waitForConnected(clubPatienceMs))
        socket->write(bytes);
    while (socket->bytesToWrite() > 0 && socket->waitForBytesWritten(clubPatienceMs)) {
    }
    return socket;
}

inline HttpAnswer readAnswer(QTcpSocket& socket) {
    QByteArray bytes;
    do {
        bytes += socket.readAll();
        const qsizetype end = bytes.indexOf("\r\n\r\n");
        if (end < 0)
            continue;
        HttpAnswer answer{.status = bytes.mid(9, 3).toInt(), .body = bytes.mid(end + 4)};
        for (const QByteArray& line : bytes.left(end).split('\n').mid(1))
            answer.headers.insert(line.left(line.indexOf(':')).toLower(), line.mid(line.indexOf(':') + 1).trimmed());
        if (answer.body.size() >= answer.headers.value("content-length").toInt())
            return answer;
    } while (socket.waitForReadyRead(clubPatienceMs));
    return {};
}

/// A GET, or with a body a POST. `target` is sent as it is.
inline QByteArray httpRequest(const QUrl& url, const QByteArray& target, const HttpHeaders& headers = {},
                              const QByteArray& body = {}) {
    HttpHeaders all{{"Host", url.authority().toLatin1()}};
    if (!body.isEmpty())
        all.insert("Content-Length", QByteArray::number(body.size()));
    all.insert(headers);
    QByteArray bytes = (body.isEmpty() ? "GET " : "POST ") + target + " HTTP/1.1\r\n";
    for (auto each = all.cbegin(); each != all.cend(); ++each)
        bytes += each.key() + ": " + each.value() + "\r\n";
    return bytes + "\r\n" + body;
}

inline HttpAnswer fetch(const QUrl& url, const QByteArray& target, const HttpHeaders& headers = {},
                        const QByteArray& body = {}) {
    return readAnswer(*sendBytes(url, httpRequest(url, target, headers, body)));
}

inline QJsonObject replayObject(const Replay& replay) {
    return QJsonDocument::fromJson(replayJson(replay)).object();
}

/// A run of `walk` on the level with that id.
inline QJsonObject runBody(const QString& levelId, const QString& moves, int pace = 4) {
    return {{"id", QUuid::createUuid().toString(QUuid::Id128)},
            {"level", levelId},
            {"replay", replayObject(walk(room({}), {}, moves, pace).replay)}};
}

inline QJsonObject handInBody(const Level& level, const QString& moves = "RRRR") {
    QJsonObject body = runBody({}, moves);
    body["level"] = QJsonDocument::fromJson(levelJson(level)).object();
    return body;
}

inline QJsonObject withField(QJsonObject body, const QString& key, const QJsonValue& value) {
    body.insert(key, value);
    return body;
}

/// One field of each object, with commas between.
inline QString fieldOfEach(const QJsonValue& list, const char* key) {
    QStringList values;
    for (const auto& each : list.toArray())
        values.append(each.toObject()[key].toVariant().toString());
    return values.join(',');
}

struct ClubClient {
    QUrl url;
    QByteArray token = QUuid::createUuid().toByteArray(QUuid::Id128);

    QByteArray request(const QByteArray& route, const QByteArray& body = {}, HttpHeaders headers = {}) const {
        headers.insert("Authorization", "Bearer " + token);
        return httpRequest(url, url.path().toLatin1() + route, headers, body);
    }
    HttpAnswer ask(const QByteArray& route, const QByteArray& body = {}, const HttpHeaders& headers = {}) const {
        return readAnswer(*sendBytes(url, request(route, body, headers)));
    }
    HttpAnswer post(const QByteArray& route, const QJsonObject& body) const {
        return ask(route, QJsonDocument(body).toJson(QJsonDocument::Compact));
    }

    HttpAnswer join(const QString& nickname, const QString& hero = {}) const {
        return post("join", {{"token", QString(token)}, {"nickname", nickname}, {"hero", hero}});
    }
    HttpAnswer state(const QString& place = {}) const { return ask("state?level=" + place.toLatin1()); }
    HttpAnswer play(const QString& levelId, const QString& moves, int pace = 4) const {
        return post("runs", runBody(levelId, moves, pace));
    }
    qint64 id() const { return state()["you"]["id"].toInteger(); }
};

inline ClubClient joinedClient(const QUrl& url, const QString& nickname) {
    ClubClient client{url};
    if (const HttpAnswer answer = client.join(nickname); answer.status != 200)
        qFatal("Cannot join: %s", qPrintable(answer.verdict()));
    return client;
}

} // namespace lc::test
