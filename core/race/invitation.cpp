#include "core/race/invitation.h"

#include "core/race/protocol.h"

#include <QRegularExpression>

namespace lc::race {
namespace {

/// The likeliest address in a text, with a WebSocket scheme.
QString addressIn(const QString& text) {
    static const QString rest = R"(([^\s<>"'`“”‘’«»()]+))";
    static const QRegularExpression socket("\\bws(s?)://" + rest, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression web("\\bhttp(s?)://" + rest, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bare(R"(^()((?:[\w.-]+|\[[0-9a-fA-F:.]+\])(?::\d+)?(?:/\S*)?)$)");
    static const QRegularExpression punctuation(R"([.,;:!?*\]/]+$)");
    for (const QRegularExpression* form : {&socket, &web, &bare}) {
        if (const QRegularExpressionMatch found = form->match(text); found.hasMatch()) {
            QUrl url((found.captured(1).isEmpty() ? "ws://" : "wss://") + found.captured(2).remove(punctuation));
            if (form == &bare && url.port() < 0)
                url.setPort(defaultPort);
            return url.toString();
        }
    }
    return {};
}

} // namespace

Invitation::Invitation(const QString& host, quint16 port, const QString& room) {
    m_url.setScheme("ws");
    m_url.setHost(host);
    m_url.setPort(port);
    m_url.setPath('/' + room);
}

Result<Invitation> Invitation::parse(const QString& pasted) {
    constexpr int longestRead = 2000;
    const QUrl url(addressIn(pasted.left(longestRead).trimmed()));
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0) {
        return Error{
            RaceStrings::tr("That is not an invitation. One looks like ws://192.168.1.20:%1/room.").arg(defaultPort)};
    }
    if (url.path().isEmpty())
        return Error{RaceStrings::tr("The invitation is cut short: it must end with a slash and the room's name.")};
    if (roomOf(url).isEmpty())
        return Error{RaceStrings::tr("A room's name is 1 to 40 letters from A to Z, digits, hyphens and underscores.")};
    Invitation invitation;
    invitation.m_url = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    // A proxy that spreads rooms by their path must see one spelling.
    invitation.m_url.setPath(url.path().section('/', 0, -2) + '/' + roomOf(url));
    return invitation;
}

QString Invitation::text() const {
    // A URL may hold these, but in pasted text they end it.
    return m_url.toString(QUrl::FullyEncoded).replace('\'', "%27").replace('(', "%28").replace(')', "%29");
}

QString Invitation::room() const {
    return roomOf(m_url);
}

QString roomOf(const QUrl& url) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern("[A-Za-z0-9_-]{1,40}"));
    const QString name = url.path().section('/', -1);
    return form.match(name).hasMatch() ? name.toLower() : QString();
}

} // namespace lc::race
