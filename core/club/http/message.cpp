#include "core/club/http/message.h"

#include "core/formats/parsing/compression.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QUrl>

#include <civetweb.h>

namespace lc::club {

QString Request::hostName() const {
    const QUrl url = QUrl::fromEncoded("http://" + headers.value("host"), QUrl::StrictMode);
    return url.isValid() && url.userInfo().isEmpty() && url.path().isEmpty() ? url.host() : QString();
}

QByteArray Response::head() const {
    QHash<QByteArray, QByteArray> all{
        {"Connection", "close"},
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy", "frame-ancestors 'none'"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        // The address holds the room's code.
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    };
    if (status != 304)
        all.insert("Content-Length", QByteArray::number(body.size()));
    if (!type.isEmpty())
        all.insert("Content-Type", type);
    all.insert(headers);

    QByteArrayList lines;
    for (auto each = all.cbegin(); each != all.cend(); ++each)
        lines.append(each.key() + ": " + each.value() + "\r\n");
    std::sort(lines.begin(), lines.end());
    return "HTTP/1.1 " + QByteArray::number(status) + ' ' + mg_get_response_code_text(nullptr, status) + "\r\n" +
           lines.join() + "\r\n";
}

Response jsonResponse(const QJsonObject& object) {
    return {.type = jsonType, .body = QJsonDocument(object).toJson(QJsonDocument::Compact)};
}

Response refusal(int status, const char* code, const QString& message) {
    Response response = jsonResponse({{"error", code}, {"message", message}});
    response.status = status;
    if (status == 503)
        response.headers.insert("Retry-After", "1");
    return response;
}

Response tooFrequent(int secondsToWait, const QString& message) {
    Response response = refusal(429, "too-frequent", message);
    response.headers.insert("Retry-After", QByteArray::number(secondsToWait));
    return response;
}

PreparedAnswer::PreparedAnswer(QByteArray type, QByteArray body)
    : m_type(std::move(type)), m_body(std::move(body)), m_gzipped(formats::gzipped(m_body)),
      m_tag("W/\"" + QCryptographicHash::hash(m_body, QCryptographicHash::Sha256).toHex().left(24) + '"') {}

Response PreparedAnswer::responseTo(const Request& request) const {
    Response response{
        .type = m_type,
        .headers = {{"Cache-Control", "private, no-cache"}, {"ETag", m_tag}, {"Vary", "Accept-Encoding"}}};
    if (request.headers.value("if-none-match") == m_tag) {
        response.status = 304;
    } else if (request.headers.value("accept-encoding").contains("gzip")) {
        response.body = m_gzipped;
        response.headers.insert("Content-Encoding", "gzip");
    } else {
        response.body = m_body;
    }
    return response;
}

} // namespace lc::club
