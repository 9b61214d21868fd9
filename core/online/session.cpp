#include "core/online/session.h"

#include <QRegularExpression>
#include <QTimer>

namespace lc::online {
namespace {

constexpr std::chrono::milliseconds lockPoll(25);
constexpr int earlySeconds = 30;

/// A token goes into a header, where a line break would start another.
bool isToken(const QString& text) {
    static const QRegularExpression printable(QRegularExpression::anchoredPattern("[!-~]{1,16000}"));
    return printable.match(text).hasMatch();
}

} // namespace

Request passwordRequest(const QString& email, const QString& password) {
    return {"/auth/v1/token?grant_type=password", {{"email", email}, {"password", password}}};
}

Request refreshRequest(const QString& refreshToken) {
    return {.path = "/auth/v1/token?grant_type=refresh_token",
            .body = {{"refresh_token", refreshToken}},
            .mustFinish = true};
}

Request logoutRequest(const QString& accessToken) {
    return {.path = "/auth/v1/logout?scope=local", .token = accessToken};
}

std::optional<Tokens> Tokens::from(const QJsonValue& session) {
    const int life = std::max(session["expires_in"].toInt(3600), 0);
    const Tokens tokens{session["access_token"].toString(), session["refresh_token"].toString(),
                        QDeadlineTimer(std::chrono::seconds(life - std::min(earlySeconds, life / 2)))};
    return isToken(tokens.access) && isToken(tokens.refresh) ? std::optional(tokens) : std::nullopt;
}

AuthSession::AuthSession(Transport& transport, const Options& options, QString name, const QString& lockPath)
    : m_transport(transport), m_options(options), m_name(std::move(name)), m_lock(lockPath) {}

void AuthSession::withLock(LockedWork work) {
    m_lockedWork.append(std::move(work));
    if (m_lockedWork.size() == 1)
        tryLock(QDeadlineTimer(m_options.timeout));
}

void AuthSession::tryLock(QDeadlineTimer deadline) {
    // In a folder that cannot be written, no other copy has a lock either.
    const bool isLocked = m_lock.tryLock() != FileLock::Outcome::HeldByAnother;
    if (isLocked || deadline.hasExpired())
        LockedWork(m_lockedWork.first())(isLocked);
    else
        QTimer::singleShot(lockPoll, this, [this, deadline] { tryLock(deadline); });
}

void AuthSession::releaseLock() {
    m_lock.unlock();
    m_lockedWork.removeFirst();
    if (!m_lockedWork.isEmpty())
        tryLock(QDeadlineTimer(m_options.timeout));
}

void AuthSession::setState(State state, bool isRemembered) {
    if (state == State::Ended && !m_tokens.refresh.isEmpty())
        m_lastTokens = std::exchange(m_tokens, {});
    else if (state == State::Ended)
        m_tokens = {};
    if (std::pair(std::exchange(m_state, state), std::exchange(m_isRemembered, isRemembered)) !=
        std::pair(state, isRemembered))
        emit changed();
}

void AuthSession::resume() {
    setState(State::Resuming, true);
    withLock([this](bool) {
        m_options.keyring->read(m_name, guarded<Result<QString>>(this, this, [this](const Result<QString>& stored) {
                                    if (m_state == State::Resuming) {
                                        m_tokens = {.refresh = stored.valueOr({})};
                                        setState(m_tokens.refresh.isEmpty() ? State::Ended : State::Live,
                                                 static_cast<bool>(stored));
                                    }
                                    releaseLock();
                                }));
    });
}

void AuthSession::begin(const Tokens& tokens, const std::function<void()>& whenStored) {
    withLock([this, tokens, whenStored](bool) {
        m_tokens = tokens;
        store([this, whenStored] {
            whenStored();
            releaseLock();
        });
    });
}

void AuthSession::store(const std::function<void()>& then) {
    const auto finish = [this, then](bool isStored) {
        // With no token, it was forgotten meanwhile.
        if (!m_tokens.refresh.isEmpty())
            setState(State::Live, isStored);
        then();
    };
    m_options.keyring->write(
        m_name, m_tokens.refresh, guarded<Status>(this, this, [this, finish](const Status& stored) {
            if (stored || !m_isRemembered || m_state != State::Live)
                finish(static_cast<bool>(stored));
            else // The token there is spent, and using it would end this sign-in.
                m_options.keyring->remove(m_name,
                                          guarded<Status>(this, this, [finish](const Status&) { finish(false); }));
        }));
}

void AuthSession::close(const Done& whenErased) {
    forget();
    const Tokens last = std::exchange(m_lastTokens, {});
    const bool wasRemembered = m_isRemembered;
    withLock([this, last, wasRemembered, whenErased](bool) {
        m_options.keyring->read(m_name, guarded<Result<QString>>(this, this, [=, this](const Result<QString>& stored) {
                                    Tokens newest = last;
                                    if (!stored.valueOr({}).isEmpty())
                                        newest.refresh = *stored;
                                    m_options.keyring->remove(
                                        m_name, guarded<Status>(this, this, [=, this](const Status& erased) {
                                            revoke(newest);
                                            whenErased(wasRemembered ? erased : Status());
                                            releaseLock();
                                        }));
                                }));
    });
}

void AuthSession::revoke(const Tokens& tokens) {
    if (!m_server || tokens.refresh.isEmpty())
        return;
    if (!tokens.access.isEmpty() && !tokens.goodUntil.hasExpired()) {
        m_transport.send(*m_server, logoutRequest(tokens.access), [](const Response&) {});
        return;
    }
    m_transport.send(*m_server, refreshRequest(tokens.refresh), [this](const Response& response) {
        if (std::optional<Tokens> fresh = Tokens::from(response.value)) {
            fresh->goodUntil = QDeadlineTimer::Forever;
            revoke(*fresh);
        }
    });
}

void AuthSession::forget() {
    setState(State::Ended, m_isRemembered);
}

bool AuthSession::hasToken(const QString& rejected) const {
    return m_state == State::Live && !m_tokens.access.isEmpty() && m_tokens.access != rejected &&
           !m_tokens.goodUntil.hasExpired();
}

void AuthSession::withToken(const QString& rejected, const OnResponse& onResponse) {
    if (hasToken(rejected) || m_state == State::Ended) {
        onResponse(m_state == State::Ended ? Response::sessionEnded() : Response{.value = m_tokens.access});
        return;
    }
    m_waiting.append(onResponse);
    if (m_waiting.size() > 1)
        return;
    withLock([this, rejected](bool isLocked) {
        const auto finish = [this](const Response& response) {
            const QList<OnResponse> waiting = std::exchange(m_waiting, {});
            releaseLock();
            for (const OnResponse& call : waiting)
                call(response);
        };
        if (m_state != State::Live)
            finish(Response::sessionEnded());
        else if (hasToken(rejected))
            finish({.value = m_tokens.access});
        else if (!isLocked && m_isRemembered)
            finish(Response::later(
                OnlineStrings::tr("Another copy of LevelCrafter is renewing your sign-in. Try again.")));
        else
            refresh(finish);
    });
}

void AuthSession::refresh(const OnResponse& onResponse) {
    if (!m_isRemembered) {
        exchange(onResponse);
        return;
    }
    m_options.keyring->read(m_name,
                            guarded<Result<QString>>(this, this, [this, onResponse](const Result<QString>& stored) {
                                // A keyring that has stopped answering leaves only the token that this copy saw last.
                                if (stored && m_state == State::Live)
                                    m_tokens.refresh = *stored;
                                exchange(onResponse);
                            }));
}

void AuthSession::exchange(const OnResponse& onResponse) {
    if (m_tokens.refresh.isEmpty()) {
        forget();
        onResponse(Response::sessionEnded());
        return;
    }
    if (!m_server) {
        onResponse(Transport::cancelled());
        return;
    }
    m_transport.send(*m_server, refreshRequest(m_tokens.refresh), [this, onResponse](const Response& response) {
        const std::optional<Tokens> fresh = Tokens::from(response.value);
        if (m_state != State::Live) {
            onResponse(Response::sessionEnded());
        } else if (response && fresh) {
            m_tokens = *fresh;
            const auto finish = [onResponse, fresh] { onResponse({.value = fresh->access}); };
            m_isRemembered ? store(finish) : finish();
        } else if (response.kind == ResponseKind::SessionEnded) {
            const Done finish = [onResponse, response](const Status&) { onResponse(response); };
            forget();
            m_isRemembered ? m_options.keyring->remove(m_name, guarded(this, this, finish)) : finish({});
        } else {
            onResponse(Response::later(response ? notUnderstood().message : response.message));
        }
    });
}

} // namespace lc::online
