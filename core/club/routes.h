#pragma once

#include "core/club/published_state.h"
#include "core/club/submissions.h"

namespace lc::club {

/// Decides who may ask what, and answers the requests of docs/club-protocol.md. For many threads at once.
class Routes {
public:
    Routes(const Limits& limits, const QByteArray& page, const Latest<PublishedState>& published, Presence& presence,
           Inbox& inbox);

    Response answer(const Request& request);
    void close() { m_replayer.close(); }

private:
    bool isFromOwnOrigin(const Request& request) const;
    /// Nothing if the request has the room's code in its path, and may go on.
    std::optional<Response> answerAtDoor(const Request& request, const PublishedState& now);
    /// 0 if this try may be told right from wrong, or else the seconds to wait.
    int countGuess(const Request& request, const QString& tried, bool isRight);
    Response answerArrival(const Request& request, const QString& route, const PublishedState& now);
    Response answerGuest(const Request& request, const QString& route, const PublishedState& now);
    Response answerState(const Request& request, const PublishedState& now, const Member& member);
    Response store(const Request& request, const std::function<Submission(const QJsonObject&)>& read);
    Response storeForGuest(const Request& request, qint64 guestId,
                           const std::function<Submission(const QJsonObject&)>& read);

    Limits m_limits;
    PreparedAnswer m_page;
    QStringList m_hostNames;
    const Latest<PublishedState>& m_published;
    Presence& m_presence;
    Inbox& m_inbox;
    RateLimiter m_guesses;
    RateLimiter m_arrivals;
    RateLimiter m_requests;
    std::mutex m_mutex;
    QHash<qint64, int> m_waitingRequests;
    /// The wrong codes that guests' pages have asked with lately.
    QStringList m_oldCodes;
    Replayer m_replayer;
};

} // namespace lc::club
