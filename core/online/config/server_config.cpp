#include "core/online/config/server_config.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace lc::online {
namespace {

constexpr QLatin1String linkScheme("levelcrafter");
constexpr int maxTypedLength = 2000;

bool matches(const QString& text, const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromLatin1(pattern))).match(text).hasMatch();
}

bool isLoopback(const QString& host) {
    return host == "localhost" || QHostAddress(host).isLoopback();
}

Status checkKey(const QString& key) {
    if (key.isEmpty())
        return Error{ServerConfig::tr("Enter the project’s publishable key.")};
    const QStringList parts = key.split('.');
    const QByteArray claims = QByteArray::fromBase64(parts.value(1).toLatin1(), QByteArray::Base64UrlEncoding);
    const QString role = parts.size() == 3 ? QJsonDocument::fromJson(claims)["role"].toString() : QString();
    if (key.startsWith("sb_secret_") || key.startsWith("sbp_") || (!role.isEmpty() && role != "anon")) {
        return Error{ServerConfig::tr("This is a secret key, which must never be given to players. "
                                      "Use the project’s publishable key.")};
    }
    const bool isKnown = role == "anon" || matches(key, "sb_publishable_.+");
    if (!isKnown || key.size() > maxTypedLength || !matches(key, "[A-Za-z0-9_.=-]+"))
        return Error{ServerConfig::tr("This is not a publishable key. One starts with “sb_publishable_” or “eyJ”.")};
    return {};
}

} // namespace

Result<QString> ServerConfig::checkedUrl(const QString& typed) {
    const QString text = typed.trimmed();
    if (text.isEmpty())
        return Error{tr("Enter the server’s address.")};
    QUrl url(text.contains("://") ? text : "https://" + text, QUrl::StrictMode);
    const bool isSecure = url.scheme() == "https";
    if (text.size() > maxTypedLength || !url.isValid() || url.host().isEmpty() || url.port() == 0 ||
        (!isSecure && url.scheme() != "http"))
        return Error{tr("This is not a server’s address. One looks like https://example.supabase.co.")};
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        return Error{tr("A server’s address cannot hold a name, a password, “?” or “#”.")};
    if (!isSecure && !isLoopback(url.host()))
        return Error{tr("The address must start with https://, or passwords would travel unprotected.")};

    if (url.port() == (isSecure ? 443 : 80))
        url.setPort(-1);
    // Supabase's dashboard also shows the address with the API's path on it.
    static const QRegularExpression ending("(/(rest|auth)/v1)?/*$");
    url.setPath(url.adjusted(QUrl::NormalizePathSegments).path(QUrl::FullyEncoded).remove(ending), QUrl::StrictMode);
    return url.toString(QUrl::FullyEncoded);
}

Result<ServerConfig> ServerConfig::checked(const QString& url, const QString& key) {
    const Result<QString> address = checkedUrl(url);
    if (!address)
        return address.error();
    if (const Status fit = checkKey(key.trimmed()); !fit)
        return fit.error();
    return ServerConfig(*address, key.trimmed());
}

std::optional<Result<ServerConfig>> ServerConfig::fromEnvironment() {
    const QString url = qEnvironmentVariable("LEVELCRAFTER_SUPABASE_URL");
    const QString key = qEnvironmentVariable("LEVELCRAFTER_SUPABASE_KEY");
    if (url.isEmpty() && key.isEmpty())
        return std::nullopt;
    const Result<ServerConfig> server = checked(url, key);
    if (server)
        return server;
    return Error{
        tr("LEVELCRAFTER_SUPABASE_URL and LEVELCRAFTER_SUPABASE_KEY cannot be used. %1").arg(server.message())};
}

bool LevelUrl::isLink(const QString& text) {
    return QStringView(text).trimmed().startsWith(QString(linkScheme + "://"), Qt::CaseInsensitive);
}

Result<LevelUrl> LevelUrl::parse(const QString& text) {
    const QUrl url(text.trimmed().left(2 * maxTypedLength));
    const QString id = url.adjusted(QUrl::StripTrailingSlash).path().mid(1);
    if (!isLink(text) || !url.isValid() || url.authority() != "level" || !isOnlineId(id))
        return Error{tr("This is not a link to a level. Perhaps part of it is missing.")};
    const QUrlQuery query(url);
    if (!query.hasQueryItem("server"))
        return LevelUrl{id, {}};
    const Result<QString> address = ServerConfig::checkedUrl(query.queryItemValue("server", QUrl::FullyDecoded));
    if (!address)
        return Error{tr("The link’s server cannot be used. %1").arg(address.message())};
    return LevelUrl{id, *address};
}

QString LevelUrl::toString() const {
    const QString link = linkScheme + "://level/" + levelId;
    return server.isEmpty() ? link : link + "?server=" + QString::fromLatin1(QUrl::toPercentEncoding(server));
}

bool isOnlineId(const QString& text) {
    static const QRegularExpression id(QRegularExpression::anchoredPattern("[A-Za-z0-9_-]{1,64}"));
    return id.match(text).hasMatch();
}

} // namespace lc::online
