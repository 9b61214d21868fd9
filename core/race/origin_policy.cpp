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

OriginPolicy OriginPolicy::thisComputer() {
    OriginPolicy policy;
    policy.m_kind = Kind::ThisComputer;
    return policy;
}

OriginPolicy OriginPolicy::only(const QStringList& origins) {
    OriginPolicy policy;
    policy.m_kind = Kind::Listed;
    for (const QString& origin : origins)
        policy.m_listed.append(originOf(origin));
    policy.m_listed.removeAll(QString());
    return policy;
}

bool OriginPolicy::allows(const QString& origin, quint16 serverPort) const {
    if (m_kind == Kind::All || origin.isEmpty() || m_listed.contains(originOf(origin)))
        return true;
    const QUrl url(origin);
    return (m_kind == Kind::ThisComputer || url.port() == serverPort) && namesThisComputer(url.host());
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
