#include "core/formats/web/site.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/share_code/packed_code.h"
#include "core/formats/web/page_frame.h"
#include "core/games/games.h"

#include <QJsonArray>
#include <QUrl>

namespace lc::formats {

QByteArray sitePage(const Artwork& artwork, const QString& server, const QString& key) {
    QJsonArray games;
    for (const Game* game : levelGames()) {
        QJsonArray tiles;
        for (const TileKind& kind : game->schema->tiles())
            tiles.append(kind.id);
        const FormatTraits& traits = game->traits.formats;
        games.append(QJsonObject{{"mode", game->id},
                                 {"codeNumber", traits.codeNumber},
                                 {"numberKeys", QJsonArray::fromStringList(traits.numberKeys)},
                                 {"tiles", tiles}});
    }
    const QString origin = QUrl(server).toString(QUrl::RemovePath | QUrl::FullyEncoded);
    return filledPage({.title = "LevelCrafter",
                       .games = allGames(),
                       .opener = "site",
                       .features = {"editor", "race"},
                       .settings = {{"games", games}, {"server", server}, {"key", key}},
                       // A race may be on any server. The page joins one only once the visitor has confirmed it.
                       .server = {origin, "ws:", "wss:"}},
                      artwork);
}

Result<QString> checkedSiteAddress(const QString& typed) {
    const QString text = typed.trimmed();
    const QUrl url(text.contains("://") ? text : "https://" + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http"))
        return Error{FormatStrings::tr("This is not a web address. It looks like https://example.org/play/.")};
    if (!url.userInfo().isEmpty())
        return Error{FormatStrings::tr(
            "Leave the user name and the password out of the address, or every link would show them.")};
    return url.toString(QUrl::RemoveFragment | QUrl::FullyEncoded);
}

QString levelLink(const QString& siteAddress, const Level& level) {
    return siteAddress + '#' + QString::fromLatin1(packedCode(level));
}

} // namespace lc::formats
