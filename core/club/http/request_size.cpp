#include "core/club/http/request_size.h"

namespace lc::club {

std::optional<RequestSize> requestSizeOf(const QByteArray& bytes, const Limits& limits) {
    const auto refuse = [](int status, const char* code, const QString& message) {
        return RequestSize{.refused = refusal(status, code, message)};
    };
    const qsizetype end = bytes.left(limits.headerBytes).indexOf("\r\n\r\n");
    const QByteArray head = bytes.left(end < 0 ? limits.headerBytes : end + 4);
    // With other line ends, CivetWeb could find the head to end elsewhere. A browser that tries TLS is told at once.
    if (head.count('\n') != head.count("\r\n") || (!head.isEmpty() && (head[0] < 'A' || head[0] > 'Z')))
        return refuse(400, "malformed", "This is not an HTTP request.");
    if (end < 0 && bytes.size() >= limits.headerBytes)
        return refuse(431, "too-large", QString("The headers may have %1 bytes.").arg(limits.headerBytes));
    if (end < 0)
        return std::nullopt;

    // CivetWeb would take a whole URL as meant for a proxy, and hang up without an answer.
    if (head.mid(head.indexOf(' ') + 1, 1) != "/")
        return refuse(400, "malformed", "The request must be for a path that begins with a slash.");

    RequestSize size{.head = head.size()};
    bool hasLength = false;
    for (const QByteArray& line : head.toLower().split('\n')) {
        const QByteArray value = line.mid(line.indexOf(':') + 1).trimmed();
        if (line.startsWith("transfer-encoding:"))
            return refuse(411, "length-required", "Send the body whole, with a Content-Length.");
        if (line.startsWith("expect:"))
            size.expectsContinue = value == "100-continue";
        if (!line.startsWith("content-length:"))
            continue;
        bool isNumber = false;
        const qulonglong length = value.toULongLong(&isNumber);
        if (!isNumber || std::exchange(hasLength, true))
            return refuse(400, "malformed", "There must be one Content-Length, and it must be a number.");
        if (length > static_cast<qulonglong>(limits.bodyBytes))
            return refuse(413, "too-large", QString("A body may have %1 bytes.").arg(limits.bodyBytes));
        size.body = static_cast<qsizetype>(length);
    }
    return size;
}

} // namespace lc::club
