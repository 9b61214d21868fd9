#include "core/race/origin_policy.h"

#include <QNetworkInterface>
#include <QUrl>

namespace lc::race {
namespace {

/// No other name is looked up: its owner could point it at this computer.
bool namesThisComputer(const QString& host) {
    const QHostAddress address(host);
    return host == "localhost" || address.isLoopback() ||
           (!address.isNull() && QNetworkInterface::allAddresses().contains(address));
}

} // namespace

OriginPolicy::OriginPolicy(const QStringList& origins) : m_allowsAll(false) {
    for (const QString& origin : origins)
        m_listed.append(originOf(origin));
    m_listed.removeAll(QString());
}

bool OriginPolicy::allows(const QString& origin, quint16 serverPort) const {
    if (m_allowsAll || origin.isEmpty() || m_listed.contains(originOf(origin)))
        return true;
    const QUrl url(origin);
    return url.port(80) == serverPort && namesThisComputer(url.host());
}

QString originOf(const QString& address) {
    QUrl url(address);
    if ((url.scheme() != "http" && url.scheme() != "https") || url.host().isEmpty())
        return {};
    if (url.port() == (url.scheme() == "http" ? 80 : 443))
        url.setPort(-1);
    return QString::fromLatin1(
        url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment));
}

} // namespace lc::race
