#include "core/editing/file_watcher.h"

#include <QDateTime>
#include <QFileInfo>

namespace lc {
namespace {

constexpr int pollIntervalMs = 500;
/// A change is reported once the file has stayed the same for this long, so that the other program can finish writing.
constexpr int quietTimeMs = 150;

QVariantList metadataOf(const QString& path) {
    const QFileInfo file(path);
    return {path, file.canonicalFilePath(), file.size(), file.lastModified(), file.metadataChangeTime()};
}

} // namespace

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &FileWatcher::poll);
}

void FileWatcher::watch(const QString& path) {
    m_path = path;
    if (!m_isPolling)
        poll();
}

void FileWatcher::poll() {
    m_isPolling = !m_path.isEmpty();
    if (!m_isPolling)
        return;
    m_thread.run([path = m_path] { return metadataOf(path); },
                 [this](const QVariantList& metadata) {
                     const bool isQuiet = std::exchange(m_polled, metadata) == metadata;
                     m_delay.start(isQuiet ? pollIntervalMs : quietTimeMs);
                     if (isQuiet && std::exchange(m_reported, metadata) != metadata)
                         emit mayHaveChanged();
                 });
}

} // namespace lc
