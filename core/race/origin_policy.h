#pragma once

#include <QStringList>

namespace lc::race {

/// Which web pages may open a connection. A browser lets any page try any address, and names the page in `Origin`.
class OriginPolicy {
public:
    /// Every page.
    OriginPolicy() = default;
    /// Only the pages of these origins.
    explicit OriginPolicy(const QStringList& origins);

    /// No origin is always allowed, and so is the server's own address, which its own page and some libraries send.
    bool allows(const QString& origin, quint16 serverPort) const;

private:
    bool m_allowsAll = true;
    QStringList m_listed;
};

/// The scheme, host and port of an http or https address, as a browser writes them; empty for anything else.
QString originOf(const QString& address);

} // namespace lc::race
