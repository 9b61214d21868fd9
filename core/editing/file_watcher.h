#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace lc {

/// Says when one file may have changed: written in place, replaced by a rename, deleted, or made again.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// An empty path watches nothing. Call it again before each reading, since the system watches the file that had
    /// the name at the time.
    void watch(const QString& path);

signals:
    void mayHaveChanged();

private:
    QFileSystemWatcher m_system;
    QTimer m_delay;
};

} // namespace lc
