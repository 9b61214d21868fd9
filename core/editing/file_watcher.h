#pragma once

#include "core/files/file_thread.h"

#include <QTimer>

namespace lc {

/// Says when one file may have changed: written in place, replaced by a rename, deleted, or made again.
///
/// It polls on another thread. QFileSystemWatcher touches the file on the caller's thread, where a drive that is out of
/// reach would freeze the window, and it hears nothing from network drives or of a link that is pointed elsewhere.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// An empty path watches nothing.
    void watch(const QString& path);

signals:
    /// Also once for each new path, since the file may have changed before the first poll.
    void mayHaveChanged();

private:
    void poll();

    QString m_path;
    /// The file's metadata at the last poll, and at the last signal.
    QVariantList m_polled;
    QVariantList m_reported;
    bool m_isPolling = false;
    QTimer m_delay;
    FileThread m_thread;
};

} // namespace lc
