#include "core/online/outbox.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"

#include <QRandomGenerator>

namespace lc::online {
namespace {

/// How often to look whether another copy of the program has finished sending.
constexpr std::chrono::milliseconds outboxLockPoll(250);

} // namespace

Outbox::Outbox(ApiClient& connection) : m_connection(connection), m_reading(connection.library()) {
    for (QTimer* timer : {&m_lockRetry, &m_backoff}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Outbox::refresh);
    }
    connect(&connection, &ApiClient::changed, this, &Outbox::followAccount);
    connect(&connection.library(), &Library::changed, this, &Outbox::refresh);
}

void Outbox::followAccount() {
    const std::optional<AccountLink> before = std::exchange(m_account, m_connection.account());
    if (!before || !m_account || !before->isSameAccount(*m_account))
        m_entries.clear();
    m_failures.clear();
    m_error.clear();
    updateStatus();
    sendNow();
}

void Outbox::sendNow() {
    m_failuresInARow = 0;
    m_backoff.stop();
    refresh();
}

void Outbox::refresh() {
    if (!m_account)
        return m_reading.cancel();
    m_reading.start([account = *m_account](LibraryStore& store) { return store.outboxStore().waiting(account); },
                    [this](const Result<QList<OutboxEntry>>& entries) {
                        if (!entries)
                            return backOff({}, entries.message());
                        m_entries = *entries;
                        sendNext();
                        updateStatus();
                    });
}

void Outbox::sendNext() {
    if (!m_account || m_lock || (m_backoff.isActive() && !m_winsMayPass) ||
        m_connection.session()->state() != AuthSession::State::Live)
        return;
    // Wins come first in the list.
    const QList<OutboxEntry>& entries = m_entries;
    const auto end = m_backoff.isActive() ? std::ranges::find(entries, false, &OutboxEntry::isWin) : entries.end();
    const auto next = std::ranges::min_element(entries.begin(), end, {},
                                               [&](const OutboxEntry& entry) { return m_failures.value(entry.id); });
    if (next == end)
        return;

    auto lock = std::make_unique<FileLock>(m_connection.lockPath({"outbox", m_account->server, m_account->userId}));
    if (lock->tryLock() == FileLock::Outcome::HeldByAnother)
        return m_lockRetry.start(outboxLockPoll);
    m_lock = std::move(lock);
    // Read under the lock: another copy may have sent it since the list was made.
    m_connection.library().read(
        this, [id = next->id](LibraryStore& store) { return store.outboxStore().replayOf(id); },
        [this, entry = *next, account = m_account](const Result<std::optional<OutboxReplay>>& read) {
            if (const std::optional<OutboxReplay> replay = read.valueOr({}); replay && account == m_account)
                return send(entry, *replay);
            if (!read)
                backOff(entry, read.message());
            finishSending();
        });
}

void Outbox::send(const OutboxEntry& entry, const OutboxReplay& replay) {
    const QJsonObject arguments{{"p_run_id", entry.id},
                                {"p_level_id", entry.board.id},
                                {"p_revision", entry.board.revision},
                                {"p_replay", wire::fromReplay(replay.json, replay.result)}};
    const OnResponse onResponse = [this, entry, account = m_account](const Response& response) {
        // Anything on the way can say "200". Only the server's own answer takes a run off the list.
        const bool isUnderstood =
            entry.isWin ? response.value["score"].isDouble() : response.value["outcome"].isString();
        if (response ? isUnderstood : response.kind == ResponseKind::Refused)
            return storeResponse(entry, response);
        if (account == m_account)
            backOff(entry, response ? notUnderstood().message : response.message, response.retryAfter);
        finishSending();
    };
    m_connection.call({entry.isWin ? "record_completed_run" : "record_attempt", arguments, RpcCall::Member},
                      guarded(this, this, onResponse));
}

void Outbox::storeResponse(const OutboxEntry& entry, const Response& response) {
    const auto mark = [entry, response](LibraryStore& store) {
        return response ? store.outboxStore().markSent(entry.id)
                        : store.outboxStore().markRefused(entry.id, response.message);
    };
    m_connection.library().write(this, mark, [this, entry, response](const Status& stored) {
        if (!stored) {
            backOff(entry, stored.message());
            return finishSending();
        }
        m_failures.remove(entry.id);
        m_failuresInARow = 0;
        m_error.clear();
        finishSending();
        if (entry.isWin && response)
            emit delivered(entry.runId);
        else if (entry.isWin)
            emit refused(entry.runId, response.message);
    });
}

void Outbox::finishSending() {
    m_lock.reset();
    refresh();
}

void Outbox::backOff(const OutboxEntry& entry, const QString& error, std::chrono::seconds atLeast) {
    const Options& options = m_connection.options();
    ++m_failures[entry.id];
    m_error = error;
    m_winsMayPass = !entry.id.isEmpty() && !entry.isWin && atLeast.count() > 0;
    const auto doubled = options.firstBackoff * (1 << std::min(m_failuresInARow++, 20));
    // A quarter is left to chance, so that a class which lost its network does not come back all at once.
    const double share = 1 - QRandomGenerator::global()->bounded(0.25);
    const auto wait = std::chrono::round<std::chrono::milliseconds>(std::min(doubled, options.longestBackoff) * share);
    m_backoff.start(std::max<std::chrono::milliseconds>(wait, atLeast));
}

void Outbox::updateStatus() {
    const QList<OutboxEntry>& entries = m_entries;
    const int wins = static_cast<int>(std::ranges::count_if(entries, &OutboxEntry::isWin));
    OutboxStatus status{wins};
    if (entries.isEmpty()) {
        m_error.clear();
    } else {
        const AuthSession* session = m_connection.session();
        status.isSending = m_lock != nullptr;
        status.error = session && session->state() == AuthSession::State::Ended ? tr("Log in to send them.") : m_error;
    }
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void Outbox::countEarlierRuns(QObject* context, Reply<int> reply) {
    reply = guarded(this, context, std::move(reply));
    if (!m_connection.account())
        return reply(0);
    m_connection.library().read(
        this, [id = m_connection.profileId()](LibraryStore& store) { return store.outboxStore().countEarlier(id); },
        reply);
}

void Outbox::sendEarlierRuns(QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    if (!m_connection.account())
        return done(Error{tr("Log in to send them.")});
    m_connection.library().write(
        this, [id = m_connection.profileId()](LibraryStore& store) { return store.outboxStore().queueEarlier(id); },
        done);
}

void Outbox::keepEarlierRuns(QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    if (!m_connection.account())
        return done({});
    m_connection.library().write(
        this, [id = m_connection.profileId()](LibraryStore& store) { return store.outboxStore().keepEarlier(id); },
        done);
}

} // namespace lc::online
