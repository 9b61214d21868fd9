#pragma once

#include "core/level/result.h"

#include <QUrl>

namespace lc::race {

constexpr quint16 defaultPort = 47815;

/// The way to a room: `ws://HOST:PORT/ROOM`, or `wss://` with any path before the room's name.
class Invitation {
public:
    /// An invalid one.
    Invitation() = default;
    Invitation(const QString& host, quint16 port, const QString& room);
    /// Finds one in what a person pasted: within a sentence, quotes or brackets, with http(s) for ws(s), or as
    /// HOST:PORT/ROOM. The error says what is missing.
    static Result<Invitation> parse(const QString& pasted);

    bool isValid() const { return !m_url.isEmpty(); }
    QUrl url() const { return m_url; }
    QString text() const;
    QString room() const;

    bool operator==(const Invitation&) const = default;

private:
    QUrl m_url;
};

/// The last part of a URL's path in lower case, if it is 1 to 40 letters, digits, hyphens and underscores; or nothing.
QString roomOf(const QUrl& url);

} // namespace lc::race
