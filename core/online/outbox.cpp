#include "core/online/outbox.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"
#include "core/online/checks.h"

#include <QRandomGenerator>

namespace lc::online {
namespace {

/// How often to look whether another copy of the program has finished sending.
constexpr std::chrono::milliseconds outboxLockPoll(250);

struct OutboxLists {
    QList<OutboxEntry> waiting;
    QList<OutboxEntry> beingChecked;
};

Result<OutboxLists> readOutbox(LibraryStore& store, const AccountLink& account) {
    const Result<QList<OutboxEntry>> waiting = store.outboxStore().waiting(account);
    const Result<QList<OutboxEntry>> sent = waiting ? store.outboxStore().beingChecked(account) : waiting;
    return sent ? Result(OutboxLists{*waiting, *sent}) : sent.error();
}

} // namespace

Outbox::Outbox(ApiClient& connection, Checks& checks)
    : m_connection(connection), m_checks(checks), m_reading(connection.library()) {
    for (QTimer* timer : {&m_lockRetry, &m_backoff}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Outbox::refresh);
    }
    m_probe.setSingleShot(true);
    connect(&m_probe, &QTimer::timeout, this, &Outbox::probeServer);
    connect(&checks, &Checks::settled, this, &Outbox::takeVerdict);
    connect(&checks, &Checks::errorChanged, this, &Outbox::updateStatus);
    connect(&connection, &ApiClient::changed, this, &Outbox::followAccount);
    connect(&connection.library(), &Library::changed, this, &Outbox::refresh);
}

void Outbox::followAccount() {
    const std::optional<AccountLink> before = std::exchange(m_account, m_connection.account());
    if (!before || !m_account || !before->isSameAccount(*m_account)) {
        m_entries.clear();
        m_beingChecked.clear();
        m_held.clear();
        m_refusals.clear();
    }
    m_failures.clear();
    m_error.clear();
    updateStatus();
    sendNow();
}

void Outbox::sendNow() {
    m_failuresInARow = 0;
    m_backoff.stop();
    probeServer();
    if (!m_checks.error().isEmpty())
        m_checks.checkNow();
    refresh();
}

void Outbox::probeServer() {
    if (m_held.isEmpty())
        return;
    m_probe.start(m_connection.options().longestBackoff);
    m_checks.probeServer(guarded<Response>(this, this, [this](const Response& response) {
        if (!response)
            return;
        m_held.clear();
        refresh();
    }));
}

void Outbox::refresh() {
    if (!m_account)
        return m_reading.cancel();
    m_reading.start([account = *m_account](LibraryStore& store) { return readOutbox(store, account); },
                    [this](const Result<OutboxLists>& lists) {
                        if (!lists)
                            return backOff({}, lists.message());
                        m_entries = lists->waiting;
                        m_beingChecked = lists->beingChecked;
                        for (const OutboxEntry& entry : lists->beingChecked)
                            m_checks.follow(entry.id);
                        sendNext();
                        updateStatus();
                    });
}

void Outbox::sendNext() {
    if (!m_account || m_lock || (m_backoff.isActive() && !m_winsMayPass) ||
        m_connection.session()->state() != AuthSession::State::Live)
        return;
    // Wins come first in the list.
    QList<OutboxEntry> entries = m_entries;
    entries.removeIf([this](const OutboxEntry& entry) { return m_held.contains(entry.id); });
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
        [this, entry = *next, account = m_account](const Result<std::optional<QByteArray>>& read) {
            if (const std::optional<QByteArray> replay = read.valueOr({}); replay && account == m_account)
                return send(entry, *replay);
            if (!read)
                backOff(entry, read.message());
            finishSending();
        });
}

void Outbox::send(const OutboxEntry& entry, const QByteArray& replay) {
    const QJsonObject arguments{{"p_run_id", entry.id},
                                {"p_level_id", entry.board.id},
                                {"p_revision", entry.board.revision},
                                {"p_replay", wire::fromReplay(replay)}};
    const OnResponse take = guarded<Response>(this, this, [this, entry, account = m_account](const Response& response) {
        // Anything on the way can say "200". Only the server's own answer takes a run off the list.
        const bool isUnderstood =
            entry.isWin ? response.value["score"].isDouble() : response.value["outcome"].isString();
        if (response ? isUnderstood : response.kind == ResponseKind::Refused)
            return takeResponse(entry, response);
        if (account == m_account && response.code == Checks::lacksMigration) {
            m_held.insert(entry.id);
            m_probe.start(m_connection.options().longestBackoff);
        } else if (account == m_account) {
            backOff(entry, response ? notUnderstood().message : response.message, response.retryAfter);
        }
        finishSending();
    });
    m_connection.call({entry.isWin ? "record_completed_run" : "record_attempt", arguments, RpcCall::Member},
                      [this, take](const Response& response) { m_checks.reviewRefusal(response, take); });
}

void Outbox::takeResponse(const OutboxEntry& entry, const Response& response) {
    const bool isPending = response.value["pending"].toBool();
    const UploadStatus state = !response   ? UploadStatus::Refused
                               : isPending ? UploadStatus::BeingChecked
                                           : UploadStatus::Sent;
    mark(entry, state, response.message, [this, entry, isPending](const Status& stored) {
        if (stored) {
            m_failures.remove(entry.id);
            m_failuresInARow = 0;
            m_error.clear();
        } else {
            backOff(entry, stored.message());
        }
        // A win is followed once it is read back. Nobody waits for the verdict on a lost attempt.
        if (isPending && !entry.isWin)
            m_checks.checkNow();
        finishSending();
    });
}

void Outbox::takeVerdict(const QString& id, const Check& check) {
    const auto found = std::ranges::find(m_beingChecked, id, &OutboxEntry::id);
    if (found == m_beingChecked.end())
        return;
    // A list that is being read now is from before the verdict.
    m_reading.cancel();
    const UploadStatus state = check.state == Check::Accepted ? UploadStatus::Sent : UploadStatus::Refused;
    mark(*found, state, check.reason,
         [this](const Status& stored) { stored ? refresh() : backOff({}, stored.message()); });
}

void Outbox::mark(const OutboxEntry& entry, UploadStatus state, const QString& reason, const Done& done) {
    m_connection.library().write(
        this,
        [id = entry.id, state, reason](LibraryStore& store) { return store.outboxStore().mark(id, state, reason); },
        [this, entry, state, reason, done](const Status& stored) {
            done(stored);
            if (!stored || !entry.isWin || state == UploadStatus::BeingChecked)
                return;
            m_beingChecked.removeOne(entry);
            m_refusals.insert({entry.board.id, entry.board.revision}, reason);
            if (state == UploadStatus::Sent)
                emit delivered(entry.runId);
            else
                emit refused(entry.runId, reason);
        });
}

QString Outbox::noteOn(const std::optional<OnlineRevisionId>& board) const {
    if (board ? std::ranges::count(m_beingChecked, *board, &OutboxEntry::board) > 0 : !m_beingChecked.isEmpty())
        return m_checks.error().isEmpty() ? tr("Your run is being checked…") : m_checks.error();
    const QString reason = board ? m_refusals.value({board->id, board->revision}) : QString();
    return reason.isEmpty() ? reason : tr("Your last run is not ranked. %1").arg(reason);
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
    OutboxStatus status{.waiting = wins, .beingChecked = static_cast<int>(m_beingChecked.size())};
    if (std::ranges::any_of(entries,
                            [this](const OutboxEntry& entry) { return entry.isWin && m_held.contains(entry.id); }))
        status.checkError = wire::lacksMigration().message;
    else if (!m_beingChecked.isEmpty())
        status.checkError = m_checks.error();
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
