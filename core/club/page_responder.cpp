#include "core/club/page_responder.h"

#include "core/club/http/message.h"

namespace lc::club {

race::HttpResponder pageResponder(const QByteArray& html) {
    return [page = PreparedAnswer(htmlType, html)](const QByteArray& requestHead) {
        Request request{.method = requestHead.left(requestHead.indexOf(' '))};
        for (const QByteArray& line : requestHead.split('\n')) {
            const qsizetype colon = line.indexOf(':');
            request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
        }
        const Response response =
            request.isRead() ? page.responseTo(request) : refusal(405, "wrong-method", "Use GET.");
        return race::HttpAnswer{response.head(), request.method == "HEAD" ? QByteArray() : response.body};
    };
}

} // namespace lc::club
