#include "core/library/pending_results.h"

#include "core/files/saving.h"
#include "core/library/pending_result_json.h"

#include <QDir>

namespace lc {
namespace {

/// Another copy of the program holds the lock for a moment at each save, which is not worth a notice.
constexpr qint64 unannouncedDelayMs = 400;

} // namespace

QString PendingResults::folder() const {
    return QFileInfo(m_store.filePath()).absoluteDir().filePath("pending");
}

QString PendingResults::pathOf(const PendingResult& result) const {
    // A game is saved turn after turn, and only the last one is wanted.
    const QString name = result.kind == PendingResult::Kind::SavedGame
                             ? QString("game-%1-%2").arg(result.stamp.player.id).arg(result.revision)
                             : result.stamp.id;
    return folder() + '/' + name + ".json";
}

void PendingResults::add(const PendingResult& result, const Listener& listener) {
    const auto older = std::ranges::find(std::as_const(m_entries), pathOf(result),
                                         [this](const Entry& entry) { return pathOf(entry.result); });
    if (older != m_entries.cend()) {
        older->listener.onFinished(RecordedAttempt());
        m_entries.erase(older);
    }
    m_entries.append({.result = result, .listener = listener});
}

std::optional<Error> PendingResults::storeAll() {
    if (m_store.isOpen() && !m_store.isInMemory()) {
        m_entries = std::exchange(m_storedInMemory, {}) + m_entries;
        if (!std::exchange(m_hasLoadedFiles, true))
            loadFiles();
    }
    while (!m_entries.isEmpty()) {
        m_store.takeFault();
        const Result<RecordedAttempt> stored = store(m_entries.first().result);
        if (const StorageFault fault = m_store.takeFault(); !stored && fault != StorageFault::None) {
            postponeAll(stored.error());
            return fault == StorageFault::Locked ? std::optional(stored.error()) : std::nullopt;
        }
        const Entry entry = m_entries.takeFirst();
        if (stored && m_store.isInMemory())
            keepForRealLibrary(entry.result);
        else if (stored || (entry.hasFile && !entry.isFromFile))
            QFile::remove(pathOf(entry.result));
        entry.listener.onFinished(stored);
    }
    for (Entry& entry : m_storedInMemory) {
        if (!writeFileOf(entry))
            break;
    }
    return std::nullopt;
}

void PendingResults::keepForRealLibrary(const PendingResult& result) {
    m_storedInMemory.removeIf([&](const Entry& older) { return pathOf(older.result) == pathOf(result); });
    m_storedInMemory.append({.result = result});
}

void PendingResults::postponeAll(const Error& cause) {
    for (Entry& entry : m_entries) {
        const Status written = writeFileOf(entry);
        const qint64 waitedMs = QDateTime::currentMSecsSinceEpoch() - entry.result.stamp.playedAtMs;
        if ((written && std::abs(waitedMs) < unannouncedDelayMs) || std::exchange(entry.isAnnounced, true))
            continue;
        entry.listener.onDelayed(
            written ? tr("What you played is safe, and goes into the library as soon as it can. %1").arg(cause.message)
                    : tr("What you played is not saved yet, and is lost if you quit before it is. %1 %2")
                          .arg(cause.message, written.message()));
    }
}

QList<PendingResult> PendingResults::of(qint64 profileId) const {
    QList<PendingResult> results;
    for (const Entry& entry : m_entries) {
        if (entry.result.stamp.player.id == profileId || entry.result.stamp.player.id == 0)
            results.append(entry.result);
    }
    return results;
}

Result<RecordedAttempt> PendingResults::store(const PendingResult& result) {
    if (result.kind == PendingResult::Kind::Attempt)
        return m_store.runs().record(result.attempt, result.stamp);
    const Status stored = result.kind == PendingResult::Kind::SavedGame
                              ? m_store.savedGames().keep(result.attempt, result.revision, result.stamp)
                              : m_store.endlessTimes().record(result.endlessTime, result.stamp);
    return stored ? Result(RecordedAttempt()) : stored.error();
}

Status PendingResults::writeFileOf(Entry& entry) const {
    if (entry.hasFile)
        return {};
    if (m_store.filePath().isEmpty())
        return Error{tr("This library has no folder.")};
    // If the folder cannot be made, saving says why.
    QDir().mkpath(folder());
    Status saved = saveBytes(pathOf(entry.result), pendingResultJson(entry.result));
    entry.hasFile = static_cast<bool>(saved);
    return saved;
}

void PendingResults::loadFiles() {
    for (const QFileInfo& found : QDir(folder()).entryInfoList({"*.json"}, QDir::Files)) {
        QFile file(found.filePath());
        const auto isThisOne = [&](const Entry& entry) { return pathOf(entry.result) == file.fileName(); };
        if (std::ranges::any_of(std::as_const(m_entries), isThisOne) || !file.open(QIODevice::ReadOnly))
            continue;
        // One that cannot be read stays, since a later version may have written it.
        const std::optional<PendingResult> result = pendingResultFromJson(file.readAll());
        if (result && isThisOne({.result = *result}))
            m_entries.append({.result = *result, .hasFile = true, .isFromFile = true});
    }
    std::stable_sort(m_entries.begin(), m_entries.end(), [](const Entry& first, const Entry& second) {
        return first.result.stamp.playedAtMs < second.result.stamp.playedAtMs;
    });
}

} // namespace lc
