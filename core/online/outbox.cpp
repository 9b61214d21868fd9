#include "core/online/outbox.h"

#include "core/online/api_json.h"
#include "core/online/connection.h"

#include <QRandomGenerator>

namespace lc::online {
namespace {

/// How often to look whether another copy of the program has finished sending.
constexpr std::chrono::milliseconds turnPoll(250);

} // namespace

Outbox::Outbox(Connection& connection) : m_connection(connection) {
    for (QTimer* timer : {&m_soon, &m_backoff}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Outbox::look);
    }
    connect(&connection, &Connection::changed, this, &Outbox::follow);
    connect(&connection.library(), &Library::changed, this, [this] {
        if (m_account) {
            report(waiting());
            m_soon.start(0);
        }
    });
}

void Outbox::follow() {
    m_account = m_connection.account();
    m_failures.clear();
    m_trouble.clear();
    report(waiting());
    sendNow();
}

void Outbox::sendNow() {
    m_failuresInARow = 0;
    m_backoff.stop();
    m_soon.start(0);
}

QList<OutboxEntry> Outbox::waiting() const {
    return m_account ? m_connection.library().outboxStore().waiting(*m_account).valueOr({}) : QList<OutboxEntry>();
}

void Outbox::look() {
    if (!m_account || m_turn || (m_backoff.isActive() && !m_winsMayPass))
        return;
    const Result<QList<OutboxEntry>> entries = m_connection.library().outboxStore().waiting(*m_account);
    if (!entries)
        return putOff({}, entries.message());
    if (entries->isEmpty() || m_connection.session()->state() != Session::State::Live)
        return report(*entries);

    // Wins come first in the list.
    const auto end = m_backoff.isActive() ? std::ranges::find(*entries, false, &OutboxEntry::isWin) : entries->end();
    const auto next = std::ranges::min_element(entries->begin(), end, {},
                                               [&](const OutboxEntry& entry) { return m_failures.value(entry.id); });
    if (next == end)
        return report(*entries);

    auto turn = std::make_unique<QLockFile>(m_connection.lockPath({"outbox", m_account->server, m_account->userId}));
    turn->setStaleLockTime(0);
    if (!turn->tryLock() && turn->error() == QLockFile::LockFailedError) {
        m_soon.start(turnPoll);
        return;
    }
    m_turn = std::move(turn);
    send(*next);
    report(*entries);
}

void Outbox::send(const OutboxEntry& entry) {
    // Read under the lock: another copy may have sent it since the list was made.
    const auto contents = m_connection.library().outboxStore().contents(entry.id);
    if (!contents || !*contents) {
        m_turn.reset();
        return contents ? m_soon.start(0) : putOff(entry, contents.message());
    }
    const auto [replay, result] = contents->value_or(std::pair<QByteArray, RunResult>());
    const QJsonObject arguments{{"p_run_id", entry.id},
                                {"p_level_id", entry.board.id},
                                {"p_revision", entry.board.revision},
                                {"p_replay", wire::fromReplay(replay, result)}};
    const OnAnswer onAnswer = [this, entry, account = m_account](const Answer& answer) {
        settle(entry, answer);
        m_turn.reset();
        if (account != m_account)
            follow();
        report(waiting());
        m_soon.start(0);
    };
    m_connection.call({entry.isWin ? "record_completed_run" : "record_attempt", arguments, Call::Member},
                      guarded(this, this, onAnswer));
}

void Outbox::settle(const OutboxEntry& entry, const Answer& answer) {
    auto outboxStore = m_connection.library().outboxStore();
    if (!answer && answer.verdict != Verdict::Refused)
        return putOff(entry, answer.message, answer.retryAfter);
    // Anything on the way can say "200". Only the server's own answer takes a run off the list.
    if (answer && !(entry.isWin ? answer.value["score"].isDouble() : answer.value["outcome"].isString()))
        return putOff(entry, notUnderstood().message);
    const Status noted = answer ? outboxStore.markSent(entry.id) : outboxStore.markRefused(entry.id, answer.message);
    if (!noted)
        return putOff(entry, noted.message());

    m_failures.remove(entry.id);
    m_failuresInARow = 0;
    m_trouble.clear();
    if (entry.isWin && answer)
        emit delivered({entry.runId, entry.board, answer.value["score"].toInt(), answer.value["bestScore"].toInt()});
    else if (entry.isWin)
        emit refused(entry.runId, answer.message);
}

void Outbox::putOff(const OutboxEntry& entry, const QString& trouble, std::chrono::seconds atLeast) {
    const Options& options = m_connection.options();
    ++m_failures[entry.id];
    m_trouble = trouble;
    m_winsMayPass = !entry.id.isEmpty() && !entry.isWin && atLeast.count() > 0;
    const auto doubled = options.firstBackoff * (1 << std::min(m_failuresInARow++, 20));
    // A quarter is left to chance, so that a class which lost its network does not come back all at once.
    const double share = 1 - QRandomGenerator::global()->bounded(0.25);
    const auto wait = std::chrono::round<std::chrono::milliseconds>(std::min(doubled, options.longestBackoff) * share);
    m_backoff.start(std::max<std::chrono::milliseconds>(wait, atLeast));
}

void Outbox::report(const QList<OutboxEntry>& entries) {
    const int wins = static_cast<int>(std::ranges::count_if(entries, &OutboxEntry::isWin));
    OutboxStatus status{wins, static_cast<int>(entries.size()) - wins};
    if (entries.isEmpty()) {
        m_trouble.clear();
    } else {
        const Session* session = m_connection.session();
        status.isSending = m_turn != nullptr;
        status.trouble = session && session->state() == Session::State::Ended ? tr("Log in to send them.") : m_trouble;
    }
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

int Outbox::earlierRuns() const {
    return m_connection.account()
               ? m_connection.library().outboxStore().countEarlier(m_connection.profileId()).valueOr(0)
               : 0;
}

Status Outbox::sendEarlierRuns() {
    if (!m_connection.account())
        return Error{tr("Log in to send them.")};
    return m_connection.library().outboxStore().queueEarlier(m_connection.profileId());
}

Status Outbox::keepEarlierRuns() {
    return m_connection.account() ? m_connection.library().outboxStore().keepEarlier(m_connection.profileId())
                                  : Status();
}

} // namespace lc::online
