#pragma once

#include "core/level/result.h"

#include <QCoreApplication>
#include <QJsonValue>

#include <chrono>
#include <functional>

/// The server's response to a call. Private to core/online.
namespace lc::online {

struct OnlineStrings {
    Q_DECLARE_TR_FUNCTIONS(Online)
};

enum class ResponseKind {
    Ok,
    /// One of our own functions has declined, or the request is too large. Only this is final for what is queued.
    Refused,
    /// Auth has declined what the player typed.
    AuthRefused,
    /// The network, the server or its setup is at fault. Whether the call took effect is not known.
    TryLater,
    /// May succeed after the access token is refreshed.
    TokenRejected,
    /// The user must log in.
    SessionEnded,
};

struct Response {
    ResponseKind kind = ResponseKind::Ok;
    QJsonValue value;
    /// The server's word for what went wrong.
    QString code;
    /// For the player.
    QString message;
    std::chrono::seconds retryAfter{0};
    /// Of a failure that the server has answered with.
    int httpStatus = 0;

    static Response later(const QString& message) { return {.kind = ResponseKind::TryLater, .message = message}; }
    /// What the server would answer with one of the codes of Auth.
    static Response ofCode(const QString& code);
    static Response sessionEnded() { return ofCode("session_expired"); }

    explicit operator bool() const { return kind == ResponseKind::Ok; }
    bool isMissingFunction() const { return code == "PGRST202" || code == "42883"; }
    Error error() const { return {message}; }
    Status status() const { return *this ? Status() : error(); }
};

using OnResponse = std::function<void(const Response&)>;

/// Reads a reply of Auth or PostgREST, in any of their shapes.
Response parseResponse(int httpStatus, const QByteArray& body);
/// For a reply that is not what the call gives.
Error notUnderstood();
/// The server's text as one line of bounded length, without control characters.
QString plainLine(const QString& text, int maxLength);

} // namespace lc::online
