#include "core/editing/file_watcher.h"

#include <QFileInfo>

namespace lc {
namespace {

/// Lets the other program finish writing.
constexpr int quietTimeMs = 150;
constexpr int pollIntervalMs = 1000;

} // namespace

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    m_delay.setSingleShot(true);
    connect(&m_system, &QFileSystemWatcher::fileChanged, this, [this] { m_delay.start(quietTimeMs); });
    connect(&m_delay, &QTimer::timeout, this, &FileWatcher::mayHaveChanged);
}

void FileWatcher::watch(const QString& path) {
    m_delay.stop();
    if (!m_system.files().isEmpty())
        m_system.removePaths(m_system.files());
    // The system cannot watch a file that is missing, and has only so many watches to give.
    if (!path.isEmpty() && !(QFileInfo::exists(path) && m_system.addPath(path)))
        m_delay.start(pollIntervalMs);
}

} // namespace lc
