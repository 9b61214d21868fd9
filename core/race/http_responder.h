#pragma once

#include <QByteArray>

#include <functional>

namespace lc::race {

/// In two parts, so that every connection shares one copy of the body.
struct HttpAnswer {
    QByteArray head;
    QByteArray body;
};

/// Answers a request that is not for a WebSocket, given its first line and its headers.
using HttpResponder = std::function<HttpAnswer(const QByteArray& requestHead)>;

} // namespace lc::race
