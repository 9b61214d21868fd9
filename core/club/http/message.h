#pragma once

#include <QHash>
#include <QHostAddress>
#include <QJsonObject>
#include <QUrlQuery>

namespace lc::club {

struct Request {
    QByteArray method;
    QString path;
    QUrlQuery query;
    /// By their names in lower case.
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;
    QHostAddress address;

    bool isRead() const { return method == "GET" || method == "HEAD"; }
    /// The `Host` header without its port, in lower case; empty if it is malformed.
    QString hostName() const;
};

struct Response {
    int status = 200;
    QByteArray type;
    QByteArray body;
    QHash<QByteArray, QByteArray> headers;

    /// The status line and the headers, to the empty line.
    QByteArray head() const;
};

constexpr auto htmlType = "text/html; charset=utf-8";
constexpr auto jsonType = "application/json";

Response jsonResponse(const QJsonObject& object);
/// The codes are listed in docs/club-protocol.md. The message is for programmers: a page words the code itself.
Response refusal(int status, const char* code, const QString& message);
Response tooFrequent(int secondsToWait, const QString& message);

/// A large answer that many ask for. It is compressed once, and not sent again to a browser that still has it.
class PreparedAnswer {
public:
    PreparedAnswer() = default;
    PreparedAnswer(QByteArray type, QByteArray body);

    Response responseTo(const Request& request) const;

private:
    QByteArray m_type;
    QByteArray m_body;
    QByteArray m_gzipped;
    QByteArray m_tag;
};

} // namespace lc::club
