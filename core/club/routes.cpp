#include "core/club/routes.h"

#include "core/club/code_page.h"
#include "core/club/guest_json.h"
#include "core/club/names.h"
#include "core/club/networks.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace lc::club {
namespace {

constexpr QByteArrayView passCookie("levelcrafter-club=");

/// An IPv6 computer can give itself any address of its network, so those count as one.
QByteArray keyOfAddress(const QHostAddress& address) {
    bool isIpv4 = false;
    const quint32 number = address.toIPv4Address(&isIpv4);
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    return isIpv4 ? QByteArray::number(number) : "/" + QByteArray(reinterpret_cast<const char*>(bytes.c), 8);
}

const Member* memberWith(const PublishedState& now, const QByteArray& tokenHash) {
    const auto found = now.members.constFind(now.guestsByToken.value(tokenHash));
    return found == now.members.cend() ? nullptr : &*found;
}

const Member* bearerOf(const Request& request, const PublishedState& now) {
    const QByteArray header = request.headers.value("authorization");
    return header.toLower().startsWith("bearer ") ? memberWith(now, hashOfToken(header.mid(7))) : nullptr;
}

/// A browser that reloads the page sends no token, so it shows by a cookie that it has joined. That only spares it the
/// limits on its address, which it may share with someone who guesses.
const Member* knownSenderOf(const Request& request, const PublishedState& now) {
    const Member* member = bearerOf(request, now);
    for (const QByteArray& cookie : request.headers.value("cookie").split(';')) {
        if (member == nullptr && cookie.trimmed().startsWith(passCookie))
            member = memberWith(now, QByteArray::fromHex(cookie.trimmed().mid(passCookie.size())));
    }
    return member;
}

/// Takes as long wherever they differ.
bool isSameCode(const QString& tried, const QString& code) {
    if (tried.size() != code.size() || code.isEmpty())
        return false;
    int difference = 0;
    for (qsizetype place = 0; place < code.size(); ++place)
        difference |= tried[place].unicode() ^ code[place].unicode();
    return difference == 0;
}

Response wrongMethod(const char* allowed) {
    Response response = refusal(405, "wrong-method", QString("Use %1.").arg(allowed));
    response.headers.insert("Allow", allowed);
    return response;
}

} // namespace

Routes::Routes(const Limits& limits, const QByteArray& page, const Latest<PublishedState>& published,
               Presence& presence, Inbox& inbox)
    : m_limits(limits), m_page(htmlType, page), m_hostNames(ownHostNames()), m_published(published),
      m_presence(presence), m_inbox(inbox), m_guesses(limits.guessesPerMinute / 60.0, limits.guessBurst),
      m_arrivals(limits.arrivalsPerSecond, limits.arrivalBurst),
      m_requests(limits.requestsPerSecond, limits.requestBurst), m_replayer(limits) {}

Response Routes::answer(const Request& request) {
    if (!isFromOwnOrigin(request))
        return refusal(403, "other-origin", "Only the club's own page, at the address on the host's screen, may ask.");
    const std::shared_ptr<const PublishedState> now = m_published.get();
    if (const std::optional<Response> response = answerAtDoor(request, *now))
        return *response;
    const QString route = request.path.section('/', 2);
    if (route.isEmpty() || route == "join")
        return answerArrival(request, route, *now);
    if (route == "pack" || route == "state" || route == "runs" || route == "levels")
        return answerGuest(request, route, *now);
    return refusal(404, "not-found", "A club has no such thing.");
}

bool Routes::isFromOwnOrigin(const Request& request) const {
    // Whoever owns another name could point it at this computer, and their page would then count as ours.
    const QString name = request.hostName();
    if (QHostAddress(name).isNull() && !m_hostNames.contains(name))
        return false;
    const auto& headers = request.headers;
    if (headers.contains("origin") && headers["origin"].toLower() != "http://" + headers["host"].toLower())
        return false;
    // A link from elsewhere is welcome, but not a picture or a frame, which come with no Origin.
    const QByteArray site = headers.value("sec-fetch-site");
    return (site != "cross-site" && site != "same-site") || headers.value("sec-fetch-dest") == "document";
}

std::optional<Response> Routes::answerAtDoor(const Request& request, const PublishedState& now) {
    const QString inPath = request.path.section('/', 1, 1);
    const QString tried = tidyRoomCode(inPath.isEmpty() ? request.query.queryItemValue("code") : inPath);
    // Such as the icon that every browser asks for.
    if (tried.size() != codeLength)
        return codePage(request.query.hasQueryItem("code"));

    const bool isRight = isSameCode(tried, now.club.code);
    // Past the limit even the right code is refused, or the answer would still tell right from wrong.
    if (!isRight || knownSenderOf(request, now) == nullptr) {
        if (const int seconds = countGuess(request, tried, isRight); seconds > 0)
            return tooManyGuesses(request, seconds);
    }
    if (!isRight)
        return codePage(true);
    const bool isPage = request.path.section('/', 2).isEmpty();
    if (const QString own = '/' + now.club.code + '/'; isPage && request.isRead() && request.path != own)
        return Response{.status = 302, .headers = {{"Location", own.toLatin1()}}};
    return std::nullopt;
}

int Routes::countGuess(const Request& request, const QString& tried, bool isRight) {
    // Pages that are still open from an earlier club keep asking with its code. A repeat tells them nothing new, and
    // counting it would shut out a room whose phones share an address.
    constexpr int oldCodesKept = 32;
    const bool isFromOldPage = !isRight && request.headers.contains("authorization");
    const std::scoped_lock lock(m_mutex);
    if (isFromOldPage && m_oldCodes.contains(tried))
        return 0;
    const int seconds = m_guesses.take(keyOfAddress(request.address), isRight ? 0 : 1);
    if (isFromOldPage && seconds == 0)
        m_oldCodes = QStringList{tried} + m_oldCodes.mid(0, oldCodesKept - 1);
    return seconds;
}

Response Routes::answerArrival(const Request& request, const QString& route, const PublishedState& now) {
    if (route.isEmpty() ? !request.isRead() : request.method != "POST")
        return wrongMethod(route.isEmpty() ? "GET" : "POST");
    const Member* known = knownSenderOf(request, now);
    const int seconds = known != nullptr ? m_requests.take(QByteArray::number(known->guest.id))
                                         : m_arrivals.take(keyOfAddress(request.address));
    if (seconds > 0)
        return tooFrequent(seconds, "Too many requests came from this address.");
    return route.isEmpty() ? m_page.responseTo(request) : store(request, readJoining);
}

Response Routes::answerGuest(const Request& request, const QString& route, const PublishedState& now) {
    const bool isWrite = route == "runs" || route == "levels";
    if (isWrite ? request.method != "POST" : !request.isRead())
        return wrongMethod(isWrite ? "POST" : "GET");
    const Member* member = bearerOf(request, now);
    if (const std::optional<Response> refused = refusalOf(member))
        return *refused;
    const qint64 guestId = member->guest.id;
    if (const int seconds = m_requests.take(QByteArray::number(guestId)); seconds > 0)
        return tooFrequent(seconds, QString("A guest may ask %1 times a second.").arg(m_limits.requestsPerSecond));

    if (route == "state")
        return answerState(request, now, *member);
    m_presence.hear(guestId);
    if (route == "pack")
        return now.pack.responseTo(request);
    return storeForGuest(request, guestId, [&](const QJsonObject& body) {
        return route == "runs" ? readRun(body, guestId, now.club, m_replayer)
                               : readHandIn(body, guestId, m_limits, m_replayer);
    });
}

Response Routes::answerState(const Request& request, const PublishedState& now, const Member& member) {
    QString place = request.query.queryItemValue("level");
    if (place != placeEditor && place != placeRace && now.club.findLevel(place) == nullptr)
        place.clear();
    m_presence.hear(member.guest.id, place);
    Response response = jsonResponse(stateJson(now, member, place, request.hostName()));
    const QByteArray pass = passCookie.toByteArray() + member.guest.tokenHash.toHex();
    if (!request.headers.value("cookie").contains(pass))
        response.headers.insert("Set-Cookie",
                                pass + "; Path=/" + now.club.code.toLatin1() + "; HttpOnly; SameSite=Lax");
    return response;
}

Response Routes::store(const Request& request, const std::function<Submission(const QJsonObject&)>& read) {
    const QJsonDocument body = QJsonDocument::fromJson(request.body);
    if (!body.isObject())
        return refusal(400, "malformed", "The body must be a JSON object.");
    const Submission submission = read(body.object());
    const auto* refused = std::get_if<Response>(&submission);
    return refused != nullptr ? *refused : m_inbox.submit(std::get<GuestWrite>(submission));
}

Response Routes::storeForGuest(const Request& request, qint64 guestId,
                               const std::function<Submission(const QJsonObject&)>& read) {
    const auto addWaiting = [&](int count) {
        const std::scoped_lock lock(m_mutex);
        return m_waitingRequests[guestId] += count;
    };
    const auto leave = qScopeGuard([&] { addWaiting(-1); });
    if (addWaiting(1) > m_limits.waitingRequestsPerGuest)
        return tooFrequent(1, "Wait for the answers to earlier runs first.");
    return store(request, read);
}

} // namespace lc::club
